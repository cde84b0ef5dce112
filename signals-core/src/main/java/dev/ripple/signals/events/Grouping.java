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
    private final Journal journal = new Journal();
    private final Map<K, Lane> lanes = new LinkedHashMap<>();
    private final Lane announcements = new Lane();
    private final Pump pump;

    private Grouping(Events<T> events, Function<? super T, ? extends K> keyOf, long start) {
        this.keyOf = keyOf;
        pump = new Pump(events, start, this, journal, () -> true);
    }

    static <K extends @Nullable Object, T extends @Nullable Object> Wiring<Group<K, T>> of(
            Events<T> events, Function<? super T, ? extends K> keyOf) {
        return out -> out.read(new Grouping<K, T>(events, keyOf, out.now()).announcements, Occurrence.DAWN);
    }

    @Override
    public void emit(T event) {
        K key = keyOf.apply(event);
        Lane known = lanes.get(key);
        if (known != null) {
            known.append(Kind.EVENT, event);
            return;
        }
        var lane = new Lane();
        lanes.put(key, lane);
        journal.add(() -> lanes.remove(key));
        Occurrence first = lane.append(Kind.EVENT, event);
        var events =
                new Events<T>(out -> out.read(lane, first.isNewsAfter(Occurrence.DAWN) ? Occurrence.DAWN : out.now()));
        announcements.append(Kind.EVENT, new Group<K, T>(key, events));
    }

    @Override
    public void error(Throwable error) {
        announcements.append(Kind.ERROR, error);
    }

    @Override
    public void complete() {
        lanes.values().forEach(lane -> lane.append(Kind.END, null));
        announcements.append(Kind.END, null);
    }

    private final class Lane implements Feed {
        private final Cell<Occurrence> last = new Cell<>(journal, Occurrence.NONE);
        /** Spares this lane's consumers when only other lanes have news. */
        private final Signal<Occurrence> newest = Signal.computed(() -> {
            pump.refresh();
            return last.get();
        });

        Occurrence append(Kind kind, @Nullable Object content) {
            return last.set(last.get().then(pump.circuit.now, kind, content).spendAfterTurn());
        }

        @Override
        public Occurrence newest() {
            return newest.get();
        }

        @Override
        public void collectLogs(Set<Log<?>> logs) {
            pump.circuit.collectLogs(logs);
        }
    }
}
