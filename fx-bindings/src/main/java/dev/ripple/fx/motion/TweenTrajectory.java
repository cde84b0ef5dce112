package dev.ripple.fx.motion;

import javafx.animation.Interpolator;

/** Moves from one value to another in a fixed time. */
record TweenTrajectory<T>(T from, T goal, double length, Interpolator easing, Blend<T> blend) implements Trajectory<T> {
    interface Blend<T> {
        T between(T from, T to, double fraction);
    }

    @Override
    public T at(double seconds) {
        return isOver(seconds) ? goal : blend.between(from, goal, easing.interpolate(0.0, 1.0, seconds / length));
    }

    @Override
    public boolean isOver(double seconds) {
        return seconds >= length || from.equals(goal);
    }

    @Override
    public Trajectory<T> towards(T next, double seconds) {
        return new TweenTrajectory<>(at(seconds), next, length, easing, blend);
    }
}
