package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.Hunk;
import dev.ripple.signals.collections.persistent.Progress;
import java.util.Arrays;

/**
 * Gives the {@link Slot}s of a tree labels that rise along it, so that a binary search finds a slot.
 * Labels are the only thing that a view changes in
 * place, so a view that finds itself back at an older state, after a rollback or a failure, calls {@link #labelAll}.
 */
enum OrderLabels {
    SOURCE,
    SORTED;

    private static final int HUNKS_PER_BLOCK = 32;
    private static final long SPACING = 1L << 30;
    /** Keeps the distance between any two labels within a long. */
    private static final long LIMIT = 1L << 61;

    /** Returns where a slot is in a tree, or where it belongs. */
    int positionOf(Chunk slots, Object slot) {
        long label = labelOf(slot);
        return slots.countLeading(other -> labelOf(other) < label);
    }

    /** Follows a change in a parallel list, with a new slot for each added item. */
    Chunk follow(Chunk slots, Diff diff, Object[] added, Progress progress) {
        if (diff.isSweeping()) {
            Chunk all = diff.applyTo(slots, added, progress);
            labelAll(progress.step(all::toArray), progress);
            return all;
        }
        Editing editing = progress.step(() -> new Editing(slots));
        progress.loop(diff.hunks.size(), HUNKS_PER_BLOCK, (from, to) -> {
            for (int index = from; index < to; index++) {
                Hunk hunk = diff.hunks.get(index);
                Object[] share = hunk.added() == added.length
                        ? added
                        : Arrays.copyOfRange(added, editing.placed, editing.placed + hunk.added());
                boolean oneForOne = hunk.removed() == 1 && hunk.added() == 1;
                if (oneForOne) {
                    setLabel(share[0], labelOf(editing.slots.get(hunk.newFrom())));
                }
                editing.slots = Chunks.splice(editing.slots, hunk.newFrom(), hunk.newFrom() + hunk.removed(), share);
                editing.placed += share.length;
                if (!oneForOne) {
                    label(editing.slots, hunk.newFrom(), hunk.newTo());
                }
            }
        });
        return editing.slots;
    }

    void labelAll(Object[] slots, Progress progress) {
        progress.loop(slots.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                labelByIndex(slots, index);
            }
        });
    }

    /** Labels one of all the slots, in a loop that labels each. */
    void labelByIndex(Object[] slots, int index) {
        setLabel(slots[index], (index + 1) * SPACING);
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
                labelAll(slots.toArray(), Progress.NONE);
                return;
            }
            if (step >= Math.min(count, SPACING)) {
                Object[] range = slots.slice(from, to);
                for (int index = 0; index < count; index++) {
                    setLabel(range[index], low + (index + 1) * step);
                }
                return;
            }
            from = Math.max(0, from - count);
            to += Math.min(count, slots.size - to);
        }
    }

    private void setLabel(Object slot, long label) {
        if (this == SOURCE) {
            ((Slot) slot).sourceLabel = label;
        } else {
            ((Slot) slot).sortedLabel = label;
        }
    }

    private long labelOf(Object slot) {
        return this == SOURCE ? ((Slot) slot).sourceLabel : ((Slot) slot).sortedLabel;
    }

    /** A tree that is being edited hunk by hunk, and how many of the new slots it has. */
    private static final class Editing {
        Chunk slots;
        int placed;

        Editing(Chunk slots) {
            this.slots = slots;
        }
    }
}
