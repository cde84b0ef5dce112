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
        Supplier<Sum> total = reduce(source, item -> new Sum(amount.applyAsDouble(item), 0), Sum::plus, new Sum(0, 0));
        return DoubleSignal.computed(() -> total.get().value());
    }

    static <E extends @Nullable Object> LongSignal sumLong(Signal<List<E>> source, ToLongFunction<? super E> amount) {
        Supplier<Long> total = reduce(source, amount::applyAsLong, Long::sum, 0L);
        return LongSignal.computed(total::get);
    }

    /** Returns the item that wins when {@code pick} chooses among ever larger runs of neighbours. */
    static <E extends @Nullable Object> Signal<Optional<E>> best(Signal<List<E>> source, BinaryOperator<E> pick) {
        // A fold's results cannot be null, and items can.
        record Winner<T extends @Nullable Object>(@Nullable T item) {}
        Supplier<Winner<E>> winner = reduce(
                source, Winner::new, (a, b) -> pick.apply(a.item(), b.item()) == a.item() ? a : b, new Winner<>(null));
        return Signal.computed(() -> Optional.ofNullable(winner.get().item()));
    }

    @SuppressWarnings("unchecked") // Items are Es, and cells and results are As.
    private static <E extends @Nullable Object, A> Supplier<A> reduce(
            Signal<List<E>> source, Function<E, A> lift, BinaryOperator<A> combine, A empty) {
        TreeFold fold = node -> () -> Arrays.stream(TreeFold.inputs(node))
                .reduce((a, b) -> combine.apply((A) a, (A) b))
                .orElseThrow();
        return ItemResults.summarize(source, Signal.constant(item -> lift.apply((E) item)), false, state ->
                (A) fold.resultOf(state.cells, empty));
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
