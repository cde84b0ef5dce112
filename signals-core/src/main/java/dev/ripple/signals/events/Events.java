package dev.ripple.signals.events;

/** Discrete events beside signals. */
public interface Events {}
