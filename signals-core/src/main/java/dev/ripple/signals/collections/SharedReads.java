package dev.ripple.signals.collections;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Equality;
import dev.ripple.signals.engine.Inspection;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The signals that a view's function reads for item after item, such as a search text. The view depends on them once,
 * and starts afresh when one changes, so an item that reads nothing else needs no computed.
 */
final class SharedReads {
    static final SharedReads NONE = new SharedReads(List.of());

    /** So many items from all over a list are unlikely to read the same by chance. */
    private static final int SAMPLES = 4;

    private static final int FEWEST_ITEMS = 16;

    private final List<NodeView> inputs;
    private final @Nullable Object[] firstOutcomes;
    /** Counts its runs, so a second means that an input has changed. */
    private final Signal<Integer> runs;

    private SharedReads(List<NodeView> inputs) {
        this.inputs = inputs;
        firstOutcomes = new Object[inputs.size()];
        runs = inputs.isEmpty() ? Signal.constant(1) : Signal.stateful(0, this::run);
        runs.named("ripple:shared inputs");
    }

    /**
     * Returns what a few cells of a list all read, if that is the same for each, and makes the running computed depend
     * on it. If the first cell reads just these signals again, that is enough.
     *
     * @param cellAt is called with rising indices, and no more often than it takes to tell
     */
    SharedReads renewed(int size, IntFunction<Object> cellAt) {
        if (size < FEWEST_ITEMS) {
            return NONE;
        }
        List<NodeView> found = ItemComputed.inputsOf(cellAt.apply(0));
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
        var shared = new SharedReads(found);
        shared.runs.get();
        return shared;
    }

    /** Tells whether a list that shares nothing so far has grown enough to look again. */
    boolean isWorthSeeking(int oldSize, int size) {
        return this == NONE && size >= FEWEST_ITEMS && Integer.highestOneBit(size) > oldSize;
    }

    /** Tells whether any has changed, and makes the running computed depend on the answer. */
    boolean haveChanged() {
        return runs.get() > 1;
    }

    /** Reads them all, so that the running computed's later reads of them leave {@link Extensions#readCount} alone. */
    void readAll() {
        for (int index = 0; index < inputs.size(); index++) {
            outcomeOf(index);
        }
    }

    /** Runs {@code block} once and untracked, and tells whether it read any other signal. */
    boolean areExceededBy(Runnable block) {
        if (this == NONE) {
            int reads = Extensions.readCount();
            Signals.runUntracked(block);
            return Extensions.readCount() != reads;
        }
        Object cell = ItemComputed.cellOf(
                () -> {
                    block.run();
                    return block;
                },
                this);
        ItemComputed.settle(cell);
        return cell != block;
    }

    /** Stops at an input that has changed, as those after it may be on a branch that is no longer taken. */
    private int run(int earlierRuns) {
        for (int index = 0; index < firstOutcomes.length; index++) {
            Object outcome = outcomeOf(index);
            if (earlierRuns == 0) {
                firstOutcomes[index] = outcome;
            } else if (!Equality.same(outcome, firstOutcomes[index])) {
                break;
            }
        }
        return earlierRuns + 1;
    }

    private @Nullable Object outcomeOf(int index) {
        try {
            return ((Signal<?>) Inspection.nodeOf(inputs.get(index))).get();
        } catch (Exception failure) {
            return failure; // It is for the view's function to meet.
        }
    }
}
