package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.engine.SlicedPull;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Combines a tree's cells node by node, and keeps each node's result as its memo. A new version costs only its new nodes. A node above
 * a {@link ItemComputed} cell becomes a computed itself, so a change in one row reaches the root through one computed a level,
 * each with few inputs.
 */
@FunctionalInterface
interface TreeFold {
    /** Returns what works out a node's result. It may read signals, and is then called again when they change. */
    Supplier<Object> body(Chunk node);

    /** Returns the result for a tree, and makes the running computed depend on it. */
    default Object resultOf(Chunk tree, Object ifEmpty) {
        return tree.size == 0 ? ifEmpty : ItemComputed.valueOf(memoOf(tree));
    }

    /** Returns a node's result if that can be had without reading a signal, which spares it a computed, or else null. */
    default @Nullable Object plainResult(Chunk node) {
        return null;
    }

    /** Tells whether a slice of time may end while memos are being made. */
    default boolean mayPause() {
        return true;
    }

    /** Returns a node's result or the {@link ItemComputed} cell for it. */
    default Object memoOf(Chunk node) {
        Object memo = node.memo;
        if (memo == null) {
            for (int index = 0; node.height > 0 && index < node.parts.length; index++) {
                if (node.child(index).memo == null) {
                    memoOf(node.child(index));
                    if (mayPause()) {
                        SlicedPull.pause(); // The memos keep the finished work.
                    }
                }
            }
            memo = plainResult(node);
            node.memo = memo = memo != null ? memo : ItemEvaluator.cellOf(body(node), SharedReads.NONE);
        }
        return memo;
    }

    /** Returns a leaf's cell, or a branch's child's memo. Either is a {@link ItemComputed} or a value. */
    @SuppressWarnings("NullAway") // Children get their memos first.
    static Object cellAt(Chunk node, int index) {
        return node.height == 0 ? node.parts[index] : node.child(index).memo;
    }

    /** Returns the values of a leaf's cells, or the results of a branch's children. */
    static Object[] inputs(Chunk node) {
        Object[] values = new Object[node.parts.length];
        @Nullable Exception firstFailure = null;
        for (int index = 0; index < values.length; index++) {
            try {
                values[index] = ItemComputed.valueOf(cellAt(node, index));
            } catch (Exception failure) {
                // Reading on keeps the other rows observed, and so keeps their scopes open.
                firstFailure = firstFailure == null ? failure : firstFailure;
            }
        }
        if (firstFailure != null) {
            throw Failures.rethrow(firstFailure);
        }
        return values;
    }
}
