package dev.ripple.signals.collections;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Totals that are combined up a tree. Nothing is ever subtracted, so no error builds up over edits. */
final class Aggregates {
    private Aggregates() {}

    static <E extends @Nullable Object> DoubleSignal sum(Signal<List<E>> source, ToDoubleFunction<? super E> amount) {
        Supplier<Sum> total = reduce(
                source, stored -> new Sum(amount.applyAsDouble(Views.<E>itemOf(stored)), 0), Sum::plus, new Sum(0, 0));
        return DoubleSignal.computed(() -> total.get().value());
    }

    static <E extends @Nullable Object> LongSignal sumLong(Signal<List<E>> source, ToLongFunction<? super E> amount) {
        Supplier<Long> total = reduce(source, stored -> amount.applyAsLong(Views.<E>itemOf(stored)), Long::sum, 0L);
        return LongSignal.computed(total::get);
    }

    /** Returns the item that wins when {@code pick} chooses among ever larger runs of neighbours. */
    @SuppressWarnings("NullAway") // Items pass through as they are, null or not.
    static <E extends @Nullable Object> Signal<Optional<E>> best(Signal<List<E>> source, BinaryOperator<E> pick) {
        // A fold's results cannot be null, and items can.
        record Winner(@Nullable Object stored) {}
        Signal<Winner> winner = reduce(
                source,
                Winner::new,
                (a, b) -> {
                    E first = Views.itemOf(a.stored());
                    return pick.apply(first, Views.itemOf(b.stored())) == first ? a : b;
                },
                new Winner(null));
        // The winner has already decided what is a change, and an item that was changed in place is one.
        return Signal.computed(
                () -> Optional.ofNullable(Views.<E>itemOf(winner.get().stored())), (a, b) -> false);
    }

    @SuppressWarnings("unchecked") // Cells and results are As.
    private static <A> Signal<A> reduce(
            Signal<? extends List<?>> source, Function<Object, A> lift, BinaryOperator<A> combine, A empty) {
        TreeFold fold = node -> () -> Arrays.stream(TreeFold.inputs(node))
                .reduce((a, b) -> combine.apply((A) a, (A) b))
                .orElseThrow();
        return ItemResults.summarize(
                source, Signal.constant(lift::apply), null, state -> (A) fold.resultOf(state.cells, empty));
    }

    /** A sum with what rounding took from it, so that the shape of the tree does not show in the result. */
    private record Sum(double rounded, double error) {
        Sum plus(Sum other) {
            double sum = rounded + other.rounded;
            double share = sum - rounded;
            return new Sum(sum, error + other.error + ((rounded - (sum - share)) + (other.rounded - share)));
        }

        double value() {
            return Double.isFinite(rounded) ? rounded + error : rounded;
        }
    }
}
