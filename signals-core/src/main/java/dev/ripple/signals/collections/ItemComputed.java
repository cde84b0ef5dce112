package dev.ripple.signals.collections;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A cell whose function read a signal, created an effect or failed, and which therefore needs a computed. Every other
 * cell is just its value.
 *
 * <p>Only running the function tells which it is, and it must not run twice. So a new computed runs it on item after
 * item until one touches the graph. All that the computed has read and owns then stems from that item, and it stays
 * that item's computed. The {@link SharedReads} are read beforehand, so reading them again is no touch.
 */
@SuppressWarnings("NullAway") // Items and results pass through as they are, null or not.
final class ItemComputed {
    private final Signal<Object> signal;
    private UnaryOperator<Object> function;
    private @Nullable Object item;
    /** The items to run through. Null once the first run has begun. */
    private Object @Nullable [] queue;

    private int position;
    private boolean failedAtFirst;
    private final int end;
    private final SharedReads shared;

    private ItemComputed(
            Object[] queue,
            int from,
            int to,
            UnaryOperator<Object> function,
            SharedReads shared,
            @Nullable Signal<?> keeper) {
        this.queue = queue;
        this.function = function;
        this.shared = shared;
        position = from;
        end = to;
        signal = Signal.computed(keeper == null ? this::run : () -> runInScope(keeper))
                .named("ripple:list row");
    }

    /**
     * Replaces each item of a range by its cell. For use inside a computed, which does not come to depend on anything.
     *
     * @param shared what the caller depends on, so that no cell has to
     * @param keeper the view to read before an item's effect runs again, or null if the function may create none
     */
    static void evaluate(
            Object[] items,
            int from,
            int to,
            UnaryOperator<Object> function,
            SharedReads shared,
            @Nullable Signal<?> keeper) {
        int position = from;
        while (position < to) {
            var live = new ItemComputed(items, position, to, function, shared, keeper);
            try {
                live.signal.peek();
            } catch (Exception failure) {
                live.failedAtFirst = true; // The computed keeps it for those who read the cell.
            } catch (Error interruption) {
                live.abandon();
                for (int done = 0; done < position; done++) {
                    release(items[done]);
                }
                throw interruption;
            }
            position = live.position;
            if (position < to) {
                items[position++] = live;
            }
        }
    }

    /** Returns the cell for one body, as {@link #evaluate} would. */
    static Object cellOf(Supplier<Object> body, SharedReads shared) {
        Object[] cell = new Object[1];
        evaluate(cell, 0, 1, ignored -> body.get(), shared, null);
        return cell[0];
    }

    /** Returns what a cell read, or nothing if its first run failed. */
    static List<NodeView> inputsOf(Object cell) {
        return cell instanceof ItemComputed live && !live.failedAtFirst
                ? live.signal.node().orElseThrow().inputs()
                : List.of();
    }

    /** Returns the value of a cell that is not to be followed any further, or throws its failure. */
    static Object settle(Object cell) {
        try {
            return cell instanceof ItemComputed live ? live.signal.peek() : cell;
        } finally {
            release(cell);
        }
    }

    /** Returns a cell's value, and makes the running computed depend on it. */
    static Object valueOf(Object cell) {
        return cell instanceof ItemComputed live ? live.signal.get() : cell;
    }

    /** Closes what a cell that is no longer needed has created. */
    static void release(@Nullable Object cell) {
        if (cell instanceof ItemComputed live) {
            Extensions.release(live.signal);
        }
    }

    /** The engine restarts an interrupted computed, but nothing would ever close what this one then creates. */
    private void abandon() {
        function = ignored -> null;
        queue = null;
        try {
            signal.get(); // A change to what the item read may be what cures the error.
        } catch (Error known) {
            // The caller throws it.
        }
        release(this);
    }

    private Object runInScope(Signal<?> keeper) {
        Object[] result = new Object[1];
        Scope.deferred(keeper, () -> result[0] = run());
        return result[0];
    }

    private Object run() {
        Object[] items = queue;
        if (items == null) {
            return function.apply(item);
        }
        queue = null;
        shared.readAll();
        int touches = Extensions.readCount();
        for (; position < end; position++) {
            item = items[position];
            Object result = function.apply(item);
            if (Extensions.readCount() != touches) {
                return result;
            }
            items[position] = result;
        }
        return null;
    }
}
