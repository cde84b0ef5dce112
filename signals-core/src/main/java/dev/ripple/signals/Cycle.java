package dev.ripple.signals;

import java.util.List;

/** The nodes that failed together as one cycle. A node has left it once its own {@link Node#cycle} differs. */
final class Cycle {
    private final List<Node> members;
    /** The member that last had an outside reader. Searching on from it keeps closing a ring's effects linear. */
    private int witness;

    Cycle(List<Node> members) {
        this.members = members;
    }

    List<Node> members() {
        return members;
    }

    boolean isReadFromOutside() {
        for (int tried = 0; tried < members.size(); tried++) {
            if (hasOutsideReader(members.get(witness))) {
                return true;
            }
            witness = (witness + 1) % members.size();
        }
        return false;
    }

    private boolean hasOutsideReader(Node member) {
        if (member.cycle() != this) {
            return false;
        }
        for (int slot = member.readerEnd - 1; slot >= 0; slot--) {
            Node reader = member.reader(slot);
            if (reader != null && reader.cycle() != this) {
                return true;
            }
        }
        return false;
    }
}
