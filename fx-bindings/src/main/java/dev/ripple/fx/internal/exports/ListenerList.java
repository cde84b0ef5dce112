package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.Uncaught;
import dev.ripple.fx.internal.Updates;
import dev.ripple.signals.Extensions;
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

/** The listeners of one observable. Unlike JavaFX's own list, it tells its owner when they come and go. */
public abstract class ListenerList {
    private List<InvalidationListener> all = new ArrayList<>(1);
    /** The list that is being walked, and so must be copied before an edit. */
    private @Nullable List<InvalidationListener> walked;

    private int purgeAt = 8;

    private int needingHolder;
    private @Nullable Updates updates;

    /** An entry that stands for a listener of another type. */
    interface Wrapper extends InvalidationListener {
        Object listener();
    }

    /** Follows each addition and removal. */
    protected abstract void onListenersChanged();

    /** Tells whether some listener would miss changes if only the listeners' owners held the observable. */
    final boolean needsHolder() {
        return needingHolder > 0;
    }

    /**
     * Whoever listens weakly holds the observable, and so does a control or chart. The exceptions are the bindings of
     * content and the two-way bindings, which hold neither side.
     */
    protected boolean needsHolder(InvalidationListener entry) {
        Object listener = unwrap(entry);
        String name = listener.getClass().getName();
        if (name.startsWith("com.sun.javafx.binding.")) {
            return name.contains("ContentBinding") || name.contains("Bidirectional");
        }
        return !(listener instanceof WeakListener) && !name.startsWith("javafx.scene.");
    }

    private static Object unwrap(InvalidationListener entry) {
        return entry instanceof Wrapper wrapper ? wrapper.listener() : entry;
    }

    protected final boolean hasListeners() {
        return !all.isEmpty();
    }

    void add(InvalidationListener listener) {
        Objects.requireNonNull(listener, "listener");
        if (all.size() >= purgeAt) {
            purge();
            purgeAt = all.size() * 2 + 8;
        }
        editable().add(listener);
        needingHolder += needsHolder(listener) ? 1 : 0;
        try {
            onListenersChanged();
        } catch (RuntimeException failingSignal) {
            removeFirst(listener::equals);
            throw failingSignal;
        }
    }

    final <T> void addChange(ObservableValue<T> observable, ChangeListener<? super T> listener) {
        add(new Change<>(observable, Objects.requireNonNull(listener, "listener")));
    }

    final void remove(InvalidationListener listener) {
        removeFirst(listener::equals);
    }

    final void removeWrapped(Object listener) {
        removeFirst(added -> added instanceof Wrapper wrapper && listener.equals(wrapper.listener()));
    }

    private void removeFirst(Predicate<InvalidationListener> matches) {
        for (int index = 0; index < all.size(); index++) {
            if (matches.test(all.get(index))) {
                needingHolder -= needsHolder(editable().remove(index)) ? 1 : 0;
                onListenersChanged();
                return;
            }
        }
    }

    /** Drops the weak listeners whose owners have been collected. */
    final void purge() {
        if (editable().removeIf(ListenerList::isDead)) {
            needingHolder = (int) all.stream().filter(this::needsHolder).count();
            onListenersChanged();
        }
    }

    private static boolean isDead(InvalidationListener entry) {
        return unwrap(entry) instanceof WeakListener weak && weak.wasGarbageCollected();
    }

    @SuppressWarnings("ReferenceEquality")
    private List<InvalidationListener> editable() {
        if (all == walked) {
            all = new ArrayList<>(all);
        }
        return all;
    }

    /** Only an effect calls this, so calls never nest. */
    @SuppressWarnings("ReferenceEquality")
    protected final void fire(Observable observable) {
        List<InvalidationListener> current = all;
        Updates update = Updates.begin(updates);
        if (update != updates) {
            updates = update;
        }
        try {
            if (current.size() == 1) {
                tell(current.get(0), observable);
                return;
            }
            walked = current;
            for (int index = 0; index < current.size(); index++) {
                tell(current.get(index), observable);
            }
        } finally {
            walked = null;
            update.end();
        }
    }

    private static void tell(InvalidationListener listener, Observable observable) {
        try {
            listener.invalidated(observable);
        } catch (RuntimeException failure) {
            Uncaught.report(failure);
        }
    }

    /** Remembers what one listener was last told, so its old value is right even if an earlier listener writes. */
    private static final class Change<T> implements Wrapper {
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
            if (!Extensions.same(old, told)) {
                listener.changed(observable, old, told);
            }
        }

        @Override
        public Object listener() {
            return listener;
        }
    }
}
