package dev.ripple.signals.collections;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.engine.SlicedPull;
import dev.ripple.signals.engine.Unwind;
import org.jspecify.annotations.Nullable;

/**
 * The body of a computed that works out a view's next state from its last, in slices of time if a {@code Deferred} asks.
 *
 * <p>Paused work is kept. If the source gets a few edits meanwhile, the work is finished for the old version and then
 * follows the edits, so a live feed cannot starve it. A new function or a sweeping change abandons it.
 *
 * @param <S> the type of the state, which is immutable, so that a transaction can roll it back
 */
abstract class IncrementalView<S> {
    private @Nullable ViewUpdate<S> paused;
    /** A computed that the view reads in each slice. It only owns the cleanup {@link #afterSlicing}. */
    private @Nullable Signal<?> whileObserved;

    /** Returns the state for {@code update.items}, given {@code update.from}. It is written in that update's steps. */
    abstract S advance(ViewUpdate<S> update);

    /** Tells whether a state that took several slices needs another pass although the source is as it was. */
    boolean needsAnotherPass(S state) {
        return false;
    }

    /** Returns the state that follows {@code old}, for these items and the function that the view applies to them. */
    @SuppressWarnings("ReferenceEquality") // Work is done for one version, not for any that equals it.
    final S update(S old, PersistentList<?> items, Object function) {
        ViewUpdate<S> update = resumeOrStart(old, items, function);
        while (true) {
            try {
                S next = advance(update);
                if (update.items == items && !(update.wasPaused && needsAnotherPass(next))) {
                    update.finish();
                    return next;
                }
                update.nextPass(next);
            } catch (Throwable failure) {
                if (failure instanceof Unwind && SlicedPull.isPausing() && update.resumable) {
                    paused = update;
                    throw failure;
                }
                update.abandon();
                if (failure instanceof Error || update.items == items) {
                    throw failure;
                }
                update = new ViewUpdate<>(old, items, function, true); // The item at fault may have left.
            }
        }
    }

    /** Runs when the view loses its last observer after a slice, or is next worked out with no slices. */
    void afterSlicing() {
        abandon();
    }

    /** Drops paused work, and closes what it has created. */
    final void abandon() {
        ViewUpdate<S> update = paused;
        paused = null;
        if (update != null) {
            update.abandon();
        }
    }

    private ViewUpdate<S> resumeOrStart(S old, PersistentList<?> items, Object function) {
        boolean slicing = SlicedPull.isSlicing();
        if (slicing) {
            watchObservers();
        }
        ViewUpdate<S> update = paused;
        if (update != null
                && update.published == old
                && update.function == function
                && !items.since(update.lastSeen).isSweeping()
                && !update.shared.haveChanged()) {
            paused = null;
            update.resume(items);
            return update;
        }
        abandon();
        return new ViewUpdate<>(old, items, function, slicing);
    }

    private void watchObservers() {
        if (whileObserved == null) {
            whileObserved = Signal.computed(() -> {
                Effect.onCleanup(this::afterSlicing);
                return this;
            });
        }
        whileObserved.get();
    }
}
