package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The views that keep their source's order. Map and filter are one {@link Fold}, from a tree of cells to one of items. */
@SuppressWarnings("unchecked") // A function is only ever given its source's items.
final class Views {
    /** The cell of an item that a filter leaves out. */
    private static final Object LEFT_OUT = new Object();

    private Views() {}

    static <E extends @Nullable Object, R extends @Nullable Object> ListSignal<R> map(
            Signal<List<E>> source, Function<? super E, ? extends R> mapper, boolean allowsEffects) {
        return collect(source, Signal.constant(item -> mapper.apply((E) item)), allowsEffects);
    }

    static <E extends @Nullable Object> ListSignal<E> filterWith(
            Signal<List<E>> source, Signal<? extends Predicate<? super E>> predicate) {
        return collect(source, predicate.map(test -> verdicts(source, test)), false);
    }

    static <E extends @Nullable Object> ListSignal<E> filter(Signal<List<E>> source, Predicate<? super E> test) {
        return collect(source, Signal.constant(verdicts(source, test)), false);
    }

    static <E extends @Nullable Object> ListSignal<E> concat(
            Signal<List<E>> first, Signal<? extends List<? extends E>> second) {
        return of(() -> Trees.concat(Rows.treeOf(first.get()), Rows.treeOf(second.get())));
    }

    /** Returns a list of one part of each entry of a map. */
    static <K extends @Nullable Object, V extends @Nullable Object, R extends @Nullable Object> ListSignal<R> entries(
            Supplier<Map<K, V>> map, Function<Map.Entry<K, V>, R> part) {
        ListSignal<Pair<K, V>> pairs = of(() -> Table.of(map.get()).order);
        return map(pairs, pair -> part.apply(pair.entry), false);
    }

    /** Returns a list that is computed as a tree. */
    static <E extends @Nullable Object> ListSignal<E> of(Supplier<Chunk> tree) {
        return new ListFacade<>(Signal.computed(() -> new Rows<>(tree.get())));
    }

    private static <E extends @Nullable Object> UnaryOperator<Object> verdicts(
            Signal<?> source, @Nullable Predicate<? super E> test) {
        Objects.requireNonNull(
                test, () -> "The predicate that filters '" + source.name() + "' is null. Use item -> true instead.");
        return item -> test.test((E) item) ? item : LEFT_OUT;
    }

    private static <R extends @Nullable Object> ListSignal<R> collect(
            Signal<? extends List<?>> source, Signal<UnaryOperator<Object>> function, boolean allowsEffects) {
        Fold packing = node -> () -> pack(node);
        return new ListFacade<>(Cells.summarize(
                source,
                function,
                allowsEffects,
                cells -> new Rows<>(Trees.asRoot((Chunk) packing.resultOf(cells, Chunk.EMPTY)))));
    }

    /** Returns a node in the shape of the given one, less what is left out and less the children that this empties. */
    private static Chunk pack(Chunk node) {
        Object[] parts = Fold.inputs(node);
        int count = 0;
        for (int index = 0; index < parts.length; index++) {
            Object part = parts[index];
            if (part != (node.height == 0 ? LEFT_OUT : Chunk.EMPTY) && count++ < index) {
                parts[count - 1] = part;
            }
        }
        return count == 0
                ? Chunk.EMPTY
                : Chunk.node(count == parts.length ? parts : Arrays.copyOf(parts, count), node.height);
    }
}
