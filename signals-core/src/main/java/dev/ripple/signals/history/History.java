package dev.ripple.signals.history;

/** Undo and redo. */
public interface History {}
