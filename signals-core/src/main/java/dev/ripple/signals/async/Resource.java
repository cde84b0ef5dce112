package dev.ripple.signals.async;

/** Background work and streams. */
public interface Resource {}
