package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.INDEXED_READER;
import static dev.ripple.signals.engine.Flags.IN_CYCLE;
import static dev.ripple.signals.engine.Flags.NUMBERED;
import static dev.ripple.signals.engine.Flags.VISIT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the members of a cycle during a pull, as a strongly connected component in the manner of Tarjan. A node that
 * meets a busy input is in a cycle, and stays busy until the member that was visited first is done. Every read between
 * members therefore throws, whichever of them the pull began with.
 *
 * <p>The search starts when a busy input is met, and its state lasts until the end of the read.
 */
final class CycleSearch {
    private IdentityHashMap<ValueNode, Visit> visits = new IdentityHashMap<>(0);

    /** The members that are done and wait for the first one, in the order that they finished. */
    private final ArrayList<ValueNode> waiting = new ArrayList<>();

    private int numbered;

    private static final class Visit {
        /** The order of the visit, or of the earliest visit that it is in a cycle with. */
        int order;

        /** Whether the cycle reaches further down the caller stack. */
        boolean inner;

        boolean ran;

        /** What reading the node throws while its cycle is still being explored. */
        @Nullable RuntimeException alarm;
    }

    private Visit visit(ValueNode node) {
        return visits.computeIfAbsent(node, key -> new Visit());
    }

    /** Puts the running body, which has read a busy node, in that node's cycle. Returns what the read throws. */
    RuntimeException readMember(Graph g, ValueNode input) {
        var reader = (ValueNode) Objects.requireNonNull(g.reader);
        if (!g.isTracking()) {
            // Even an untracked read needs its edge here, or the cycle could not heal.
            g.cursor = g.inputsRead();
            Edges.track(g, reader, input);
            g.pauseTracking();
        }
        return join(g, reader, input);
    }

    /** Puts a node whose check met a busy input in its cycle. Returns false if its last run met it in the same way. */
    boolean checkMember(Graph g, ValueNode node, ValueNode input) {
        join(g, node, input);
        return node.cycle() == null || node.cycle() != input.cycle();
    }

    void noteRun(ValueNode member) {
        visit(member).ran = true;
    }

    @Nullable RuntimeException alarmOf(ValueNode member) {
        return visit(member).alarm;
    }

    private RuntimeException join(Graph g, ValueNode node, ValueNode input) {
        g.due |= Agenda.CYCLE_SEARCH;
        number(node);
        Visit own = visit(node);
        Visit other = visit(input);
        RuntimeException alarm = input.has(IN_CYCLE) ? other.alarm : null;
        if (alarm == null) {
            other.alarm = alarm = Cycle.failure(callers(node, input));
            input.flags |= IN_CYCLE;
        }
        if (!node.has(IN_CYCLE)) {
            own.alarm = alarm;
            node.flags |= IN_CYCLE;
        }
        if (other.order < own.order) {
            own.order = other.order;
            own.inner = true;
        }
        return alarm;
    }

    /** Numbers the caller stack from the bottom. Only cycles need that, so ordinary visits do not pay for it. */
    private void number(ValueNode top) {
        for (ValueNode node = top; node != null && !node.has(NUMBERED); node = node.caller) {
            numbered++;
        }
        int order = numbered;
        for (ValueNode node = top; node != null && !node.has(NUMBERED); node = node.caller) {
            var visit = new Visit();
            visit.order = order--;
            visits.put(node, visit);
            node.flags |= NUMBERED;
        }
    }

    private static List<ValueNode> callers(ValueNode top, ValueNode bottom) {
        var path = new ArrayList<ValueNode>();
        for (ValueNode node = top; node != bottom && node != null; node = node.caller) {
            path.add(node);
        }
        path.add(bottom);
        Collections.reverse(path);
        return path;
    }

    /** Ends the visit of a member. The first member ends those of all. */
    void leave(Graph g, ValueNode node, @Nullable ValueNode caller) {
        Visit own = visit(node);
        if (own.inner) {
            waiting.add(node);
            join(g, Objects.requireNonNull(caller), node);
            return;
        }
        var members = new ArrayList<ValueNode>();
        members.add(node);
        while (!waiting.isEmpty() && visit(waiting.get(waiting.size() - 1)).order >= own.order) {
            members.add(waiting.remove(waiting.size() - 1));
        }
        if (members.stream().anyMatch(member -> member.cycle() != node.cycle() || visit(member).ran)) {
            fail(g, members);
        }
        for (ValueNode member : members) {
            member.flags &= ~(VISIT | INDEXED_READER);
            member.checkedAt = g.clock;
        }
    }

    private static void fail(Graph g, List<ValueNode> members) {
        var cycle = new Cycle(members);
        RuntimeException failure = Cycle.failure(members);
        for (ValueNode member : members) {
            if (g.transaction != null) {
                g.transaction.record(member);
            }
            member.fail(failure, cycle);
            member.changedAt = g.clock;
        }
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.CYCLE_FOUND, null, Collections.unmodifiableList(members));
        }
    }

    /** Follows the read. Members that still wait have lost their first member to a JVM error. */
    void end(Graph g) {
        for (ValueNode node : waiting) {
            node.flags &= ~VISIT;
            g.recovery.forget(g, node);
        }
        waiting.clear();
        visits = new IdentityHashMap<>(0);
        numbered = 0;
    }
}
