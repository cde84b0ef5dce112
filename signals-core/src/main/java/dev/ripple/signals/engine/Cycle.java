package dev.ripple.signals.engine;

import java.util.List;

/** The nodes that failed together as one cycle. A node has left it once its own {@link Node#cycle} differs. */
final class Cycle {
    final List<ValueNode> members;

    /** The member that last had an outside reader. Searching on from it keeps closing a ring's effects linear. */
    int lastReadMember;

    Cycle(List<ValueNode> members) {
        this.members = members;
    }

    /** Returns the exception of a cycle along this path. */
    static RuntimeException failure(List<ValueNode> path) {
        ValueNode first = path.get(0);
        String message = "These signals depend on themselves: " + Names.list(path, " -> ") + " -> " + first.name()
                + ". Change one of them so that it no longer reads the next.";
        return first.vocabulary().cycle(message, path.stream().map(Node::name).toList());
    }
}
