package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.POLLING;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps a source attached to the outside world while its node is observed. Unattached, the node polls at each read. */
final class Attachment {
    final ValueNode node;

    /** The effects that the source started as it last attached. See {@link ObservedLoops}. */
    final List<EffectNode> helpers = new ArrayList<>();

    /** Whether the node depends on the target of a {@link SlicedPull}, which it does not evaluate. */
    boolean watchesOnly;

    /** Takes what to run on each change, and returns what detaches. */
    private final UnaryOperator<Runnable> source;

    /** The listener of the current attachment. Those of earlier ones are ignored, should the source still call them. */
    private @Nullable Listener listener;

    Attachment(ValueNode node, UnaryOperator<Runnable> source) {
        this.node = node;
        this.source = source;
    }

    static Attachment of(Node node) {
        return Objects.requireNonNull(node.attachment());
    }

    /** Follows a poll. If the source is not attached, the result serves this read only. */
    void polled(Graph g) {
        if (listener == null) {
            g.due |= Agenda.EXPIRY;
            if (node.has(OBSERVED)) {
                attachAfterRead(g);
            }
        }
    }

    void attachAfterRead(Graph g) {
        g.agenda.addTask(g, () -> {
            if (node.has(OBSERVED) && listener == null) {
                if (g.isProbed()) {
                    g.probes.tell(g, Probe.Event.OPENED, node, null);
                }
                attach(g);
            }
        });
    }

    private void attach(Graph g) {
        var attached = new Listener();
        listener = attached;
        helpers.removeIf(EffectNode::isClosed);
        g.loops.attaching = this;
        try {
            attached.detach = Objects.requireNonNull(
                    source.apply(attached),
                    () -> "The source of '" + node.name() + "' returned null. Return the action that detaches it.");
        } catch (Throwable failure) {
            listener = null;
            g.recovery.forget(g, node); // The next read polls, and tries again.
            throw failure;
        } finally {
            g.loops.attaching = null;
        }
        if (g.transaction != null) {
            g.transaction.afterRollback(() -> startOver(g, attached));
        }
        node.flags &= ~POLLING;
        attached.run(); // The value may have changed since it was polled.
    }

    /** Detaches and polls again, as what the source noted when it attached may have been undone. */
    private void startOver(Graph g, Listener attached) {
        if (listener == attached) {
            listener = null;
            node.flags |= POLLING;
            g.failures.add(g, Flush.runIsolated(g, attached.detach));
            Writes.invalidate(g, node);
        }
    }

    void detachAfterRead(Graph g) {
        if (listener != null) {
            g.agenda.addTask(g, listener.detach);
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
        g.agenda.afterTurn(g, () -> {
            if (node.has(OBSERVED) && listener == null) {
                Writes.invalidate(g, node);
            }
        });
    }

    private final class Listener implements Runnable {
        Runnable detach = () -> {};

        @Override
        public void run() {
            Graph g = Confinement.require(node, "change");
            if (listener != this) {
                return;
            }
            if (g.depth > 0) {
                g.agenda.addTask(g, this); // Reading the outside world, such as a layout's bounds, can make it fire.
                return;
            }
            if (g.transaction != null) {
                g.transaction.afterRollback(this); // A rollback cannot undo the outside world.
            }
            Writes.invalidate(g, node);
        }
    }
}
