package dev.ripple.signals;

import java.util.List;

/** The failure of every signal that depends on itself. It clears once any member stops reading the next. */
public final class CycleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The members' names. */
    @SuppressWarnings("serial") // Stream.toList is serializable.
    private final List<String> path;

    CycleException(String message, List<String> path) {
        super(message);
        this.path = path;
    }

    /**
     * Returns the names of all members, once each, from the one that was read first. In a simple ring each reads the
     * next and the last reads the first. Rings that share a member count as one cycle.
     */
    public List<String> path() {
        return path;
    }
}
