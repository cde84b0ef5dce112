package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DEFERRED;
import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.MAY_LOOP;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.UNSETTLED;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Releases the nodes that only keep each other observed, which counting readers cannot tell. There are three kinds.
 *
 * <p>The members of a {@link Cycle} read each other. They are released when none has a reader outside it.
 *
 * <p>An effect that a source starts as it attaches, such as the one with which a debounce follows its input, is its
 * <i>helper</i>, and is needed only while the source is. The helper may depend on the source. So all that is upstream of
 * a helper is flagged {@link Flags#MAY_LOOP}, and a flagged node that loses a reader looks downstream for an effect of any
 * other kind. A node that keeps an input without reading it, as after a JVM error, is flagged too.
 *
 * <p>The stale nodes that wait for a {@link SlicedPull} have old and new edges, which may form a loop that no read has
 * met. Those that lose a reader look downstream too, but only once a pull has ended, when few are still stale.
 */
final class ObservedLoops {
    /** The source that is attaching. */
    @Nullable Attachment attaching;

    /** Until a node is suspect, or a helper depends on a source that has one too, there can be no loop. */
    boolean possible;

    /** What this round of questions has found to be needed, which keeps a chain of sources linear. */
    private Set<Node> needed = new HashSet<>();

    /** The stale nodes that have lost a reader since a sliced pull last ended. */
    final Set<ValueNode> stale = new LinkedHashSet<>();

    /** Whether this round of questions follows the end of a sliced pull. */
    private boolean reviewsStale;

    void reviewStale(Graph g) {
        reviewsStale = true;
        g.due |= Agenda.RELEASES;
        for (ValueNode node : stale) {
            g.observation.question(g, node);
        }
        stale.clear();
    }

    /** Makes a new effect a helper of the source that is attaching, if one is. */
    void enlistIfAttaching(EffectNode effect) {
        if (attaching != null) {
            effect.flags |= MAY_LOOP | (attaching.node.flags & WEAK);
            effect.extras().attachment = attaching;
            attaching.helpers.add(effect);
            possible |= attaching.node.has(MAY_LOOP);
        }
    }

    /** Follows an observed node's gain of some inherited flags. */
    void noteFlagged(Graph g, Node node, int gained) {
        Attachment source = node.attachment();
        if (source == null) {
            return;
        }
        possible |= (gained & MAY_LOOP) != 0 && !source.helpers.isEmpty();
        if ((gained & DEFERRED) != 0 && source.watchesOnly) {
            suspect(g, source.node); // The target that it watches may depend on it.
        }
    }

    /** Flags an observed node that has inputs which it did not read. */
    void suspect(Graph g, ValueNode node) {
        possible = true;
        Observation.passUpstream(g, node, MAY_LOOP);
        g.observation.question(g, node);
    }

    /** Releases the loop that a node with readers is part of, if nothing outside needs it. */
    void releaseIfUnneeded(Graph g, ValueNode node) {
        Cycle cycle = node.cycle();
        if (cycle != null && !isReadFromOutside(cycle)) {
            for (ValueNode member : cycle.members) {
                if (member.cycle() == cycle && member.has(OBSERVED)) {
                    releaseMember(g, member, member.has(DEFERRED));
                }
            }
        }
        boolean waitsForSlice = node.has(DEFERRED) && node.has(UNSETTLED); // Releasing clears these flags.
        if ((possible && node.has(MAY_LOOP)) || (waitsForSlice && reviewsStale)) {
            endIfUnneeded(g, node);
        } else if (waitsForSlice) {
            stale.add(node);
        }
    }

    /** Releases a member of a loop. If that {@code mayBeUnmet} by any read, it is cut, or it could be observed again unseen. */
    private static void releaseMember(Graph g, ValueNode node, boolean mayBeUnmet) {
        Observation.release(g, node);
        if (mayBeUnmet && node.has(FORMULA) && node.has(UNSETTLED)) {
            Edges.truncate(g, node, 0);
            node.flags |= DIRTY;
        }
    }

    /** Follows a round of questions, after which the edges may change. */
    void forgetAnswers() {
        reviewsStale = false;
        if (!needed.isEmpty()) {
            needed = new HashSet<>();
        }
    }

    private static boolean isReadFromOutside(Cycle cycle) {
        for (int tried = 0; tried < cycle.members.size(); tried++) {
            ValueNode member = cycle.members.get(cycle.lastReadMember);
            for (int slot = member.cycle() == cycle ? member.readerEnd - 1 : -1; slot >= 0; slot--) {
                Node reader = member.reader(slot);
                if (reader != null && reader.cycle() != cycle) {
                    return true;
                }
            }
            cycle.lastReadMember = (cycle.lastReadMember + 1) % cycle.members.size();
        }
        return false;
    }

    /** Lets go of all that is downstream of a node, if no effect but the helpers of sources there depends on it. */
    private void endIfUnneeded(Graph g, Node first) {
        var reachedFrom = new LinkedHashMap<Node, Node>();
        Node needing = findNeeded(first, reachedFrom);
        if (needing == null) {
            end(g, reachedFrom.keySet());
        }
        for (Node node = needing; node != null && node != first; node = reachedFrom.get(node)) {
            needed.add(node);
        }
    }

    /** Searches downstream, and from each helper on to its source. */
    private @Nullable Node findNeeded(Node first, Map<Node, Node> reachedFrom) {
        var open = new ArrayDeque<Node>();
        for (Node node = first; node != null; node = open.poll()) {
            // A helper whose source is detached has outlived it, or is about to close and raise the question again.
            if (needed.contains(node)
                    || (node instanceof EffectNode && !Attachment.of(node).isAttached())) {
                return node;
            }
            int count = node instanceof ValueNode value ? value.readerEnd : 1;
            for (int slot = 0; slot < count; slot++) {
                Node next = node instanceof ValueNode value ? value.reader(slot) : Attachment.of(node).node;
                if (next instanceof EffectNode && !next.has(MAY_LOOP)) {
                    return node;
                }
                if (next != null && reachedFrom.putIfAbsent(next, node) == null) {
                    open.add(next);
                }
            }
        }
        return null;
    }

    private static void end(Graph g, Set<Node> found) {
        boolean anyHelper = found.stream().anyMatch(EffectNode.class::isInstance);
        for (Node node : found) {
            if (!anyHelper) {
                releaseMember(g, (ValueNode) node, true);
            } else if (node instanceof EffectNode) {
                node.flags &= ~MAY_LOOP; // One that its source leaves open is an effect like any other.
                Attachment.of(node).cutOff(g);
            }
        }
    }
}
