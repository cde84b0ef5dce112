package dev.ripple.signals.async;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.SlicedPull;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A signal that follows a costly one without blocking its thread. While it is observed, a write upstream only makes it
 * {@linkplain #pending pending}. Its source is then brought up to date in slices of a few milliseconds on the thread's
 * scheduler, between frames and input, and a newer write redirects the work. Unobserved, it reads as its source.
 *
 * <pre>{@code
 * Deferred<Double> shown = Deferred.of(model.total(), 0.0);
 * Fx.bind(label.textProperty(), () -> shown.pending().get() ? "Calculating" : "Total: " + shown.get());
 * }</pre>
 *
 * <p>It shows its initial value, and then only results that the source has for one consistent state. Those include
 * failures. The model's code needs no change, but a body may be interrupted at a read and run again.
 *
 * @param <T> the type of the value
 */
public interface Deferred<T extends @Nullable Object> extends Signal<T> {
    /** Returns a signal that shows {@code initial} until {@code source} has been worked out. */
    static <T extends @Nullable Object> Deferred<T> of(Signal<? extends T> source, T initial) {
        return new SlicedSignal<>(source, initial);
    }

    /**
     * Runs this thread's next slice now, if anything is pending. All of a thread's deferred signals share one slice at a
     * time. Called just before a frame is drawn, this lets a small change show in that frame.
     */
    static void runSlice() {
        Scheduler.find().ifPresent(SliceQueue::runNow);
    }

    /**
     * Lets a slice end here, in a long body that reads few signals. The body then starts again in a later slice, unless a
     * write has made that needless. Each attempt gets several times as far as the one before, so the body always ends.
     * Outside a slice this does nothing. To keep the work of each attempt, use {@link #inSteps}.
     */
    static void checkpoint() {
        SlicedPull.checkpoint();
    }

    /**
     * Returns a computed that works in steps, and keeps its state when a slice ends between two of them. It depends on
     * all that the three functions read, and starts afresh when any of that changes.
     *
     * @param start returns a new, mutable state
     * @param step does a little work on the state, changes nothing else, and returns whether more is left
     * @param result returns the value for the finished state
     */
    static <S, T extends @Nullable Object> Signal<T> inSteps(
            Supplier<? extends S> start, Predicate<? super S> step, Function<? super S, ? extends T> result) {
        Objects.requireNonNull(start, "start");
        Objects.requireNonNull(step, "step");
        Objects.requireNonNull(result, "result");
        return Signal.<T>computed(() -> result.apply(SlicedPull.<S>loop(start, step)))
                .named("steps in " + step.getClass().getNestHost().getSimpleName());
    }

    /** Returns a signal of whether the value is older than the source's inputs. It turns true in the same step as they change. */
    BooleanSignal pending();

    /**
     * Returns a count of the work done since a write last reached this signal, for a progress display: the bodies that ran, and the steps
     * and checkpoints that they passed. It moves after each slice, and is 0 while nothing is pending.
     */
    LongSignal workDone();

    @Override
    Deferred<T> named(String name);
}
