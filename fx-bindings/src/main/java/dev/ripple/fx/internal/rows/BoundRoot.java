package dev.ripple.fx.internal.rows;

/** The root item of a tree that Ripple keeps up to date. Each of its items keeps one key for life. */
public interface BoundRoot {
    /** Holds back changes of the tree until the result is run. What was missed then comes later. */
    Runnable pause();
}
