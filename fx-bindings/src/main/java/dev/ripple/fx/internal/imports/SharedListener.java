package dev.ripple.fx.internal.imports;

import dev.ripple.fx.internal.Values;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Signals;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The one listener that imports have on an observable. JavaFX tells a property's dependents one by one, so the import of
 * the property and those of its bindings would each start a flush of their own, with the others still old. This one
 * comes after those bindings among the listeners, and tells all their imports in one batch.
 *
 * <p>Only the observable may hold its shared listener, which holds the followers.
 */
final class SharedListener implements InvalidationListener {
    private static final WeakIdentityCache<SharedListener> ALL = new WeakIdentityCache<>();
    private static final Object UNKNOWN = new Object();

    private final Observable observable;
    private final Set<Runnable> followers = new LinkedHashSet<>(2);
    private @Nullable Runnable soleFollower;
    private boolean listening;

    /** Whether bindings follow, for which the last {@link #state} that was announced is kept. */
    private boolean hasBindings;

    private @Nullable Object announced = UNKNOWN;

    private SharedListener(Observable observable) {
        this.observable = observable;
    }

    static SharedListener of(Observable observable) {
        return ALL.share(observable, () -> new SharedListener(observable));
    }

    void add(Runnable follower) {
        followers.add(follower);
        soleFollower = followers.size() == 1 ? follower : null;
        listen();
    }

    /** Adds the follower of a binding, which may have begun to listen later than this. */
    void addForBinding(Runnable follower) {
        if (listening && tryAdding()) {
            observable.removeListener(this);
        }
        add(follower);
        if (!hasBindings) {
            hasBindings = true;
            announced = state();
        }
    }

    void remove(Runnable follower) {
        followers.remove(follower);
        soleFollower = followers.size() == 1 ? followers.iterator().next() : null;
        if (followers.isEmpty()) {
            observable.removeListener(this);
            listening = false;
            hasBindings = false;
            announced = UNKNOWN;
        }
    }

    /** Returns whether it listens now. JavaFX refuses listeners for as long as a value throws. */
    boolean listen() {
        listening = listening || tryAdding();
        return listening;
    }

    private boolean tryAdding() {
        try {
            observable.addListener(this);
            return true;
        } catch (RuntimeException failingValue) {
            return false; // Whoever reads the value gets it.
        }
    }

    /** Tells whether the observable has changed and is still telling earlier listeners, so that this is yet to hear. */
    boolean isAboutToHear() {
        if (!listening || announced == UNKNOWN) {
            return false;
        }
        Object now = state();
        return now != UNKNOWN && !Values.same(now, announced);
    }

    /** Returns something that is quick to get, and changes only if listeners are told. */
    private @Nullable Object state() {
        try {
            if (observable instanceof Collection<?> items) {
                return items.size();
            }
            if (observable instanceof Map<?, ?> entries) {
                return entries.size();
            }
            return observable instanceof ObservableValue<?> value ? value.getValue() : UNKNOWN;
        } catch (RuntimeException failingValue) {
            return UNKNOWN;
        }
    }

    @Override
    public void invalidated(Observable source) {
        if (hasBindings) {
            announced = state();
        }
        try {
            if (soleFollower != null) {
                soleFollower.run();
            } else {
                Signals.batch(() -> List.copyOf(followers).forEach(Runnable::run));
            }
        } catch (ForeignThreadException refused) {
            state(); // Unread, it would never fire again.
            throw refused;
        }
    }
}
