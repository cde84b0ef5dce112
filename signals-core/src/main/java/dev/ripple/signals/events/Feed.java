package dev.ripple.signals.events;

import java.util.Set;

/** Where a circuit reads occurrences from. */
interface Feed {
    /** Returns the newest occurrence, by reading signals. */
    Occurrence newest();

    /** Adds the logs whose sources could be asked to wait. */
    default void collectLogs(Set<Log<?>> logs) {}
}
