package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Trigger;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/**
 * How one attached import hears of changes, and stays alive. JavaFX's observables hold their dependents, such as {@code
 * a.add(1)} or a {@code FilteredList}, only weakly, so a dependent would be collected with the effects that read it.
 * Here its inputs hold it, through their shared listeners. If they are not known, the thread does.
 */
final class ImportSubscription {
    /** Never fires. The engine holds an effect that reads it only while other effects than bindings need that one. */
    private static final ThreadLocal<Trigger> THREAD =
            ThreadLocal.withInitial(() -> Trigger.create().named("ripple:thread"));

    private final Runnable changed;
    private final SharedListener own;
    private final List<SharedListener> inputs;
    private final Runnable fromOwn;
    private final Runnable fromInput = this::inputChanged;
    private final @Nullable WeakReference<Effect> holder;

    /** Must be called while a source attaches, so that the effect which it may start serves that source. */
    ImportSubscription(Observable observable, Runnable changed) {
        this.changed = changed;
        Set<Observable> roots = Dependencies.rootsOf(observable);
        inputs = roots.stream().map(SharedListener::of).toList();
        own = SharedListener.of(observable);
        fromOwn = inputs.isEmpty() ? changed : this::ownChanged;
        own.add(fromOwn);
        inputs.forEach(input -> input.addFor(observable, fromInput));
        boolean loose = Dependencies.isWeaklyHeld(observable) || roots.stream().anyMatch(Dependencies::isWeaklyHeld);
        holder = loose ? new WeakReference<>(Effect.of(this::hold)) : null;
    }

    /** Announces a list's changes only after the change listeners that it has now. */
    void hearAfterChangeListeners() {
        own.alwaysListenLate();
    }

    private void hold() {
        THREAD.get().track();
    }

    /** Tells whether known inputs hold this and so the observable. */
    boolean isHeldByInputs() {
        return !inputs.isEmpty();
    }

    /** Tries again to listen where a failing value refused that, and returns whether the observable took the listener. */
    boolean retry() {
        inputs.forEach(SharedListener::listen);
        return own.listen();
    }

    private void ownChanged() {
        if (inputs.stream().noneMatch(SharedListener::isBehind)) {
            changed.run();
        }
    }

    private void inputChanged() {
        changed.run();
    }

    void end() {
        own.remove(fromOwn);
        inputs.forEach(input -> input.remove(fromInput));
        Effect holding = holder == null ? null : holder.get();
        if (holding != null) {
            holding.close();
        }
    }
}
