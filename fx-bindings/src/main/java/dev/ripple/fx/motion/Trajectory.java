package dev.ripple.fx.motion;

/** A planned movement to a goal, as a function of the seconds since it began. It does not depend on the frame rate. */
interface Trajectory<T> {
    T goal();

    T at(double seconds);

    boolean isOver(double seconds);

    /** Returns the trajectory that takes over from this one at the given moment. */
    Trajectory<T> towards(T goal, double seconds);
}
