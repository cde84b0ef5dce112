package dev.ripple.signals.events;

import dev.ripple.signals.Signal;
import dev.ripple.signals.events.Occurrence.Kind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sorts events into a feed for each key. It runs in a computed of its own, as each group can have other consumers. */
final class Grouping<K extends @Nullable Object, T extends @Nullable Object> implements Sink<T> {
    private final Function<? super T, ? extends K> keyOf;
    private final UndoLog undoLog = new UndoLog();
    private final Map<K, GroupFeed> groups = new LinkedHashMap<>();
    private final GroupFeed announcements = new GroupFeed();
    private final ComputedPipeline operators;

    private Grouping(Events<T> events, Function<? super T, ? extends K> keyOf, long start) {
        this.keyOf = keyOf;
        operators = new ComputedPipeline(events, start, this, undoLog, () -> true);
    }

    static <K extends @Nullable Object, T extends @Nullable Object> Connector<Group<K, T>> of(
            Events<T> events, Function<? super T, ? extends K> keyOf) {
        return out -> out.read(new Grouping<K, T>(events, keyOf, out.now()).announcements, Occurrence.BEFORE_ALL);
    }

    @Override
    public void emit(T event) {
        K key = keyOf.apply(event);
        GroupFeed known = groups.get(key);
        if (known != null) {
            known.append(Kind.EVENT, event);
            return;
        }
        var group = new GroupFeed();
        groups.put(key, group);
        undoLog.add(() -> groups.remove(key));
        Occurrence first = group.append(Kind.EVENT, event);
        var events = new Events<T>(
                out -> out.read(group, first.isUnreadAfter(Occurrence.BEFORE_ALL) ? Occurrence.BEFORE_ALL : out.now()));
        announcements.append(Kind.EVENT, new Group<K, T>(key, events));
    }

    @Override
    public void error(Throwable error) {
        announcements.append(Kind.ERROR, error);
    }

    @Override
    public void complete() {
        groups.values().forEach(group -> group.append(Kind.END, null));
        announcements.append(Kind.END, null);
    }

    private final class GroupFeed implements EventFeed {
        private final UndoableRef<Occurrence> last = new UndoableRef<>(undoLog, Occurrence.NONE);
        /** Spares this group's consumers when only other groups have events. */
        private final Signal<Occurrence> newest = Signal.computed(() -> {
            operators.refresh();
            return last.get();
        });

        Occurrence append(Kind kind, @Nullable Object content) {
            return last.set(
                    last.get().then(operators.pipeline.now, kind, content).releaseAfterTurn());
        }

        @Override
        public Occurrence newest() {
            return newest.get();
        }

        @Override
        public void collectLogs(Set<EventLog<?>> logs) {
            operators.pipeline.collectLogs(logs);
        }
    }
}
