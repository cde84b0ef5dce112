package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.fx.internal.NestedLoops;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.Objects;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakListener;
import javafx.collections.ListChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * A list signal as JavaFX sees it. While it has listeners, it observes the signal and shows the version that they were
 * last told of. The signal then holds it, so no update is lost; controls listen weakly, so none is kept alive.
 */
public final class ListExport<E extends @Nullable Object> extends ReadOnlyList<E> {
    private final ListSignal<E> signal;
    private final CapturedScope owner = new CapturedScope();
    private final ListenerList invalidations = new Subscribers();
    private final ListenerList changes = new Subscribers();
    private final Runnable publish = this::publish;

    private @Nullable Scope observing;
    /** Null while nobody listens. */
    private @Nullable List<E> shown;

    private List<E> latest = List.of();
    private @Nullable ListEvent<E> report;
    private long reportCount;
    private boolean anyListenerOfJavaFx;

    public ListExport(ListSignal<E> signal) {
        this.signal = Objects.requireNonNull(signal, "signal");
    }

    @Override
    List<E> content() {
        return shown == null ? signal.peek() : shown;
    }

    private void start() {
        shown = signal.peek();
        if (!owner.isClosed()) {
            NestedLoops.watch();
            // Whoever adds a listener does not own the list.
            observing = owner.open(() -> Effect.of(this::follow));
        }
    }

    private void stop() {
        Scope ending = observing;
        observing = null;
        shown = null;
        latest = List.of();
        if (ending != null) {
            ending.close();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void follow() {
        if (owner.isClosed()) {
            return;
        }
        latest = signal.get();
        if (latest != shown) {
            Signals.runIsolated(publish);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void publish() {
        ListEvent<E> whole = ListEvent.between(content(), latest);
        if (anyListenerOfJavaFx && whole.swells()) {
            ListEvent<E> removals = whole.removals();
            tell(removals);
            if (shown == removals.after()) { // Unless the listeners left meanwhile.
                tell(whole.additions());
            }
        } else {
            tell(whole);
        }
    }

    private void tell(ListEvent<E> next) {
        shown = next.after();
        if (!next.isEmpty()) {
            report = next;
            reportCount++;
            invalidations.fire(this);
            changes.fire(this);
            report = null;
        }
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
        changes.add(new ChangeListenerEntry(Objects.requireNonNull(listener, "listener")));
        // Its transformation lists listen through classes of its own. See ListEvent.swells.
        anyListenerOfJavaFx |= listener.getClass().getName().startsWith("javafx.");
    }

    @Override
    public void removeListener(ListChangeListener<? super E> listener) {
        changes.remove(new ChangeListenerEntry(listener));
    }

    private final class Subscribers extends ListenerList {
        @Override
        void firstAdded() {
            if (shown == null) {
                start();
            }
        }

        @Override
        protected void lastRemoved() {
            if (!invalidations.hasListeners() && !changes.hasListeners()) {
                stop();
            }
        }
    }

    /** Gives one listener a cursor of its own over each report that began after it was added. */
    private final class ChangeListenerEntry implements InvalidationListener, WeakListener {
        private final ListChangeListener<? super E> listener;
        private final long addedAt = reportCount;

        ChangeListenerEntry(ListChangeListener<? super E> listener) {
            this.listener = listener;
        }

        @Override
        public void invalidated(Observable list) {
            if (report != null && addedAt != reportCount) {
                listener.onChanged(new ListCursor<>(ListExport.this, report));
            }
        }

        @Override
        public boolean wasGarbageCollected() {
            return listener instanceof WeakListener weak && weak.wasGarbageCollected();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ListExport<?>.ChangeListenerEntry entry && listener.equals(entry.listener);
        }

        @Override
        public int hashCode() {
            return listener.hashCode();
        }
    }
}
