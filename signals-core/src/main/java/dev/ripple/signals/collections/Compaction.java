package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a tree of cells into a tree of their values. It drops the items that a filter leaves out, and emptied nodes. */
final class Compaction implements TreeFold {
    /** The cell of an item that a filter leaves out. */
    static final Object LEFT_OUT = new Object();

    /** The last tree, whose memos are true of it even after a rollback. */
    private Chunk last = Chunk.EMPTY;

    /** Returns the tree of values, and makes the running computed depend on it. */
    Chunk of(Chunk cells) {
        followPath(last, cells);
        last = cells;
        return Chunks.asRoot((Chunk) resultOf(cells, Chunk.EMPTY));
    }

    /** Gives memos to the nodes that a single edit has copied, from their originals', without a look at their siblings. */
    private void followPath(Chunk old, Chunk now) {
        if (now.memo != null || now.height != old.height || !(old.memo instanceof Chunk packed)) {
            return;
        }
        if (now.height == 0) {
            if (!gainsComputed(old, now)) {
                Chunk leaf = pack(now.parts.clone(), 0);
                now.memo = firstDifference(packed, leaf, 0) < 0 ? packed : leaf;
            }
            return;
        }
        int index = now.parts.length == old.parts.length ? firstDifference(old, now, 0) : -1;
        if (index >= 0 && firstDifference(old, now, index + 1) < 0) {
            followPath(old.child(index), now.child(index));
            if (memoOf(now.child(index)) instanceof Chunk child) {
                if (child == old.child(index).memo) {
                    now.memo = packed;
                } else if (child.size > 0 && packed.parts.length == old.parts.length) {
                    now.memo = packed.withChild(index, child);
                }
            }
        }
    }

    /** Looks only at the cells that a leaf does not share with its original, as each look is likely to miss the cache. */
    private static boolean gainsComputed(Chunk old, Chunk now) {
        int growth = now.parts.length - old.parts.length;
        for (int index = Chunk.endOfSharedParts(old, now, 0); index < now.parts.length; index++) {
            boolean shared = index >= growth && now.parts[index] == old.parts[index - growth];
            if (!shared && now.parts[index] instanceof ItemComputed) {
                return true;
            }
        }
        return false;
    }

    /** Returns where the parts of two nodes first differ from an index on, or -1. */
    private static int firstDifference(Chunk a, Chunk b, int from) {
        int index = Chunk.endOfSharedParts(a, b, from);
        return index == a.parts.length && index == b.parts.length ? -1 : index;
    }

    @Override
    public Supplier<Object> body(Chunk node) {
        return () -> pack(TreeFold.inputs(node), node.height);
    }

    @Override
    public @Nullable Object plainResult(Chunk node) {
        Object[] values = new Object[node.parts.length];
        for (int index = 0; index < values.length; index++) {
            Object cell = TreeFold.cellAt(node, index);
            if (cell instanceof ItemComputed) {
                return null;
            }
            values[index] = cell;
        }
        return pack(values, node.height);
    }

    private static Chunk pack(Object[] parts, int height) {
        Object gap = height == 0 ? LEFT_OUT : Chunk.EMPTY;
        int count = 0;
        for (int index = 0; index < parts.length; index++) {
            if (parts[index] != gap && count++ < index) {
                parts[count - 1] = parts[index];
            }
        }
        return count == 0
                ? Chunk.EMPTY
                : Chunk.node(count == parts.length ? parts : Arrays.copyOf(parts, count), height);
    }
}
