package dev.ripple.signals;

import static dev.ripple.signals.Flags.CYCLIC;
import static dev.ripple.signals.Flags.DOOMED;
import static dev.ripple.signals.Flags.INDEXED;
import static dev.ripple.signals.Flags.INNER;
import static dev.ripple.signals.Flags.NUMBERED;
import static dev.ripple.signals.Flags.RAN;
import static dev.ripple.signals.Flags.VISIT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the members of a cycle during a pull, as a strongly connected component in the manner of Tarjan. A node that
 * meets a busy input is doomed, and stays busy until the member that was visited first is done. Every read between
 * members therefore throws, whichever of them the pull began with.
 */
final class Cycles {
    /** The doomed nodes that are done and wait for the first member, in the order that they finished. */
    private final ArrayList<Node> waiting = new ArrayList<>();

    /** It may wrap around, so orders are compared by their difference. */
    private int numbered;

    /** Dooms the running body, which has read a busy node, and returns what that read throws. */
    CycleException readMember(Graph g, Node input) {
        Node reader = Objects.requireNonNull(g.reader);
        if (reader.cursor < 0) {
            // Even an untracked read needs its edge here, or the cycle could not heal.
            Graph.resumeTracking(reader);
            Edges.track(g, reader, input);
            g.suspendTracking();
        }
        return doom(reader, input);
    }

    /** Dooms a node whose check met a busy input. Returns false if its last run met it in the same way. */
    boolean checkMember(Node node, Node input) {
        doom(node, input);
        return node.cycle() == null || node.cycle() != input.cycle();
    }

    private CycleException doom(Node node, Node input) {
        number(node);
        CycleException alarm = input.has(DOOMED) ? input.extras().alarm : null;
        if (alarm == null) {
            alarm = new CycleException(callers(node, input));
            input.extras().alarm = alarm;
            input.flags |= DOOMED;
        }
        if (!node.has(DOOMED)) {
            node.extras().alarm = alarm;
            node.flags |= DOOMED;
        }
        if (input.order - node.order < 0) {
            node.order = input.order;
            node.flags |= INNER;
        }
        return alarm;
    }

    /** Numbers the caller stack from the bottom. Only cycles need that, so ordinary visits do not pay for it. */
    private void number(Node top) {
        for (Node node = top; node != null && !node.has(NUMBERED); node = node.caller) {
            numbered++;
        }
        int order = numbered;
        for (Node node = top; node != null && !node.has(NUMBERED); node = node.caller) {
            node.order = order--;
            node.flags |= NUMBERED;
        }
    }

    private static List<Node> callers(Node top, Node bottom) {
        var path = new ArrayList<Node>();
        for (Node node = top; node != bottom && node != null; node = node.caller) {
            path.add(node);
        }
        path.add(bottom);
        Collections.reverse(path);
        return path;
    }

    /** Ends the visit of a doomed node. The first member ends those of all. */
    void leave(Graph g, Node node, @Nullable Node caller) {
        if (node.has(INNER)) {
            waiting.add(node);
            doom(Objects.requireNonNull(caller), node);
            return;
        }
        var members = new ArrayList<Node>();
        members.add(node);
        while (!waiting.isEmpty() && waiting.get(waiting.size() - 1).order - node.order >= 0) {
            members.add(waiting.remove(waiting.size() - 1));
        }
        if (members.stream().anyMatch(member -> member.has(RAN) || member.cycle() != node.cycle())) {
            fail(g, members);
        }
        for (Node member : members) {
            member.extras().alarm = null;
            member.flags &= ~(VISIT | INDEXED);
            member.checkedAt = g.clock;
        }
    }

    private static void fail(Graph g, List<Node> members) {
        var cycle = new Cycle(members);
        var failure = new CycleException(members);
        for (Node member : members) {
            if (g.transaction != null) {
                g.transaction.record((ValueNode<?>) member);
            }
            member.fail(failure);
            member.extras().cycle = cycle;
            member.flags |= CYCLIC;
            member.changedAt = g.clock;
        }
        if (Probes.isOn(g)) {
            Probes.tell(g, listener -> listener.cycleFound(Collections.unmodifiableList(members)));
        }
    }

    /** Frees the nodes that still wait after a pull, because a JVM error took their first member away. */
    void abandon(Chores chores) {
        for (Node node : waiting) {
            node.extras().alarm = null;
            node.flags &= ~VISIT;
            chores.forget(node);
        }
        waiting.clear();
    }
}
