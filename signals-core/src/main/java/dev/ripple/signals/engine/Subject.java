package dev.ripple.signals.engine;

/** What a thread uses, and what a message may therefore have to name: a node or a scope. */
public interface Subject {
    /** Returns what messages call this. */
    String name();

    /** Returns the engine's way to the public types. */
    Vocabulary vocabulary();
}
