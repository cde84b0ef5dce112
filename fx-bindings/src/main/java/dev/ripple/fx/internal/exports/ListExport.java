package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.fx.internal.ChartEdits;
import dev.ripple.fx.internal.imports.SignalBacked;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.collections.ListSignal;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.collections.ListChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * A list signal as JavaFX sees it. While it has listeners, it observes the signal and shows the version that they were
 * last told of.
 */
@SuppressWarnings("ReferenceEquality")
public final class ListExport<E extends @Nullable Object> extends ReadOnlyList<E> implements SignalBacked {
    private final ListSignal<E> signal;
    private final ExportObserver observer;
    private final ListenerList invalidations = new Subscribers();
    private final ListenerList changes = new Subscribers();
    /** The kinds of listeners that were added since there last were none. */
    private final Set<ListConsumer> consumers = EnumSet.noneOf(ListConsumer.class);

    /** Null while nobody listens. */
    private @Nullable List<E> shown;

    private List<E> latest = List.of();
    private @Nullable ListEvent<E> event;
    /** The version that the event leads from. */
    private List<E> previous = List.of();

    private boolean firstRound;
    private long eventCount;
    private int pauses;
    private final Trigger resumed = Trigger.create().named("ripple:resumed");

    /** Makes an export that the running effect or scope owns. */
    public ListExport(ListSignal<E> signal) {
        this.signal = Objects.requireNonNull(signal, "signal");
        observer = new ExportObserver(new CapturedScope(), this, this::read, this::publish);
    }

    @Override
    public Signal<?> backingSignal() {
        return signal;
    }

    @Override
    List<E> content() {
        return shown == null ? signal.peek() : shown;
    }

    /**
     * Tells the listeners nothing until the returned action is run, once. What they missed comes with the next change, or
     * else in a later task: the caller may still be inside a control's own code.
     */
    public Runnable pause() {
        pauses++;
        return () -> {
            if (--pauses == 0 && shown != null && shown != latest) {
                Scheduler.find().ifPresentOrElse(scheduler -> scheduler.execute(resumed::fire), resumed::fire);
            }
        };
    }

    private boolean read() {
        resumed.track();
        latest = signal.get();
        return latest != shown && pauses == 0;
    }

    private void publish() {
        List<E> before = shown;
        List<E> after = latest;
        if (before == null || before == after) {
            return;
        }
        if (ListEvents.isChartData(before, after)) {
            ChartEdits.apply(() -> publish(before, after));
        } else {
            publish(before, after);
        }
    }

    private void publish(List<E> before, List<E> after) {
        List<ListEvent<E>> events = ListEvents.between(before, after, consumers::contains);
        int last = events.size() - 1;
        while (last >= 0 && events.get(last).isEmpty()) {
            last--;
        }
        for (int index = 0; index <= last; index++) {
            ListEvent<E> next = events.get(index);
            if (next.isEmpty()) {
                continue;
            }
            List<E> version = index == last ? after : next.after();
            previous = content();
            shown = version;
            event = next;
            eventCount++;
            invalidations.fire(this);
            if (next.permutation() != null && consumers.stream().anyMatch(consumer -> consumer.hearsFirst(next))) {
                firstRound = true;
                changes.fire(this);
                firstRound = false;
            }
            changes.fire(this);
            event = null;
            previous = List.of();
            if (shown != version) {
                return; // All listeners have left meanwhile.
            }
        }
        shown = after;
    }

    @Override
    public void addListener(InvalidationListener listener) {
        invalidations.add(listener);
    }

    @Override
    public void removeListener(InvalidationListener listener) {
        invalidations.remove(listener);
    }

    @Override
    public void addListener(ListChangeListener<? super E> listener) {
        ListConsumer consumer = ListConsumer.of(Objects.requireNonNull(listener, "listener"));
        changes.add(new ChangeEntry(listener, consumer));
        consumers.add(consumer);
    }

    @Override
    public void removeListener(ListChangeListener<? super E> listener) {
        changes.removeWrapped(listener);
    }

    private final class Subscribers extends ListenerList {
        @Override
        void add(InvalidationListener listener) {
            if (observer.name == null) {
                ListConsumer.addingControl().ifPresent(control -> observer.name = control + ".items");
            }
            super.add(listener);
        }

        @Override
        protected void onListenersChanged() {
            if (invalidations.hasListeners() || changes.hasListeners()) {

                if (shown == null) {
                    shown = signal.peek();
                }
                observer.observe(invalidations.needsHolder() || changes.needsHolder());
            } else {
                shown = null;
                latest = List.of();
                consumers.clear();
                observer.stop();
            }
        }
    }

    /** Gives one listener a cursor of its own over each event that began after it was added. */
    private final class ChangeEntry implements ListenerList.Wrapper {
        private final ListChangeListener<? super E> listener;
        private final ListConsumer consumer;
        private final long addedAt = eventCount;

        ChangeEntry(ListChangeListener<? super E> listener, ListConsumer consumer) {
            this.listener = listener;
            this.consumer = consumer;
        }

        @Override
        public Object listener() {
            return listener;
        }

        @Override
        public void invalidated(Observable list) {
            if (event != null && addedAt != eventCount && consumer.hearsFirst(event) == firstRound) {
                listener.onChanged(new ListCursor<>(ListExport.this, consumer.adapt(event, previous)));
            }
        }
    }
}
