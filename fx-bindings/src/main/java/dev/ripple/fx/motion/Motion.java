package dev.ripple.fx.motion;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import java.time.Duration;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import javafx.animation.Interpolatable;
import javafx.animation.Interpolator;

/**
 * Signals that move. A tween or spring starts at its target, and follows it smoothly while it is observed; unobserved,
 * it equals the target. Frames are JavaFX's pulses, or sixty a second under virtual time.
 *
 * <pre>{@code
 * Fx.bindDouble(card.translateXProperty(), Motion.spring(() -> open.get() ? 0 : -200));
 * }</pre>
 */
public final class Motion {
    private Motion() {}

    /** Returns the time of the current frame, on {@link Scheduler#nanoTime}'s clock. It ticks only while observed. */
    public static LongSignal frameTime() {
        var source = new FrameTime();
        return LongSignal.polled(source::poll, source).named("frame time");
    }

    /**
     * Returns the seconds from this call to the current frame. On a thread with no scheduler, such as in {@code main},
     * they count from the first read instead.
     */
    public static DoubleSignal seconds() {
        LongSignal time = frameTime();
        Signal<Long> start = Scheduler.find()
                .map(scheduler -> Signal.constant(scheduler.nanoTime()))
                .orElseGet(() -> Signal.computed(time::peek));
        return DoubleSignal.computed(() -> (time.getAsLong() - start.get()) / 1e9);
    }

    /** Follows {@code target} on a {@link Spring#SMOOTH} spring. */
    public static DoubleSignal spring(DoubleSupplier target) {
        return spring(target, Spring.SMOOTH);
    }

    /** Follows {@code target} on a spring, which keeps its speed when the target moves on. */
    public static DoubleSignal spring(DoubleSupplier target, Spring spring) {
        Objects.requireNonNull(spring, "spring");
        Supplier<Double> value =
                AnimatedSignal.of(target::getAsDouble, goal -> new SpringTrajectory(spring, goal, 0, 0));
        return DoubleSignal.computed(value::get).named("spring");
    }

    /** Follows {@code target} with a tween that eases out, and so also keeps up with a target that never stops. */
    public static DoubleSignal tween(DoubleSupplier target, Duration duration) {
        return tween(target, duration, Interpolator.EASE_OUT);
    }

    /** Follows {@code target}, taking {@code duration} from wherever it is each time that the target changes. */
    public static DoubleSignal tween(DoubleSupplier target, Duration duration, Interpolator easing) {
        return DoubleSignal.computed(tweened(target::getAsDouble, duration, easing, Motion::blend)::get)
                .named("tween");
    }

    /** Follows a color, a point or another {@link Interpolatable} value, as {@link #tween} follows a number. */
    public static <T extends Interpolatable<T>> Signal<T> tweenValue(
            Supplier<? extends T> target, Duration duration, Interpolator easing) {
        return Signal.computed(Motion.<T>tweened(target, duration, easing, Interpolatable::interpolate))
                .named("tween");
    }

    private static <T> Supplier<T> tweened(
            Supplier<? extends T> target, Duration duration, Interpolator easing, TweenTrajectory.Blend<T> blend) {
        Objects.requireNonNull(easing, "easing");
        if (duration.isNegative()) {
            throw new IllegalArgumentException("A tween cannot take " + duration + ". Give it zero or more.");
        }
        double length = duration.toNanos() / 1e9;
        return AnimatedSignal.of(target, goal -> new TweenTrajectory<>(goal, goal, length, easing, blend));
    }

    private static Double blend(Double from, Double to, double fraction) {
        double distance = to - from;
        return Double.isFinite(distance) ? from + distance * fraction : to;
    }
}
