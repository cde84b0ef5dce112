package dev.ripple.signals.collections.persistent;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hash trie of {@link OrderedEntry}s. Each level takes five bits of the hash. Below the last bit, a node is a plain
 * list of the entries that collide.
 */
final class HashTrie {
    static final HashTrie EMPTY = new HashTrie(0, Chunk.NO_PARTS);

    private static final int BITS = 5;

    /** A trie of so many entries is built with no pause. */
    private static final int FEW = 2048;

    /** Which of the 32 branches are present. */
    private final int bitmap;
    /** Each is an entry or a trie. */
    private final Object[] branches;

    private HashTrie(int bitmap, Object[] branches) {
        this.bitmap = bitmap;
        this.branches = branches;
    }

    /** Builds a trie of entries with different keys, in linear time. */
    static HashTrie of(Object[] entries, Progress progress) {
        return of(entries, 0, progress);
    }

    private static HashTrie of(Object[] entries, int shift, Progress progress) {
        if (shift >= Integer.SIZE) {
            return new HashTrie(0, entries);
        }
        int[] counts = progress.step(() -> new int[1 << BITS]);
        progress.loop(entries.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                counts[digit(((OrderedEntry<?, ?>) entries[index]).hash, shift)]++;
            }
        });
        Object[][] shares = progress.step(() -> new Object[counts.length][]);
        progress.loop(entries.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                int digit = digit(((OrderedEntry<?, ?>) entries[index]).hash, shift);
                shares[digit] = shares[digit] == null ? new Object[counts[digit]] : shares[digit];
                shares[digit][--counts[digit]] = entries[index];
            }
        });
        return progress.step(() -> {
            int bitmap = 0;
            List<Object> branches = new ArrayList<>();
            for (int digit = 0; digit < shares.length; digit++) {
                Object[] share = shares[digit];
                if (share != null) {
                    bitmap |= 1 << digit;
                    branches.add(
                            share.length == 1
                                    ? share[0]
                                    : progress.step(() ->
                                            of(share, shift + BITS, share.length > FEW ? progress : Progress.NONE)));
                }
            }
            return new HashTrie(bitmap, branches.toArray());
        });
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
        var ordered = (OrderedEntry<?, ?>) at;
        return ordered.hasKey(key, hash) ? ordered : null;
    }

    /** Returns a trie with this entry, in place of any with its key. */
    HashTrie with(OrderedEntry<?, ?> ordered) {
        return with(ordered, 0);
    }

    /** Returns a trie without this entry, which it must have. */
    HashTrie without(OrderedEntry<?, ?> ordered) {
        return without(ordered, 0);
    }

    private HashTrie with(OrderedEntry<?, ?> ordered, int shift) {
        Object key = ordered.entry.getKey();
        int index = indexOf(key, ordered.hash, shift);
        if (index < 0) {
            Object[] wider = Chunks.replace(branches, ~index, ~index, new Object[] {ordered});
            return new HashTrie(bitmap | bit(ordered.hash, shift), wider);
        }
        if (branches[index] instanceof HashTrie below) {
            return withBranch(index, below.with(ordered, shift + BITS));
        }
        var present = (OrderedEntry<?, ?>) branches[index];
        return withBranch(
                index,
                present.hasKey(key, ordered.hash)
                        ? ordered
                        : EMPTY.with(present, shift + BITS).with(ordered, shift + BITS));
    }

    private HashTrie without(OrderedEntry<?, ?> ordered, int shift) {
        int index = indexOf(ordered.entry.getKey(), ordered.hash, shift);
        if (branches[index] instanceof HashTrie below) {
            HashTrie rest = below.without(ordered, shift + BITS);
            boolean loneEntry = rest.branches.length == 1 && rest.branches[0] instanceof OrderedEntry;
            return withBranch(index, loneEntry ? rest.branches[0] : rest);
        }
        return new HashTrie(
                bitmap & ~bit(ordered.hash, shift), Chunks.replace(branches, index, index + 1, Chunk.NO_PARTS));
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
        return 1 << digit(hash, shift);
    }

    private static int digit(int hash, int shift) {
        return (hash >>> shift) & ((1 << BITS) - 1);
    }
}
