package dev.ripple.fx.motion;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows a target along a {@link Trajectory}. It is a plain computed that reads the frame time only while it moves, so
 * frames are asked for only while it is moving and observed.
 */
final class AnimatedSignal<T> {
    private final Supplier<? extends T> target;
    private final Function<T, Trajectory<T>> restingAt;
    private final LongSignal time = Motion.frameTime().named("ripple:frame time");

    private boolean attached;
    private final BooleanSignal observed = BooleanSignal.polled(() -> attached, changed -> {
        attached = true;
        return () -> attached = false;
    });

    private record Moment<T>(Trajectory<T> trajectory, long began, T value, boolean resting) {}

    private AnimatedSignal(Supplier<? extends T> target, Function<T, Trajectory<T>> restingAt) {
        this.target = target;
        this.restingAt = restingAt;
    }

    @SuppressWarnings("NullAway") // There is no moment before the first.
    static <T> Supplier<T> of(Supplier<? extends T> target, Function<T, Trajectory<T>> restingAt) {
        // As a computed of its own, the target's formula does not run again for each frame.
        Signal<@Nullable Moment<T>> moment =
                Signal.stateful(null, new AnimatedSignal<T>(Signal.computed(target), restingAt)::step);
        return () -> Objects.requireNonNull(moment.get()).value();
    }

    private Moment<T> step(@Nullable Moment<T> last) {
        T goal = Objects.requireNonNull(target.get(), "The target of an animation cannot be null.");
        if (!observed.getAsBoolean() || last == null) {
            return restAt(goal);
        }
        Trajectory<T> trajectory = last.trajectory();
        boolean sameGoal = goal.equals(trajectory.goal());
        if (sameGoal && last.resting()) {
            return last;
        }
        long now = time.getAsLong();
        long began = last.resting() ? now : last.began();
        if (!sameGoal) {
            trajectory = trajectory.towards(goal, seconds(began, now));
            began = now;
        }
        double elapsed = seconds(began, now);
        return trajectory.isOver(elapsed)
                ? restAt(goal)
                : new Moment<>(trajectory, began, trajectory.at(elapsed), false);
    }

    private Moment<T> restAt(T goal) {
        return new Moment<>(restingAt.apply(goal), 0, goal, true);
    }

    private static double seconds(long from, long to) {
        return Math.max(0, to - from) / 1e9;
    }
}
