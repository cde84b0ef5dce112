package dev.ripple.signals.collections;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hash trie of {@link Pair}s. Each level takes five bits of the hash. Below the last bit, a node is a plain
 * list of the pairs that collide.
 */
final class Trie {
    static final Trie EMPTY = new Trie(0, Chunk.NO_PARTS);

    private static final int BITS = 5;

    /** Which of the 32 branches are present. */
    private final int bitmap;
    /** Each is a pair or a trie. */
    private final Object[] branches;

    private Trie(int bitmap, Object[] branches) {
        this.bitmap = bitmap;
        this.branches = branches;
    }

    /** Builds a trie of pairs with different keys, in linear time. */
    static Trie of(Object[] pairs) {
        return of(pairs, 0);
    }

    private static Trie of(Object[] pairs, int shift) {
        if (shift >= Integer.SIZE) {
            return new Trie(0, pairs);
        }
        int bitmap = 0;
        for (Object pair : pairs) {
            bitmap |= bit(((Pair<?, ?>) pair).hash, shift);
        }
        int[] counts = new int[Integer.bitCount(bitmap)];
        for (Object pair : pairs) {
            counts[rank(bitmap, ((Pair<?, ?>) pair).hash, shift)]++;
        }
        Object[][] shares = new Object[counts.length][];
        Arrays.setAll(shares, index -> new Object[counts[index]]);
        for (Object pair : pairs) {
            int index = rank(bitmap, ((Pair<?, ?>) pair).hash, shift);
            shares[index][--counts[index]] = pair;
        }
        Object[] branches = new Object[shares.length];
        Arrays.setAll(
                branches, index -> shares[index].length == 1 ? shares[index][0] : of(shares[index], shift + BITS));
        return new Trie(bitmap, branches);
    }

    @Nullable Pair<?, ?> find(@Nullable Object key) {
        int hash = Pair.hashOf(key);
        Object at = this;
        for (int shift = 0; at instanceof Trie node; shift += BITS) {
            int index = node.indexOf(key, hash, shift);
            if (index < 0) {
                return null;
            }
            at = node.branches[index];
        }
        var pair = (Pair<?, ?>) at;
        return pair.hasKey(key, hash) ? pair : null;
    }

    /** Returns a trie with this pair, in place of any with its key. */
    Trie with(Pair<?, ?> pair) {
        return with(pair, 0);
    }

    /** Returns a trie without this pair, which it must have. */
    Trie without(Pair<?, ?> pair) {
        return without(pair, 0);
    }

    private Trie with(Pair<?, ?> pair, int shift) {
        Object key = pair.entry.getKey();
        int index = indexOf(key, pair.hash, shift);
        if (index < 0) {
            Object[] wider = Trees.replace(branches, ~index, ~index, new Object[] {pair});
            return new Trie(bitmap | bit(pair.hash, shift), wider);
        }
        if (branches[index] instanceof Trie below) {
            return withBranch(index, below.with(pair, shift + BITS));
        }
        var present = (Pair<?, ?>) branches[index];
        return withBranch(
                index,
                present.hasKey(key, pair.hash)
                        ? pair
                        : EMPTY.with(present, shift + BITS).with(pair, shift + BITS));
    }

    private Trie without(Pair<?, ?> pair, int shift) {
        int index = indexOf(pair.entry.getKey(), pair.hash, shift);
        if (branches[index] instanceof Trie below) {
            Trie rest = below.without(pair, shift + BITS);
            boolean lonePair = rest.branches.length == 1 && rest.branches[0] instanceof Pair;
            return withBranch(index, lonePair ? rest.branches[0] : rest);
        }
        return new Trie(bitmap & ~bit(pair.hash, shift), Trees.replace(branches, index, index + 1, Chunk.NO_PARTS));
    }

    private Trie withBranch(int index, Object branch) {
        Object[] copy = branches.clone();
        copy[index] = branch;
        return new Trie(bitmap, copy);
    }

    /** Returns the index of a key's branch, or the complement of where that would go. */
    private int indexOf(@Nullable Object key, int hash, int shift) {
        if (shift >= Integer.SIZE) {
            for (int index = 0; index < branches.length; index++) {
                if (((Pair<?, ?>) branches[index]).hasKey(key, hash)) {
                    return index;
                }
            }
            return ~branches.length;
        }
        int index = rank(bitmap, hash, shift);
        return (bitmap & bit(hash, shift)) == 0 ? ~index : index;
    }

    private static int rank(int bitmap, int hash, int shift) {
        return Integer.bitCount(bitmap & (bit(hash, shift) - 1));
    }

    private static int bit(int hash, int shift) {
        return 1 << ((hash >>> shift) & ((1 << BITS) - 1));
    }
}
