package dev.ripple.signals.collections.persistent;

import java.util.Arrays;

/** Builds and edits trees of {@link Chunk}s, and keeps them balanced. */
public final class Chunks {
    public static final int WIDEST = 32;
    private static final int NARROWEST = WIDEST / 4;

    private Chunks() {}

    /** Builds a tree in linear time. It takes over the array. */
    public static Chunk of(Object[] items) {
        return asRoot(Chunk.leaf(items));
    }

    public static Chunk insert(Chunk tree, int position, Object item) {
        return splice(tree, position, position, new Object[] {item});
    }

    public static Chunk remove(Chunk tree, int position) {
        return splice(tree, position, position + 1, Chunk.NO_PARTS);
    }

    /** Returns a tree that has {@code items} in place of a range. */
    public static Chunk splice(Chunk tree, int from, int to, Object[] items) {
        return asRoot(edit(tree, from, to, items));
    }

    /** Joins two trees and shares all but their roots. */
    public static Chunk concat(Chunk left, Chunk right) {
        int height = Math.max(left.height, right.height);
        return asRoot(join(left.raisedTo(height), right.raisedTo(height)));
    }

    /** Adds levels above a node that is too wide, and takes away those that have one child. */
    public static Chunk asRoot(Chunk node) {
        Chunk root = node;
        while (root.parts.length > WIDEST) {
            root = Chunk.node(split(root), root.height + 1);
        }
        while (root.height > 0 && root.parts.length == 1) {
            root = root.child(0);
        }
        return root.size == 0 ? Chunk.EMPTY : root;
    }

    /** Returns a node of the same height and of any width, which its parent has to put right. */
    private static Chunk edit(Chunk node, int from, int to, Object[] items) {
        if (node.height == 0) {
            return Chunk.leaf(replace(node.parts, from, to, items));
        }
        int first = node.childAt(from);
        int last = to > node.start(first + 1) ? node.childAt(to - 1) : first;
        int start = node.start(first);
        Chunk edited = edit(node.child(first), from - start, Math.min(to, node.start(first + 1)) - start, items);
        if (last > first) {
            edited = join(edited, edit(node.child(last), 0, to - node.start(last), Chunk.NO_PARTS));
        } else if (edited.parts.length >= NARROWEST && edited.parts.length <= WIDEST) {
            return node.withChild(first, edited);
        }
        if (edited.parts.length < NARROWEST && first > 0) {
            edited = join(node.child(--first), edited);
        } else if (edited.parts.length < NARROWEST && last + 1 < node.parts.length) {
            edited = join(edited, node.child(++last));
        }
        return Chunk.node(replace(node.parts, first, last + 1, split(edited)), node.height);
    }

    private static Chunk join(Chunk left, Chunk right) {
        return Chunk.node(replace(right.parts, 0, 0, left.parts), left.height);
    }

    /** Cuts a node into as few even pieces as fit. */
    private static Object[] split(Chunk node) {
        long width = node.parts.length;
        Object[] pieces = new Object[(int) ((width + WIDEST - 1) / WIDEST)];
        for (int i = 0; i < pieces.length; i++) {
            int from = (int) (width * i / pieces.length);
            int to = (int) (width * (i + 1) / pieces.length);
            pieces[i] = Chunk.node(Arrays.copyOfRange(node.parts, from, to), node.height);
        }
        return pieces;
    }

    /** Returns a copy of an array with {@code added} in place of a range. */
    public static Object[] replace(Object[] parts, int from, int to, Object[] added) {
        Object[] result = Arrays.copyOf(parts, parts.length - (to - from) + added.length);
        Chunk.copy(added, 0, result, from, added.length);
        if (result.length != parts.length) {
            Chunk.copy(parts, to, result, from + added.length, parts.length - to);
        }
        return result;
    }
}
