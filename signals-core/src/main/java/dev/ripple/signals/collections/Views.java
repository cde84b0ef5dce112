package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.OrderedEntry;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.PersistentMap;
import dev.ripple.signals.collections.persistent.Refreshed;
import dev.ripple.signals.engine.OwnerHost;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The views that keep their source's order. Map and filter are both a {@link Compaction} of {@link ItemResults}. */
@SuppressWarnings("unchecked") // A function is only ever given its source's items.
final class Views {
    private Views() {}

    /** Returns the item behind what a list's tree stores. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // The caller knows the list's type.
    static <E extends @Nullable Object> E itemOf(Object stored) {
        return (E) Refreshed.unwrap(stored);
    }

    /** The result for an item that was changed in place counts as new, as it may be or hold that item. */
    static <E extends @Nullable Object, R extends @Nullable Object> ListSignal<R> mapEach(
            Signal<List<E>> source, Function<? super E, ? extends R> mapper) {
        return map(
                source,
                stored -> {
                    Object result = mapper.apply(itemOf(stored));
                    return stored instanceof Refreshed && result != null ? new Refreshed(result) : result;
                },
                new OwnerHost());
    }

    /** Returns a list of a function's result for all that the source's tree stores. */
    static <R extends @Nullable Object> ListSignal<R> map(
            Signal<? extends List<?>> source, UnaryOperator<Object> function, @Nullable OwnerHost host) {
        var compaction = new Compaction();
        return new ListFacade<>(ItemResults.summarize(
                source, Signal.constant(function), host, state -> new PersistentList<>(compaction.of(state.cells))));
    }

    /**
     * A new predicate is a new function, which replaces all cells. If the items have computeds anyway, it is cheaper to
     * keep those, so the function is then one that reads the predicate.
     */
    static <E extends @Nullable Object> ListSignal<E> filterWith(
            Signal<List<E>> source, Signal<? extends Predicate<? super E>> predicate) {
        var versions = new FilteredVersions<E>();
        UnaryOperator<Object> following =
                Views.<E>verdicts(item -> checked(source, predicate.get()).test(item));
        Signal<UnaryOperator<Object>> function = predicate.map(test -> {
            UnaryOperator<Object> fixed = Views.<E>verdicts(checked(source, test));
            return versions.mostItemsHaveComputeds() ? following : fixed;
        });
        return new ListFacade<>(ItemResults.summarize(source, function, null, versions));
    }

    static <E extends @Nullable Object> ListSignal<E> filter(Signal<List<E>> source, Predicate<? super E> test) {
        return new ListFacade<>(ItemResults.summarize(
                source, Signal.constant(Views.<E>verdicts(test)), null, new FilteredVersions<E>()));
    }

    static <E extends @Nullable Object> ListSignal<E> concat(
            Signal<List<E>> first, Signal<? extends List<? extends E>> second) {
        return new ListFacade<>(Signal.computed(() -> new PersistentList<>(
                Chunks.concat(PersistentList.from(first.get()).tree, PersistentList.from(second.get()).tree))));
    }

    /** Returns a list of one part of each entry of a map. */
    static <K extends @Nullable Object, V extends @Nullable Object, R extends @Nullable Object> ListSignal<R> entries(
            Supplier<? extends Map<K, V>> map, Function<OrderedEntry<K, V>, R> part) {
        Signal<List<OrderedEntry<K, V>>> entries = Signal.computed(() -> PersistentMap.<K, V>from(map.get()).order);
        return map(entries, entry -> part.apply((OrderedEntry<K, V>) entry), null);
    }

    private static <E extends @Nullable Object> UnaryOperator<Object> verdicts(Predicate<? super E> test) {
        return stored -> test.test(Views.<E>itemOf(stored)) ? stored : Compaction.LEFT_OUT;
    }

    private static <P> P checked(Signal<?> source, @Nullable P predicate) {
        if (predicate == null) {
            throw new NullPointerException(
                    "The predicate that filters '" + source.name() + "' is null. Use item -> true instead.");
        }
        return predicate;
    }
}
