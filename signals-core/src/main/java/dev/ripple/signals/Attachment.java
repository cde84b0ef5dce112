package dev.ripple.signals;

import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.WEAK;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Source} attached while its node is observed. */
final class Attachment {
    final Node node;

    /** The effects that the source started as it last attached. See {@link Feedback}. */
    private final List<EffectNode> helpers = new ArrayList<>();

    private final Source source;
    /** The listener of the current attachment. Those of earlier ones are ignored, should the source still call them. */
    private @Nullable Listener listener;

    Attachment(Node node, Source source) {
        this.node = node;
        this.source = source;
    }

    static Attachment of(Node node) {
        return Objects.requireNonNull(node.extras().attachment);
    }

    List<EffectNode> helpers() {
        return helpers;
    }

    void addHelper(EffectNode helper) {
        helpers.add(helper);
        helper.flags |= node.flags & WEAK;
    }

    /** Follows a poll of the unattached source. */
    void polled(Graph g) {
        g.chores.expire();
        if (node.has(OBSERVED)) {
            attachAfterRead(g);
        }
    }

    void attachAfterRead(Graph g) {
        g.chores.add(() -> {
            if (node.has(OBSERVED) && listener == null) {
                if (Probes.isOn(g)) {
                    Probes.opened(g, node);
                }
                attach(g);
            }
        });
    }

    private void attach(Graph g) {
        var attached = new Listener();
        listener = attached;
        helpers.removeIf(Effect::isClosed);
        g.feedback.attaching = this;
        try {
            attached.detach = Objects.requireNonNull(
                    source.attach(attached),
                    () -> "The source of '" + node + "' returned null. Return the action that detaches it.");
        } catch (Throwable failure) {
            listener = null;
            g.chores.forget(node); // The next read polls, and tries again.
            throw failure;
        } finally {
            g.feedback.attaching = null;
        }
        if (g.transaction != null) {
            g.transaction.afterRollback(() -> startOver(g, attached));
        }
        node.flags &= ~POLLING;
        attached.run(); // The value may have changed since it was polled.
    }

    /** What the source noted when it attached may have been undone. */
    private void startOver(Graph g, Listener attached) {
        if (listener == attached) {
            listener = null;
            node.flags |= POLLING;
            g.failures.add(g.runIsolated(attached.detach));
            Writes.invalidate(g, node);
        }
    }

    void detachAfterRead(Graph g) {
        if (listener != null) {
            g.chores.add(listener.detach);
            listener = null;
            node.flags |= POLLING;
        }
    }

    boolean isAttached() {
        return listener != null;
    }

    /** Detaches a source that only helpers observe. Should it still be observed when they have gone, it starts over. */
    void cutOff(Graph g) {
        detachAfterRead(g);
        Extensions.afterTurn(() -> {
            if (node.has(OBSERVED) && listener == null) {
                Writes.invalidate(g, node);
            }
        });
    }

    private final class Listener implements Runnable {
        Runnable detach = () -> {};

        @Override
        public void run() {
            Graph g = Threads.require(node, "change");
            if (listener != this) {
                return;
            }
            if (g.depth > 0) {
                g.chores.add(this); // Reading the outside world, such as a layout's bounds, can make it fire.
                return;
            }
            if (g.transaction != null) {
                g.transaction.afterRollback(this); // A rollback cannot undo the outside world.
            }
            Writes.invalidate(g, node);
        }
    }
}
