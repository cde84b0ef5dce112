package dev.ripple.signals;

import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.HELPING;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Ends the loops in which sources keep each other observed. An effect that a source starts as it attaches, such as the
 * one with which a debounce follows its input, is its <i>helper</i>, and is needed only while the source is. If the
 * helper depends on the source, counting readers cannot tell that, so all that is upstream of a helper is flagged, and
 * a flagged node that loses a reader looks downstream for an effect of any other kind.
 */
final class Feedback {
    /** The source whose {@link Source#attach} is running. */
    @Nullable Attachment attaching;

    /** Until a helper depends on a source that has one too, there can be no loop. */
    private boolean possible;

    /** Makes a new effect a helper of the source that is attaching. */
    void enlist(EffectNode effect, Attachment source) {
        effect.flags |= HELPING;
        effect.extras().attachment = source;
        source.hasHelpers = true;
        possible |= source.node.has(HELPING);
    }

    /** Flags an observed node, and all that is upstream of it. */
    void spread(Node from) {
        var open = new ArrayDeque<Node>();
        for (Node node = from; node != null; node = open.poll()) {
            if (!node.has(HELPING)) {
                node.flags |= HELPING;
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

    /** Detaches the sources downstream of a node if no effect but their helpers depends on it. */
    void endIfUnneeded(Graph g, Node first) {
        if (!possible) {
            return;
        }
        var found = new LinkedHashSet<Node>();
        var open = new ArrayDeque<Node>();
        for (Node node = first; node != null; node = open.poll()) {
            Attachment helped = node.has(EFFECT) ? node.attachment() : null;
            if (helped != null && !helped.isAttached()) {
                return; // The helper has outlived its source, or is about to close and ask again.
            }
            if (helped != null && found.add(helped.node)) {
                open.add(helped.node);
            }
            for (int slot = 0; slot < node.readerEnd; slot++) {
                Node reader = node.reader(slot);
                if (reader != null && reader.has(EFFECT) && !reader.has(HELPING)) {
                    return;
                }
                if (reader != null && found.add(reader)) {
                    open.add(reader);
                }
            }
        }
        for (Node node : found) {
            if (node.has(EFFECT)) {
                node.flags &= ~HELPING; // One that its source leaves open is an effect like any other.
                Attachment.of(node).cutOff(g);
            }
        }
    }

    private static boolean hasHelpers(Node node) {
        Attachment attachment = node.attachment();
        return attachment != null && attachment.hasHelpers;
    }
}
