package dev.ripple.signals.engine;

/** A body that only adapts the user's code, after which a node is therefore named. */
public interface Delegating {
    /** Returns the user's code. */
    Object delegate();
}
