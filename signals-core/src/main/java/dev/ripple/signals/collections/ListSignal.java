package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list that changes over time, and whose views do work in step with the change, not with the list.
 *
 * <pre>{@code
 * var shown = people.filter(person -> person.name().get().startsWith(prefix.get())).sortedBy(Person::born);
 * }</pre>
 *
 * <p>Its value is an immutable list that is cheap to keep. Views are computeds: lazy, pure and free of glitches. The
 * functions that they are given may read signals, and run again only for the items concerned. While one fails for any
 * item, the view fails.
 *
 * @param <E> the type of the items, which may be null
 */
public interface ListSignal<E extends @Nullable Object> extends Signal<List<E>> {
    /**
     * Returns a list that is kept equal to what {@code body} returns. An item that is equal, as plain data, to one
     * of the last result's counts as that item. Returning another ListSignal's value, as in a switch between two, copies nothing.
     */
    static <E extends @Nullable Object> ListSignal<E> computed(Supplier<? extends Collection<? extends E>> body) {
        Objects.requireNonNull(body, "body");
        return new ListFacade<>(Signal.<List<E>>stateful(
                PersistentList.empty(),
                old -> PersistentList.<E>from(old)
                        .replacedBy(Objects.requireNonNull(
                                body.get(), "A computed list cannot be null. Return List.of()."))));
    }

    /**
     * Returns a list of {@code mapper}'s result for each item. A result is kept wherever its item moves. The mapper runs
     * in a scope of the item's own and may create effects, which start after the read. The scope closes when the item
     * leaves, when a signal that the mapper read changes, or when the view loses its last observer.
     */
    default <R extends @Nullable Object> ListSignal<R> mapEach(Function<? super E, ? extends R> mapper) {
        return Views.<E, R>mapEach(this, Objects.requireNonNull(mapper, "mapper"))
                .named("map");
    }

    /**
     * Maps as {@link #mapEach} does, but once for each key. When an item is replaced by another with its key, the result
     * stays and the signal that the mapper was given changes. The view fails while two items have the same key.
     */
    default <R extends @Nullable Object> ListSignal<R> mapByKey(
            Function<? super E, ?> key, Function<? super Signal<E>, ? extends R> mapper) {
        return GroupedView.<E, R>mapByKey(
                        this, Objects.requireNonNull(key, "key"), Objects.requireNonNull(mapper, "mapper"))
                .named("map by key");
    }

    /** Returns a list of the items that pass a test. */
    default ListSignal<E> filter(Predicate<? super E> predicate) {
        return Views.filter(this, Objects.requireNonNull(predicate, "predicate"))
                .named("filter");
    }

    /** Filters by a predicate that changes. */
    default ListSignal<E> filterWith(Signal<? extends Predicate<? super E>> predicate) {
        return Views.filterWith(this, predicate).named("filter");
    }

    /** Returns a list of the items in order. Those that tie keep the order that they have here. */
    default ListSignal<E> sorted(Comparator<? super E> comparator) {
        return sortedWith(Signal.constant(Objects.requireNonNull(comparator, "comparator")));
    }

    /** Sorts as {@link #sorted} does, by a comparator that changes. */
    default ListSignal<E> sortedWith(Signal<? extends Comparator<? super E>> comparator) {
        return SortedView.sorted(this, Objects.requireNonNull(comparator, "comparator"))
                .named("sorted");
    }

    /** Sorts as {@link #sorted} does, by a key that is worked out once for each item and kept. */
    default <K extends Comparable<? super K>> ListSignal<E> sortedBy(Function<? super E, ? extends K> key) {
        return this.<K>sortedBy(key, Comparator.naturalOrder());
    }

    /** Sorts as {@link #sortedBy(Function)} does, with the keys in the given order. */
    default <K extends @Nullable Object> ListSignal<E> sortedBy(
            Function<? super E, ? extends K> key, Comparator<? super K> keyOrder) {
        return SortedView.sortedBy(
                        this, Objects.requireNonNull(key, "key"), Objects.requireNonNull(keyOrder, "keyOrder"))
                .named("sorted");
    }

    /** Returns a list of these items and then those of {@code rest}. */
    default ListSignal<E> concat(ListSignal<? extends E> rest) {
        return Views.concat(this, Objects.requireNonNull(rest, "rest")).named("concat");
    }

    /** Returns the items by key. Keys are in the order of their first items, and each group is in this list's order. */
    default <K extends @Nullable Object> Groups<K, E> groupBy(Function<? super E, ? extends K> key) {
        return GroupedView.<K, E>groupBy(this, Objects.requireNonNull(key, "key"))
                .named("groups");
    }

    /** Returns a signal of the number of items. */
    default IntSignal size() {
        return IntSignal.computed(() -> get().size()).named("size");
    }

    /** Returns a signal of whether there are no items. */
    default BooleanSignal isEmpty() {
        return BooleanSignal.computed(() -> get().isEmpty()).named("is empty");
    }

    /** Returns a signal of the sum of an amount for each item. Rounding errors are compensated and never build up. */
    default DoubleSignal sum(ToDoubleFunction<? super E> amount) {
        return Aggregates.sum(this, Objects.requireNonNull(amount, "amount")).named("sum");
    }

    /** Returns a signal of the sum of a whole amount for each item. It overflows as a {@code long} does. */
    default LongSignal sumLong(ToLongFunction<? super E> amount) {
        return Aggregates.sumLong(this, Objects.requireNonNull(amount, "amount"))
                .named("sum");
    }

    /** Returns a signal of the first of the least items. It is empty if there is none, or if that item is null. */
    default Signal<Optional<E>> min(Comparator<? super E> comparator) {
        return Aggregates.best(this, BinaryOperator.minBy(comparator)).named("min");
    }

    /** Returns a signal of the first of the greatest items. It is empty if there is none, or if that item is null. */
    default Signal<Optional<E>> max(Comparator<? super E> comparator) {
        return Aggregates.best(this, BinaryOperator.maxBy(comparator)).named("max");
    }

    /**
     * Starts an effect that tells {@code listener} of each change, once for a batch. It is not called for the current
     * items, and what it reads is not tracked.
     */
    default Effect watchChanges(Consumer<? super ListChange<E>> listener) {
        Objects.requireNonNull(listener, "listener");
        return watch((before, after) -> listener.accept(ListChange.between(before, after)));
    }

    @Override
    ListSignal<E> named(String name);
}
