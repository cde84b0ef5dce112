package dev.ripple.signals;

/**
 * The hook by which a signal follows something outside the graph, only while it is observed.
 *
 * @see Signal#polled
 */
@FunctionalInterface
public interface Source {
    /**
     * Starts listening. It is called after the read that made an effect depend on the signal, with no reader and no
     * owner. An effect that it starts serves the source, and does not keep it attached even if it depends on it.
     *
     * @param changed to be run, on the graph's thread, whenever the value may have changed
     * @return what stops listening, which runs when no effect depends on the signal any more
     */
    Runnable attach(Runnable changed);
}
