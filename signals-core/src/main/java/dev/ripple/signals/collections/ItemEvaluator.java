package dev.ripple.signals.collections;

import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.OwnerHost;
import dev.ripple.signals.engine.SlicedPull;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the items of an array by their {@linkplain ItemComputed cells}.
 *
 * <p>Only running the function tells whether an item needs a computed, and the function must not run twice. So a new
 * computed runs it on item after item, until one reads a signal or creates something. All that the computed then reads
 * and owns stems from that item, so it becomes that item's cell. The {@link SharedReads} are read first, so that they do
 * not count.
 */
@SuppressWarnings("NullAway") // Items and results pass through as they are, null or not.
final class ItemEvaluator {
    private final Object[] cells;
    private final UnaryOperator<Object> function;
    private final SharedReads shared;
    private final @Nullable OwnerHost host;
    /** Tells which indices have their cells already. Null if none has. */
    private final @Nullable IntPredicate done;

    private int position;
    private boolean needsComputed;
    private boolean watchesTime;

    /** Makes an evaluator whose function may create effects if it has a {@code host}. */
    ItemEvaluator(
            Object[] cells,
            UnaryOperator<Object> function,
            SharedReads shared,
            @Nullable OwnerHost host,
            @Nullable IntPredicate done) {
        this.cells = cells;
        this.function = function;
        this.shared = shared;
        this.host = host;
        this.done = done;
    }

    /** Returns the cell for one body. The running computed does not come to depend on anything. */
    static Object cellOf(Supplier<Object> body, SharedReads shared) {
        var evaluator = new ItemEvaluator(new Object[1], ignored -> body.get(), shared, null, null);
        evaluator.runOneComputed();
        return evaluator.cells[0];
    }

    /** Evaluates all items, or those that are left after a pause. */
    void run(ViewUpdate<?> update) {
        watchesTime = update.mayPause();
        while (position < cells.length) {
            ItemComputed cell = runOneComputed();
            update.opened(cell);
            if (watchesTime) {
                SlicedPull.pause();
                watchesTime = cell != null; // Else the time was up, but this slice cannot end here.
            }
        }
    }

    /** Returns the computed if it became a cell. */
    private @Nullable ItemComputed runOneComputed() {
        var computed = new ItemComputed(this, function, host);
        needsComputed = false;
        if (computed.start() && !needsComputed) {
            return null;
        }
        cells[position++] = computed;
        return computed;
    }

    /** Is the first run of a computed. Returns the result for the item that needs it, if there is one. */
    Object runInside(ItemComputed computed) {
        shared.readAll();
        int reads = Hooks.readCount();
        while (position < cells.length) {
            if (done == null || !done.test(position)) {
                computed.item = cells[position];
                Object result = function.apply(computed.item);
                if (Hooks.readCount() != reads) {
                    needsComputed = true;
                    return result;
                }
                cells[position] = result;
            }
            position++;
            if (watchesTime && SlicedPull.isTimeUp()) {
                break;
            }
        }
        return null;
    }
}
