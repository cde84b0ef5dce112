package dev.ripple.signals;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value that changes over time. A computed or an effect that reads it with {@link #get} is kept up to date.
 *
 * <pre>{@code
 * var price = Var.of(20.0);
 * var count = Var.of(3);
 * var total = Signal.computed(() -> price.get() * count.get());
 * }</pre>
 *
 * @param <T> the type of the value, which may be null
 */
public interface Signal<T extends @Nullable Object> extends Supplier<T> {
    /**
     * Returns a signal that is kept equal to what {@code body} returns. The body runs when the signal is read, and
     * again only if something that it read has changed. It may not write signals or create effects. An exception that
     * it throws is kept, and thrown to each reader, until an input changes.
     */
    static <T extends @Nullable Object> Signal<T> computed(Supplier<? extends T> body) {
        return new ObjectNode<>(body);
    }

    /** Returns a computed that keeps its value, and spares its readers, when {@code equality} accepts old and new. */
    static <T extends @Nullable Object> Signal<T> computed(
            Supplier<? extends T> body, BiPredicate<? super T, ? super T> equality) {
        return new ObjectNode<T>(body).withEquality(equality);
    }

    /**
     * Returns a computed whose body is given its own last result, at first {@code initial}. State kept that way is
     * rolled back with a transaction and survives a restart of the body, which state kept in a field does not. Like any
     * computed it is lazy, so it sees only the values that its inputs have when it is read.
     */
    static <T extends @Nullable Object> Signal<T> stateful(T initial, UnaryOperator<T> step) {
        return new ObjectNode<>(initial, Objects.requireNonNull(step, "step"));
    }

    /** Returns a signal that never changes. Any thread may read it. */
    static <T extends @Nullable Object> Signal<T> constant(T value) {
        return new Constant<>(value);
    }

    /**
     * Returns a signal of a value outside the graph. While it is observed, {@code source} is attached and says when to
     * call {@code poll} again. Otherwise each read polls, so it is always true.
     */
    static <T extends @Nullable Object> Signal<T> polled(Supplier<? extends T> poll, Source source) {
        var node = new ObjectNode<T>(poll);
        node.attachBy(source);
        return node;
    }

    /** Returns a polled signal that spares its readers when {@code equality} accepts old and new. */
    static <T extends @Nullable Object> Signal<T> polled(
            Supplier<? extends T> poll, Source source, BiPredicate<? super T, ? super T> equality) {
        var node = new ObjectNode<T>(poll).withEquality(equality);
        node.attachBy(source);
        return node;
    }

    /**
     * Returns a signal of values that come from outside and cannot be polled. While it is not observed it keeps the
     * last one. An effect or an observed computed may not read one that its own run has created.
     *
     * @param attach is called as {@link Source#attach} is, with where to send values, and returns what detaches
     */
    static <T extends @Nullable Object> Signal<T> pushed(T initial, Function<Consumer<T>, Runnable> attach) {
        return new PushedSource<>(initial, attach).signal;
    }

    /**
     * Returns the current value, and makes the running computed or effect depend on it.
     *
     * @throws CycleException if the signal is in a cycle, or reads one and does not recover
     * @throws ForeignThreadException if the signal belongs to another thread
     */
    @Override
    T get();

    /** Returns the current value without depending on it. */
    T peek();

    /** Returns what messages call this signal: the name given to {@link #named}, or else a made-up one. */
    String name();

    /** Renames this signal and returns it. */
    Signal<T> named(String name);

    /** Returns a look at the node behind this signal, for debugging. A constant has none. */
    default Optional<NodeView> node() {
        return Optional.empty();
    }

    /** Returns a computed of {@code mapper}'s result for this value. The mapper may read other signals. */
    default <R extends @Nullable Object> Signal<R> map(Function<? super T, ? extends R> mapper) {
        return computed(new Mapping<T, R>(this, mapper));
    }

    /** Returns a computed as {@link #map} does, with an unboxed result. */
    default IntSignal mapToInt(ToIntFunction<? super T> mapper) {
        return IntSignal.computed(new Mapping.Unboxed<IntSupplier>(() -> mapper.applyAsInt(get()), mapper));
    }

    /** Returns a computed as {@link #map} does, with an unboxed result. */
    default LongSignal mapToLong(ToLongFunction<? super T> mapper) {
        return LongSignal.computed(new Mapping.Unboxed<LongSupplier>(() -> mapper.applyAsLong(get()), mapper));
    }

    /** Returns a computed as {@link #map} does, with an unboxed result. */
    default DoubleSignal mapToDouble(ToDoubleFunction<? super T> mapper) {
        return DoubleSignal.computed(new Mapping.Unboxed<DoubleSupplier>(() -> mapper.applyAsDouble(get()), mapper));
    }

    /** Returns a computed as {@link #map} does, with an unboxed result. */
    default BooleanSignal mapToBoolean(Predicate<? super T> mapper) {
        return BooleanSignal.computed(new Mapping.Unboxed<BooleanSupplier>(() -> mapper.test(get()), mapper));
    }

    /** Returns a computed that follows the signal that {@code mapper} picks. It picks again when this one changes. */
    default <R extends @Nullable Object> Signal<R> flatMap(Function<? super T, ? extends Signal<? extends R>> mapper) {
        // Two signals can be equal, as records or as lists, and still change apart.
        Signal<Signal<? extends R>> picked =
                computed(new Mapping<T, Signal<? extends R>>(this, mapper), (a, b) -> a == b);
        return computed(() -> Objects.requireNonNull(
                        picked.get(),
                        () -> "The flatMap of '" + name() + "' picked null. Pick Signal.constant(null) instead.")
                .get());
    }

    /** Returns a computed that has this value or, while this signal fails, what {@code fallback} makes of that. */
    default Signal<T> recover(Function<? super Exception, ? extends T> fallback) {
        Objects.requireNonNull(fallback, "fallback");
        return computed(() -> {
            try {
                return get();
            } catch (Exception failure) {
                return fallback.apply(failure);
            }
        });
    }

    /** Returns a computed that has this signal's value or its failure, as a value. */
    default Signal<Outcome<T>> outcome() {
        return this.<Outcome<T>>map(Outcome.Success::new)
                .named("ripple:success")
                .recover(Outcome.Failure::new);
    }

    /**
     * Starts an effect that gives {@code listener} the old and the new value at each change. It is not called
     * for the current value, and what it reads is not tracked. After {@link Var#mutate}, both are the same object.
     */
    default Effect watch(BiConsumer<? super T, ? super T> listener) {
        return Effect.of(new Watcher<>(this, listener));
    }
}
