package dev.ripple.signals;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A read-only look at one node of the graph. Looking never subscribes, evaluates or polls, and must be done on the
 * graph's thread. Each node has one view, and holding the view holds the node.
 *
 * @see Signal#node
 * @see Effect#node
 */
public interface NodeView {
    /** What a node is. */
    enum Kind {
        /** A Var that holds a plain value. */
        VAR,
        /** A Var that holds a formula. */
        FORMULA,
        /** A signal that is derived from others. */
        COMPUTED,
        /** A signal that follows something outside the graph. */
        SOURCE,
        /** An effect. */
        EFFECT
    }

    /** How far a node is with its work. */
    enum State {
        /** It has no result yet, as its body has never run to an end. */
        NEW,
        /** Its value or failure is up to date. */
        CURRENT,
        /** Something upstream may have changed since it last ran. */
        STALE,
        /** It is on the caller stack. */
        RUNNING,
        /** It is an effect that has been closed. */
        CLOSED
    }

    /** Returns what messages call the node. */
    String name();

    /** Returns what the node is now. A Var changes its kind with {@link Var#define} and {@link Var#set}. */
    Kind kind();

    /** Returns how far the node is with its work. */
    State state();

    /** Tells whether the node is an open effect, or one depends on it. */
    boolean isObserved();

    /** Returns the value that the node last had, however old. It is null for an effect, and before the first run. */
    @Nullable Object lastValue();

    /** Returns the exception that the node last had in place of a value. */
    Optional<Throwable> failure();

    /** Returns the members of the cycle that the node last failed in, or else an empty list. */
    List<NodeView> cycleMembers();

    /** Returns what the node read in its last run, in that order. */
    List<NodeView> inputs();

    /** Returns the open effects that a source started as it attached, such as the one that feeds a debounce. */
    List<NodeView> helpers();

    /** Returns the source that has this effect among its {@link #helpers}, if one does. */
    Optional<NodeView> helped();

    /** Returns the observed nodes that read this one. A node does not know its unobserved readers. */
    default List<NodeView> readers() {
        return readers(Integer.MAX_VALUE);
    }

    /** Returns the first {@code most} of the {@link #readers()}, without looking at the others. */
    List<NodeView> readers(int most);

    /** Returns the number of {@link #readers()} in constant time. One that read this node again later may count twice. */
    int readerCount();
}
