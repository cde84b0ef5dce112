package dev.ripple.signals;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The rare half of a read: joining a graph, and tracking an input that the reader's last run did not predict.
 *
 * <p>It is called through a handle that is not final, which the JIT compiler cannot inline. Inlined, it would make
 * {@link Node#read} too big to be inlined in turn, and every read in a user's code would pay for a call.
 */
final class Detour {
    @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
    private static MethodHandle track;

    static {
        try {
            track = MethodHandles.lookup()
                    .findStatic(Detour.class, "track", MethodType.methodType(boolean.class, Node.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Detour.track is missing", e);
        }
    }

    private Detour() {}

    /** Returns false if the read claims nothing, and the value is ready. */
    static boolean take(Node node) {
        try {
            return (boolean) track.invokeExact(node);
        } catch (Throwable failure) {
            throw Failures.rethrow(failure);
        }
    }

    static boolean track(Node node) {
        Graph g = node.graph.thread == Thread.currentThread() ? node.graph : Threads.joinToRead(node);
        Node reader = g == null ? null : g.reader;
        if (g != null && reader != null) {
            if (node.has(Flags.FORMULA)) {
                Push.catchUp(g, reader);
            }
            int cursor = reader.cursor;
            if (cursor >= 0) {
                Edges.track(g, reader, node);
            }
            if (cursor < 0 || reader.cursor != cursor) {
                g.contacts++;
                g.claims.rewirings += reader.checkedAt > 0 && reader.has(Flags.FORMULA) ? 1 : 0;
            }
        }
        return g != null;
    }
}
