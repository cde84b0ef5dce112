package dev.ripple.signals.collections;

import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.SlicedPull;
import dev.ripple.signals.engine.ValueNode;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The signals that a view's function reads for item after item, such as a search text. The view depends on them once,
 * and starts afresh when one changes, so an item that reads nothing else needs no computed.
 */
final class SharedReads {
    static final SharedReads NONE = new SharedReads(List.of());

    /** So many items from all over a list are unlikely to read the same by chance. */
    private static final int SAMPLES = 4;

    private static final int FEWEST_ITEMS = 16;

    private final List<ValueNode> inputs;
    private final long[] versions;

    private SharedReads(List<ValueNode> inputs) {
        this.inputs = inputs;
        versions = inputs.stream().mapToLong(Hooks::versionOf).toArray();
    }

    /**
     * Returns what a few cells of a list all read, if that is the same for each. If the first cell reads just these
     * signals again, that is enough.
     *
     * @param cellAt is called at most once for an index, and no more often than it takes to tell
     */
    SharedReads renewed(int size, IntFunction<Object> cellAt) {
        if (size < FEWEST_ITEMS) {
            return NONE;
        }
        List<ValueNode> found = ItemComputed.inputsOf(cellAt.apply(0));
        if (found.isEmpty()) {
            return NONE;
        }
        int samples = found.equals(inputs) ? 1 : SAMPLES;
        for (int sample = 1; sample < samples; sample++) {
            int index = (int) ((size - 1L) * sample / (SAMPLES - 1));
            if (!found.equals(ItemComputed.inputsOf(cellAt.apply(index)))) {
                return NONE;
            }
        }
        Signals.runUntracked(() -> found.forEach(SharedReads::read));
        return new SharedReads(found);
    }

    /** Tells whether a list that shares nothing so far has grown enough to look again. */
    boolean isWorthSeeking(int oldSize, int size) {
        return this == NONE && size >= FEWEST_ITEMS && Integer.highestOneBit(size) > oldSize;
    }

    /**
     * Tells whether any has changed, and makes the running computed depend on the answer. It stops at the first, as those
     * after it may be on a branch that is no longer taken.
     */
    boolean haveChanged() {
        for (int index = 0; index < versions.length; index++) {
            read(inputs.get(index));
            if (Hooks.versionOf(inputs.get(index)) != versions[index]) {
                return true;
            }
        }
        return false;
    }

    /** Makes the running computed depend on them all. Its later reads of them leave {@link Hooks#readCount} alone. */
    void readAll() {
        for (int index = 0; index < versions.length; index++) {
            read(inputs.get(index));
        }
    }

    /** Runs {@code block} untracked and with no pause, and tells whether it read any other signal. */
    boolean areExceededBy(Runnable block) {
        if (this == NONE && !SlicedPull.isSlicing()) {
            int reads = Hooks.readCount();
            Signals.runUntracked(block);
            return Hooks.readCount() != reads;
        }
        Object cell = ItemEvaluator.cellOf(
                () -> {
                    block.run();
                    return block;
                },
                this);
        ItemComputed.settle(cell);
        return cell != block;
    }

    private static void read(ValueNode input) {
        try {
            Pull.read(input);
        } catch (Exception failure) {
            // The view's function meets the failure when it reads the signal.
        }
    }
}
