package dev.ripple.signals.collections;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A cell whose function read a signal, created an effect or failed, and which therefore needs a computed. Every other
 * cell is just its value.
 *
 * <p>Only running the function tells which it is, and it must not run twice. So a new computed runs it on item after
 * item until one touches the graph. All that the computed has read and owns then stems from that item, and it stays
 * that item's computed.
 */
@SuppressWarnings("NullAway") // Items and results pass through as they are, null or not.
final class Live {
    private final Signal<Object> signal;
    private UnaryOperator<Object> function;
    private @Nullable Object item;
    /** The items to run through. Null once the first run has begun. */
    private Object @Nullable [] queue;

    private int position;

    private Live(Object[] queue, int position, UnaryOperator<Object> function, @Nullable Signal<?> keeper) {
        this.queue = queue;
        this.position = position;
        this.function = function;
        signal = Signal.computed(keeper == null ? this::run : () -> runInScope(keeper))
                .named("a list's row");
    }

    /**
     * Replaces each item by its cell. For use inside a computed, which does not come to depend on anything.
     *
     * @param keeper the view to read before an item's effect runs again, or null if the function may create none
     */
    static void evaluate(Object[] items, UnaryOperator<Object> function, @Nullable Signal<?> keeper) {
        int position = 0;
        while (position < items.length) {
            var live = new Live(items, position, function, keeper);
            try {
                live.signal.peek();
            } catch (Exception failure) {
                // The computed keeps it for those who read the cell.
            } catch (Error interruption) {
                live.abandon();
                for (int done = 0; done < position; done++) {
                    release(items[done]);
                }
                throw interruption;
            }
            position = live.position;
            if (position < items.length) {
                items[position++] = live;
            }
        }
    }

    /** Returns a cell's value, and makes the running computed depend on it. */
    static Object valueOf(Object cell) {
        return cell instanceof Live live ? live.signal.get() : cell;
    }

    /** Closes what a cell that is no longer needed has created. */
    static void release(@Nullable Object cell) {
        if (cell instanceof Live live) {
            Signals.release(live.signal);
        }
    }

    /** The engine restarts an interrupted computed, but nothing would ever close what this one then creates. */
    private void abandon() {
        function = ignored -> null;
        queue = null;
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
        int touches = Signals.readCount();
        for (; position < items.length; position++) {
            item = items[position];
            Object result = function.apply(item);
            if (Signals.readCount() != touches) {
                return result;
            }
            items[position] = result;
        }
        return null;
    }
}
