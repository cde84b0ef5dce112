package dev.ripple.fx.motion;

/** A planned movement to a goal, as a function of the seconds since it began. It does not depend on the frame rate. */
interface Course<T> {
    T goal();

    T at(double seconds);

    boolean isOver(double seconds);

    /** Returns the course that takes over from this one at the given moment. */
    Course<T> towards(T goal, double seconds);
}
