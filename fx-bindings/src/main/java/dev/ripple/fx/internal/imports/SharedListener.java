package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.Property;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.transformation.TransformationList;
import org.jspecify.annotations.Nullable;

/**
 * The one listener that imports have on an observable.
 *
 * <p>JavaFX tells an observable's dependents one by one, so the import of a property and those of its dependents would
 * each start a flush, with the others still old. So a dependent that hears first waits for its source, and the source
 * comes after its dependents among the listeners. It then announces all of them in one batch.
 *
 * <p>Only the observable may hold its shared listener, which holds the followers.
 */
final class SharedListener implements InvalidationListener {
    private static final WeakIdentityCache<SharedListener> ALL = new WeakIdentityCache<>();

    private final Observable observable;
    private final @Nullable Property<?> property;
    private final boolean isWrapper;
    private final LastValue announced;
    private final Set<Runnable> followers = new LinkedHashSet<>(2);
    private @Nullable Runnable soleFollower;
    /** Dependents that have heard of the change that this is about to hear of. */
    private final List<SharedListener> waiting = new ArrayList<>(0);

    /** Null while this does not listen. */
    private ListenerRegistry.@Nullable Entry entry;
    /** Removes the change listener to which the next announcement is put off. Null if there is none. */
    private @Nullable Runnable removeLateListener;

    private boolean alwaysLate;
    private boolean putOff;
    private boolean waits;
    private boolean hidesInputs;

    private SharedListener(Observable observable) {
        this.observable = observable;
        property = observable instanceof Property<?> it ? it : null;
        isWrapper = Dependencies.isWrapper(observable);
        announced = new LastValue(observable);
    }

    static SharedListener of(Observable observable) {
        return ALL.share(observable, () -> new SharedListener(observable));
    }

    void add(Runnable follower) {
        followers.add(follower);
        soleFollower = followers.size() == 1 ? follower : null;
        listen();
    }

    /** Adds the follower of a known dependent, which may have begun to listen later than this. */
    void addFor(Observable dependent, Runnable follower) {
        if (entry != null) {
            moveToEnd();
        }
        add(follower);
        if (dependent instanceof TransformationList) {
            alwaysListenLate();
        }
    }

    /** Announces each change of a list after the change listeners that the list has now. */
    void alwaysListenLate() {
        if (observable instanceof ObservableList<?> list) {
            stopListeningLate();
            alwaysLate = true;
            ListChangeListener<@Nullable Object> late = change -> hearLate();
            list.addListener(late);
            removeLateListener = () -> list.removeListener(late);
        }
    }

    void remove(Runnable follower) {
        followers.remove(follower);
        soleFollower = followers.size() == 1 ? followers.iterator().next() : null;
        if (followers.isEmpty() && entry != null) {
            entry.remove();
            entry = null;
            observable.removeListener(this);
            stopListeningLate();
            alwaysLate = false;
            hidesInputs = false;
            releaseWaiting();
        }
    }

    /** Returns whether it listens now. JavaFX refuses listeners for as long as a value throws. */
    boolean listen() {
        if (entry == null && succeeds(() -> observable.addListener(this))) {
            announced.update();
            entry = ListenerRegistry.add(this);
            noteHiddenInputs();
        }
        return entry != null;
    }

    private static boolean succeeds(Runnable addListener) {
        try {
            addListener.run();
            return true;
        } catch (RuntimeException failingValue) {
            return false; // Whoever reads the value gets it.
        }
    }

    private void moveToEnd() {
        if (succeeds(() -> observable.addListener(this))) {
            observable.removeListener(this);
        }
    }

    /** A dependent with hidden inputs may have begun to listen to any observable, after that one's shared listener. */
    private void noteHiddenInputs() {
        boolean hid = hidesInputs;
        hidesInputs = isWrapper || (property != null && property.isBound());
        if (hidesInputs && !hid && entry != null) {
            entry.makeOthersListenLate();
        }
    }

    /** Puts a value's next announcement off to a new change listener, which comes after all present listeners. */
    void listenLate() {
        if (entry == null || alwaysLate || !(observable instanceof ObservableValue<?> value)) {
            return;
        }
        if (announced.differs()) {
            entry.listensEarly(); // It is telling its listeners now, and would not tell a new one.
        } else if (removeLateListener == null) {
            ChangeListener<@Nullable Object> late = (source, old, now) -> hearLate();
            removeLateListener = succeeds(() -> value.addListener(late)) ? () -> value.removeListener(late) : null;
        }
    }

    private void stopListeningLate() {
        if (removeLateListener != null) {
            removeLateListener.run();
            removeLateListener = null;
        }
    }

    /** Tells whether the observable has changed and is still telling earlier listeners, so that this is yet to announce. */
    boolean isAboutToAnnounce() {
        return entry != null && (putOff || announced.differs());
    }

    /** Tells whether the followers are yet to be told of a change that has happened. */
    boolean isBehind() {
        return waits || isAboutToAnnounce();
    }

    @Override
    public void invalidated(Observable source) {
        // A value tells its change listeners only if it no longer equals what it was.
        putOff = alwaysLate || (removeLateListener != null && Signals.isIdle() && announced.differs());
        if (!putOff) {
            hear();
        }
    }

    private void hearLate() {
        if (putOff || alwaysLate) {
            putOff = false;
            if (!alwaysLate && entry != null) {
                moveToEnd();
                stopListeningLate();
                entry.listensEarly();
            }
            hear();
        }
    }

    private void hear() {
        announced.update();
        noteHiddenInputs();
        // Those that wait for a binding have to wait for its source too.
        SharedListener source = (hidesInputs || !waiting.isEmpty()) && entry != null && Signals.isIdle()
                ? entry.findAboutToAnnounce()
                : null;
        if (source != null) {
            source.makeWait(this);
        } else if (soleFollower != null && waiting.isEmpty()) {
            soleFollower.run();
        } else {
            Signals.batch(this::announce);
        }
    }

    private void makeWait(SharedListener dependent) {
        if (waiting.isEmpty()) {
            // An observable that changes without telling anyone would keep them waiting for ever.
            Scheduler.find().ifPresent(scheduler -> scheduler.execute(this::giveUpWaiting));
        }
        dependent.waits = true;
        waiting.add(dependent);
        waiting.addAll(dependent.waiting);
        dependent.waiting.clear();
    }

    private void giveUpWaiting() {
        if (!waiting.isEmpty()) {
            hear();
        }
    }

    private void announce() {
        waits = false;
        List.copyOf(followers).forEach(Runnable::run);
        releaseWaiting();
    }

    private void releaseWaiting() {
        List<SharedListener> released = List.copyOf(waiting);
        waiting.clear();
        released.forEach(SharedListener::announce);
    }
}
