package dev.ripple.signals.events;

import java.util.Set;

/** Where a pipeline reads occurrences from. */
interface EventFeed {
    /** Returns the newest occurrence, by reading signals. */
    Occurrence newest();

    /** Adds the logs whose sources could be asked to wait. */
    default void collectLogs(Set<EventLog<?>> logs) {}
}
