package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.Uncaught;
import dev.ripple.fx.internal.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakListener;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The listeners of one observable. Unlike JavaFX's own list, it tells when the first comes and the last goes. */
public abstract class ListenerList {
    private List<InvalidationListener> all = new ArrayList<>(1);
    /** The list that is being walked, and so must be copied before an edit. */
    private @Nullable List<InvalidationListener> walked;

    private int purgeAt = 8;

    void firstAdded() {}

    protected abstract void lastRemoved();

    protected final boolean hasListeners() {
        return !all.isEmpty();
    }

    void add(InvalidationListener listener) {
        Objects.requireNonNull(listener, "listener");
        if (all.size() >= purgeAt) {
            purge();
            purgeAt = all.size() * 2 + 8;
        }
        if (all.isEmpty()) {
            firstAdded();
        }
        editable().add(listener);
    }

    final <T> void addChange(ObservableValue<T> observable, ChangeListener<? super T> listener) {
        add(new Change<>(observable, Objects.requireNonNull(listener, "listener")));
    }

    final void remove(InvalidationListener listener) {
        removeFirst(listener::equals);
    }

    final void removeChange(ChangeListener<?> listener) {
        removeFirst(added -> added instanceof Change<?> change && listener.equals(change.listener));
    }

    private void removeFirst(Predicate<InvalidationListener> matches) {
        for (int index = 0; index < all.size(); index++) {
            if (matches.test(all.get(index))) {
                editable().remove(index);
                if (all.isEmpty()) {
                    lastRemoved();
                }
                return;
            }
        }
    }

    /** Drops the weak listeners whose owners have been collected. */
    final void purge() {
        if (editable().removeIf(ListenerList::isDead) && all.isEmpty()) {
            lastRemoved();
        }
    }

    private static boolean isDead(Object listener) {
        return listener instanceof WeakListener weak && weak.wasGarbageCollected();
    }

    @SuppressWarnings("ReferenceEquality")
    private List<InvalidationListener> editable() {
        if (all == walked) {
            all = new ArrayList<>(all);
        }
        return all;
    }

    /** Only an effect calls this, so calls never nest. */
    protected final void fire(Observable observable) {
        List<InvalidationListener> current = all;
        if (current.size() == 1) {
            tell(current.get(0), observable);
            return;
        }
        walked = current;
        for (int index = 0; index < current.size(); index++) {
            tell(current.get(index), observable);
        }
        walked = null;
    }

    private static void tell(InvalidationListener listener, Observable observable) {
        try {
            listener.invalidated(observable);
        } catch (RuntimeException failure) {
            Uncaught.report(failure);
        }
    }

    /** Remembers what one listener was last told, so its old value is right even if an earlier listener writes. */
    private static final class Change<T> implements InvalidationListener, WeakListener {
        private final ObservableValue<T> observable;
        private final ChangeListener<? super T> listener;
        private T told;

        Change(ObservableValue<T> observable, ChangeListener<? super T> listener) {
            this.observable = observable;
            this.listener = listener;
            told = observable.getValue();
        }

        @Override
        public void invalidated(Observable source) {
            T old = told;
            told = observable.getValue();
            if (!Values.same(old, told)) {
                listener.changed(observable, old, told);
            }
        }

        @Override
        public boolean wasGarbageCollected() {
            return isDead(listener);
        }
    }
}
