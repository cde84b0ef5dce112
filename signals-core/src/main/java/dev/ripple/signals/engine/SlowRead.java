package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.OBSERVED;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The rare half of a read: joining a graph, and tracking an input that the reader's last run did not predict.
 *
 * <p>It is called through a handle that is not final, which the JIT compiler cannot inline. Inlined, it would make
 * {@link Pull#read} too big to be inlined in turn, and every read in a user's code would pay for a call.
 */
final class SlowRead {
    @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
    private static MethodHandle track;

    static {
        try {
            track = MethodHandles.lookup()
                    .findStatic(SlowRead.class, "track", MethodType.methodType(boolean.class, ValueNode.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("SlowRead.track is missing", e);
        }
    }

    private SlowRead() {}

    /** Returns false if the read claims nothing, and the value is ready. */
    static boolean take(ValueNode node) {
        try {
            return (boolean) track.invokeExact(node);
        } catch (Throwable failure) {
            throw Failures.rethrow(failure);
        }
    }

    static boolean track(ValueNode node) {
        Graph g = node.graph.thread == Thread.currentThread() ? node.graph : Confinement.joinToRead(node);
        Node reader = g == null ? null : g.reader;
        // An effect that has closed itself has neither flag, and records nothing more.
        if (g != null && reader != null && reader.has(FORMULA | OBSERVED)) {
            if (node.has(FORMULA)) {
                Mark.catchUp(g, reader);
            }
            int cursor = g.cursor;
            if (cursor >= 0) {
                Edges.track(g, reader, node);
            }
            if (cursor < 0 || g.cursor != cursor) {
                g.contacts++;
                g.claims.noteNewRead(reader);
            }
        }
        return g != null;
    }
}
