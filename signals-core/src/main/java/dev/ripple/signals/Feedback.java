package dev.ripple.signals;

import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.MAY_LOOP;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Ends the loops in which sources keep each other observed. An effect that a source starts as it attaches, such as the
 * one with which a debounce follows its input, is its <i>helper</i>, and is needed only while the source is. If the
 * helper depends on the source, counting readers cannot tell that, so all that is upstream of a helper is flagged, and
 * a flagged node that loses a reader looks downstream for an effect of any other kind.
 *
 * <p>A computed that a JVM error cut short is flagged too. It keeps its old inputs, which may form a loop that no read finds.
 */
final class Feedback {
    /** The source whose {@link Source#attach} is running. */
    @Nullable Attachment attaching;

    /** Until a node is suspect, or a helper depends on a source that has one too, there can be no loop. */
    private boolean possible;

    /** What this round of questions has found to be needed, which keeps a chain of sources linear. */
    private Set<Node> needed = new HashSet<>();

    /** Makes a new effect a helper of the source that is attaching. */
    void enlist(EffectNode effect, Attachment source) {
        effect.flags |= MAY_LOOP;
        effect.extras().attachment = source;
        source.addHelper(effect);
        possible |= source.node.has(MAY_LOOP);
    }

    /** Flags an observed node that has kept inputs which it did not read. */
    void suspect(Graph g, Node node) {
        possible = true;
        spread(node);
        g.observation.question(g, node);
    }

    /** Flags an observed node, and all that is upstream of it. */
    void spread(Node from) {
        var open = new ArrayDeque<Node>();
        for (Node node = from; node != null; node = open.poll()) {
            if (!node.has(MAY_LOOP)) {
                node.flags |= MAY_LOOP;
                possible |= hasHelpers(node);
                for (int index = 0; index < node.inputCount; index++) {
                    open.add(node.input(index));
                }
            }
        }
    }

    /** Takes over from a graph that is handed over. */
    void adopt(Feedback other) {
        possible |= other.possible;
    }

    /** Lets go of all that is downstream of a node, if no effect but the helpers of sources there depends on it. */
    void endIfUnneeded(Graph g, Node first) {
        if (!possible) {
            return;
        }
        var reachedFrom = new LinkedHashMap<Node, Node>();
        Node needing = findNeeded(first, reachedFrom);
        if (needing == null) {
            end(g, reachedFrom.keySet());
        }
        for (Node node = needing; node != null && node != first; node = reachedFrom.get(node)) {
            needed.add(node);
        }
    }

    /** Follows a round of questions, after which the edges may change. */
    void forgetAnswers() {
        if (!needed.isEmpty()) {
            needed = new HashSet<>();
        }
    }

    private @Nullable Node findNeeded(Node first, Map<Node, Node> reachedFrom) {
        var open = new ArrayDeque<Node>();
        for (Node node = first; node != null; node = open.poll()) {
            // A helper whose source is detached has outlived it, or is about to close and raise the question again.
            if (needed.contains(node)
                    || (node.has(EFFECT) && !Attachment.of(node).isAttached())) {
                return node;
            }
            int count = node.has(EFFECT) ? 1 : node.readerEnd;
            for (int slot = 0; slot < count; slot++) {
                Node next = node.has(EFFECT) ? Attachment.of(node).node : node.reader(slot);
                if (next != null && next.has(EFFECT) && !next.has(MAY_LOOP)) {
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
        boolean anyHelper = found.stream().anyMatch(node -> node.has(EFFECT));
        for (Node node : found) {
            if (!anyHelper) {
                Observation.release(g, node);
            } else if (node.has(EFFECT)) {
                node.flags &= ~MAY_LOOP; // One that its source leaves open is an effect like any other.
                Attachment.of(node).cutOff(g);
            }
        }
    }

    private static boolean hasHelpers(Node node) {
        Attachment attachment = node.attachment();
        return attachment != null && !attachment.helpers().isEmpty();
    }
}
