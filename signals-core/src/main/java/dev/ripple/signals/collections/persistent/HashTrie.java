package dev.ripple.signals.collections.persistent;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hash trie of {@link OrderedEntry}s. Each level takes five bits of the hash. Below the last bit, a node is a plain
 * list of the pairs that collide.
 */
final class HashTrie {
    static final HashTrie EMPTY = new HashTrie(0, Chunk.NO_PARTS);

    private static final int BITS = 5;

    /** Which of the 32 branches are present. */
    private final int bitmap;
    /** Each is a pair or a trie. */
    private final Object[] branches;

    private HashTrie(int bitmap, Object[] branches) {
        this.bitmap = bitmap;
        this.branches = branches;
    }

    /** Builds a trie of pairs with different keys, in linear time. */
    static HashTrie of(Object[] pairs) {
        return of(pairs, 0);
    }

    private static HashTrie of(Object[] pairs, int shift) {
        if (shift >= Integer.SIZE) {
            return new HashTrie(0, pairs);
        }
        int bitmap = 0;
        for (Object pair : pairs) {
            bitmap |= bit(((OrderedEntry<?, ?>) pair).hash, shift);
        }
        int[] counts = new int[Integer.bitCount(bitmap)];
        for (Object pair : pairs) {
            counts[rank(bitmap, ((OrderedEntry<?, ?>) pair).hash, shift)]++;
        }
        Object[][] shares = new Object[counts.length][];
        Arrays.setAll(shares, index -> new Object[counts[index]]);
        for (Object pair : pairs) {
            int index = rank(bitmap, ((OrderedEntry<?, ?>) pair).hash, shift);
            shares[index][--counts[index]] = pair;
        }
        Object[] branches = new Object[shares.length];
        Arrays.setAll(
                branches, index -> shares[index].length == 1 ? shares[index][0] : of(shares[index], shift + BITS));
        return new HashTrie(bitmap, branches);
    }

    @Nullable OrderedEntry<?, ?> find(@Nullable Object key) {
        int hash = OrderedEntry.hashOf(key);
        Object at = this;
        for (int shift = 0; at instanceof HashTrie node; shift += BITS) {
            int index = node.indexOf(key, hash, shift);
            if (index < 0) {
                return null;
            }
            at = node.branches[index];
        }
        var pair = (OrderedEntry<?, ?>) at;
        return pair.hasKey(key, hash) ? pair : null;
    }

    /** Returns a trie with this pair, in place of any with its key. */
    HashTrie with(OrderedEntry<?, ?> pair) {
        return with(pair, 0);
    }

    /** Returns a trie without this pair, which it must have. */
    HashTrie without(OrderedEntry<?, ?> pair) {
        return without(pair, 0);
    }

    private HashTrie with(OrderedEntry<?, ?> pair, int shift) {
        Object key = pair.entry.getKey();
        int index = indexOf(key, pair.hash, shift);
        if (index < 0) {
            Object[] wider = Chunks.replace(branches, ~index, ~index, new Object[] {pair});
            return new HashTrie(bitmap | bit(pair.hash, shift), wider);
        }
        if (branches[index] instanceof HashTrie below) {
            return withBranch(index, below.with(pair, shift + BITS));
        }
        var present = (OrderedEntry<?, ?>) branches[index];
        return withBranch(
                index,
                present.hasKey(key, pair.hash)
                        ? pair
                        : EMPTY.with(present, shift + BITS).with(pair, shift + BITS));
    }

    private HashTrie without(OrderedEntry<?, ?> pair, int shift) {
        int index = indexOf(pair.entry.getKey(), pair.hash, shift);
        if (branches[index] instanceof HashTrie below) {
            HashTrie rest = below.without(pair, shift + BITS);
            boolean lonePair = rest.branches.length == 1 && rest.branches[0] instanceof OrderedEntry;
            return withBranch(index, lonePair ? rest.branches[0] : rest);
        }
        return new HashTrie(
                bitmap & ~bit(pair.hash, shift), Chunks.replace(branches, index, index + 1, Chunk.NO_PARTS));
    }

    private HashTrie withBranch(int index, Object branch) {
        Object[] copy = branches.clone();
        copy[index] = branch;
        return new HashTrie(bitmap, copy);
    }

    /** Returns the index of a key's branch, or the complement of where that would go. */
    private int indexOf(@Nullable Object key, int hash, int shift) {
        if (shift >= Integer.SIZE) {
            for (int index = 0; index < branches.length; index++) {
                if (((OrderedEntry<?, ?>) branches[index]).hasKey(key, hash)) {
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
