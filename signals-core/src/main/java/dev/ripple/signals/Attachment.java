package dev.ripple.signals;

import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.POLLING;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Source} attached while its node is observed. */
final class Attachment {
    private final Node node;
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

    /** Follows a poll of the unattached source. */
    void polled(Graph g) {
        g.chores.expire();
        if (node.has(OBSERVED)) {
            attachAfterRead(g);
        }
    }

    void attachAfterRead(Graph g) {
        g.chores.add(() -> {
            if (g.transaction != null) {
                // What a source notes when it attaches would be beyond the reach of a rollback.
                Signals.afterTurn(() -> attachAfterRead(g));
            } else if (node.has(OBSERVED) && listener == null) {
                if (Probes.isOn(g)) {
                    Probes.opened(g, node);
                }
                attach();
            }
        });
    }

    private void attach() {
        var attached = new Listener();
        listener = attached;
        try {
            attached.detach = Objects.requireNonNull(
                    source.attach(attached),
                    () -> "The source of '" + node + "' returned null. Return the action that detaches it.");
        } catch (Throwable failure) {
            listener = null;
            throw failure;
        }
        node.flags &= ~POLLING;
        attached.run(); // The value may have changed since it was polled.
    }

    void detachAfterRead(Graph g) {
        if (listener != null) {
            g.chores.add(listener.detach);
            listener = null;
            node.flags |= POLLING;
        }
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
