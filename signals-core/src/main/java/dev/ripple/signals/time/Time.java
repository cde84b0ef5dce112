package dev.ripple.signals.time;

/** Signals that follow a scheduler's time. */
public interface Time {}
