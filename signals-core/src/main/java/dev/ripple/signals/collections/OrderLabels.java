package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.Hunk;
import java.util.Arrays;

/**
 * Keeps one label of the {@link Slot}s in a tree rising along it. Labels are the only thing that a view changes in
 * place, so a view that finds itself back at an older state, after a rollback or a failure, calls {@link #labelAll}.
 */
enum OrderLabels {
    SOURCE,
    SORTED;

    private static final long SPACING = 1L << 30;
    /** Keeps the distance between any two labels within a long. */
    private static final long LIMIT = 1L << 61;

    /** Returns where a slot is in a tree, or where it belongs. */
    int positionOf(Chunk slots, Object slot) {
        long label = labelOf(slot);
        return slots.countLeading(other -> labelOf(other) < label);
    }

    /** Follows a change in a parallel list, with a new slot for each added item. */
    Chunk follow(Chunk slots, Diff diff, Object[] added) {
        if (diff.isSweeping()) {
            Chunk all = diff.applyTo(slots, added);
            labelAll(all.toArray());
            return all;
        }
        Chunk tree = slots;
        int at = 0;
        for (Hunk hunk : diff.hunks) {
            Object[] share = hunk.added() == added.length ? added : Arrays.copyOfRange(added, at, at + hunk.added());
            tree = Chunks.splice(tree, hunk.newFrom(), hunk.newFrom() + hunk.removed(), share);
            label(tree, hunk.newFrom(), hunk.newTo());
            at += share.length;
        }
        return tree;
    }

    void labelAll(Object[] slots) {
        spread(slots, 0, SPACING);
    }

    /**
     * Labels a range of new slots. If there is no room, it widens the range until the labels can be further apart than
     * they are many, which makes the cost logarithmic on average.
     */
    void label(Chunk slots, int newFrom, int newTo) {
        int from = newFrom;
        int to = newTo;
        while (from < to) {
            int count = to - from;
            long room = (count + 1) * SPACING;
            long low = from > 0 ? labelOf(slots.get(from - 1)) : to < slots.size ? labelOf(slots.get(to)) - room : 0;
            long high = to < slots.size ? labelOf(slots.get(to)) : low + room;
            long step = (high - low) / (count + 1);
            if (low < -LIMIT || high > LIMIT) {
                labelAll(slots.toArray());
                return;
            }
            if (step >= Math.min(count, SPACING)) {
                spread(slots.slice(from, to), low, step);
                return;
            }
            from = Math.max(0, from - count);
            to += Math.min(count, slots.size - to);
        }
    }

    private void spread(Object[] slots, long low, long step) {
        long label = low;
        for (Object slot : slots) {
            label += step;
            if (this == SOURCE) {
                ((Slot) slot).sourceLabel = label;
            } else {
                ((Slot) slot).sortedLabel = label;
            }
        }
    }

    private long labelOf(Object slot) {
        return this == SOURCE ? ((Slot) slot).sourceLabel : ((Slot) slot).sortedLabel;
    }
}
