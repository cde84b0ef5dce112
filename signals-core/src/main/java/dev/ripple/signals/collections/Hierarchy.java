package dev.ripple.signals.collections;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Inspection;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A flat list seen as a tree, where each item names the key of its parent.
 *
 * <pre>{@code
 * var tree = Hierarchy.of(tasks, Task::id, Task::parentId);
 * var hours = tree.sumLong(task -> task.hours().get());
 * long total = hours.applyAsLong(project);
 * }</pre>
 *
 * <p>An edit costs work along the path from its item to the root. The functions may read signals. Items whose parents
 * form a ring are under no root, and a total of one fails with a {@code CycleException}.
 *
 * @param <E> the type of the items
 */
public final class Hierarchy<E> {
    private final Function<? super E, ?> key;
    private final ListSignal<E> roots;
    private final Function<Object, ListSignal<E>> childrenOf;

    /** The unfiltered children by their parent's key. Asking it first spares each leaf a view of its own. */
    private final Groups<@Nullable Object, E> byParent;

    private Hierarchy(
            Function<? super E, ?> key,
            Groups<@Nullable Object, E> byParent,
            ListSignal<E> roots,
            Function<Object, ListSignal<E>> childrenOf) {
        this.key = key;
        this.byParent = byParent;
        this.roots = roots;
        this.childrenOf = childrenOf;
    }

    /**
     * Returns the tree of a list's items. An item is a root if its parent's key is null, or if no item has that key, so
     * that an item never vanishes with its parent. Siblings keep the list's order.
     */
    public static <E, K> Hierarchy<E> of(
            ListSignal<E> items,
            Function<? super E, ? extends K> key,
            Function<? super E, ? extends @Nullable K> parentKey) {
        Groups<Object, E> byKey = items.groupBy(Objects.requireNonNull(key, "key"));
        Groups<@Nullable Object, E> byParent =
                items.<@Nullable Object>groupBy(Objects.requireNonNull(parentKey, "parentKey"));
        ListSignal<E> roots = items.filter(item -> {
            K parent = parentKey.apply(item);
            return parent == null || !byKey.containsKey(parent);
        });
        return new Hierarchy<>(key, byParent, roots, byParent::group);
    }

    /** Returns the items that have no parent. */
    public ListSignal<E> roots() {
        return roots;
    }

    /** Returns the items whose parent is this one. */
    public ListSignal<E> children(E item) {
        return childrenOf.apply(keyOf(item));
    }

    /** Returns the tree of the items that pass a test, with their ancestors. */
    public Hierarchy<E> filter(Predicate<? super E> test) {
        Objects.requireNonNull(test, "test");
        var shown = new PerParent<ListSignal<E>>((children, self) -> children.filter(item -> keeps(item, test, self)));
        return new Hierarchy<>(key, byParent, roots.filter(item -> keeps(item, test, shown)), shown.signals);
    }

    private boolean keeps(E item, Predicate<? super E> test, PerParent<ListSignal<E>> shown) {
        return test.test(item) || (isParent(item) && !shown.under(item).get().isEmpty());
    }

    /**
     * Returns a function that gives the sum of an amount over an item and all its descendants. Calling it reads signals, so
     * a computed, a binding or a column that does follows the total.
     */
    public ToDoubleFunction<E> sum(ToDoubleFunction<? super E> amount) {
        Objects.requireNonNull(amount, "amount");
        BiFunction<E, PerParent<DoubleSignal>, Double> total = (item, below) ->
                amount.applyAsDouble(item) + (isParent(item) ? below.under(item).getAsDouble() : 0);
        var below = new PerParent<DoubleSignal>((children, self) -> children.sum(item -> total.apply(item, self)));
        return item -> total.apply(item, below);
    }

    /** Returns a function that gives totals as {@link #sum} does, of a whole amount. */
    public ToLongFunction<E> sumLong(ToLongFunction<? super E> amount) {
        Objects.requireNonNull(amount, "amount");
        BiFunction<E, PerParent<LongSignal>, Long> total = (item, below) ->
                amount.applyAsLong(item) + (isParent(item) ? below.under(item).getAsLong() : 0);
        var below = new PerParent<LongSignal>((children, self) -> children.sumLong(item -> total.apply(item, self)));
        return item -> total.apply(item, below);
    }

    private boolean isParent(E item) {
        return byParent.containsKey(keyOf(item));
    }

    private Object keyOf(E item) {
        return Objects.requireNonNull(key.apply(item), () -> "The key of " + item + " is null, which means no parent.");
    }

    /** One signal for each item's children, which may be defined by those of the children's own. */
    private final class PerParent<S extends Signal<?>> {
        final Function<Object, S> signals;

        PerParent(BiFunction<ListSignal<E>, PerParent<S>, S> define) {
            signals = Signals.family(parent -> {
                S signal = define.apply(childrenOf.apply(parent), this);
                Hooks.allowUnwindingAt(Objects.requireNonNull(Inspection.nodeOf(signal, signal::node)));
                return signal;
            });
        }

        S under(E item) {
            return signals.apply(keyOf(item));
        }
    }
}
