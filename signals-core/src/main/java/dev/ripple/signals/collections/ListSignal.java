package dev.ripple.signals.collections;

/** Collections that propagate their changes. */
public interface ListSignal {}
