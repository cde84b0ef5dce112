package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.OwnerHost;
import dev.ripple.signals.engine.ValueNode;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The computed for one item whose function read a signal, created an effect or failed.
 *
 * <p>A view keeps a <i>cell</i> for each item. That is one of these or, for any other item, just the function's result.
 * An {@link ItemEvaluator} finds out which.
 */
@SuppressWarnings("NullAway") // Items and results pass through as they are, null or not.
final class ItemComputed implements Supplier<Object>, OwnerHost.Hosted {
    final Signal<Object> signal = Signal.computed(this).named("ripple:list row");

    @Nullable Object item;

    private final @Nullable OwnerHost host;
    private UnaryOperator<Object> function;
    /** What makes the first run, which goes on until it meets an item that needs this computed. */
    private @Nullable ItemEvaluator evaluator;

    private boolean failedAtFirst;

    ItemComputed(ItemEvaluator evaluator, UnaryOperator<Object> function, @Nullable OwnerHost host) {
        this.evaluator = evaluator;
        this.function = function;
        this.host = host;
    }

    /** Returns a cell's value, and makes the running computed depend on it. */
    static Object valueOf(Object cell) {
        return cell instanceof ItemComputed computed ? computed.signal.get() : cell;
    }

    /** Returns what a cell read, or nothing if its first run failed. */
    static List<ValueNode> inputsOf(Object cell) {
        return cell instanceof ItemComputed computed && !computed.failedAtFirst
                ? Hooks.inputsOf(computed.node())
                : List.of();
    }

    /** Returns the value of a cell that is not to be followed any further, or throws its failure. */
    static Object settle(Object cell) {
        try {
            return cell instanceof ItemComputed computed ? computed.signal.peek() : cell;
        } finally {
            release(cell);
        }
    }

    /** Closes what a cell that is no longer needed has created. */
    static void release(@Nullable Object cell) {
        if (cell instanceof ItemComputed computed) {
            Hooks.release(computed.node());
        }
    }

    boolean ownsAnything() {
        return Hooks.ownsAnything(node());
    }

    /** Makes the first run, on which the running computed does not come to depend. Returns false if it failed. */
    boolean start() {
        try {
            signal.peek();
        } catch (Exception failure) {
            failedAtFirst = true; // The computed keeps the failure for those who read the cell.
        } catch (Error interruption) {
            disable();
            throw interruption;
        }
        return !failedAtFirst;
    }

    /** Keeps a computed that the engine will run again from creating anything, as no view would ever close that. */
    private void disable() {
        function = ignored -> null;
        evaluator = null;
        try {
            signal.get(); // A change to what the item read may be what cures the error.
        } catch (Error known) {
            // The caller throws it.
        }
        release(this);
    }

    @Override
    public Object get() {
        ItemEvaluator first = evaluator;
        evaluator = null;
        return first == null ? function.apply(item) : first.runInside(this);
    }

    @Override
    public @Nullable OwnerHost host() {
        return host;
    }

    private ValueNode node() {
        return (ValueNode) signal;
    }
}
