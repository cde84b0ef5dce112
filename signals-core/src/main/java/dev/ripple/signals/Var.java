package dev.ripple.signals;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A signal that can be written. Like a spreadsheet's cell, it holds either a value or a formula.
 *
 * <p>Outside a batch, a write runs the effects that it concerns before it returns, and throws what they throw and no
 * scope handles. Inside a computed, writing is refused with an {@link IllegalStateException}.
 *
 * @param <T> the type of the value, which may be null
 */
public interface Var<T extends @Nullable Object> extends Signal<T> {
    /** Returns a new Var that holds {@code initial}. */
    static <T extends @Nullable Object> Var<T> of(T initial) {
        return new ObjectNode.Writable<>(initial);
    }

    /** Returns a new Var that keeps its value, and spares its readers, when {@code equality} accepts old and new. */
    static <T extends @Nullable Object> Var<T> of(T initial, BiPredicate<? super T, ? super T> equality) {
        var node = new ObjectNode.Writable<>(initial);
        node.withEquality(equality);
        return node;
    }

    /** Sets the value, in place of any formula. The same object, or equal plain data, is no change. */
    void set(T value);

    /** Sets what {@code change} makes of the current value, without depending on that value. */
    default void update(UnaryOperator<T> change) {
        set(change.apply(peek()));
    }

    /** Makes this Var follow {@code formula}, as a computed does, until the next write. Its readers stay attached. */
    void define(Supplier<? extends T> formula);

    /** Returns a signal of the formula that this Var follows, which is null while it holds a plain value. */
    Signal<@Nullable Supplier<? extends T>> formula();

    /**
     * Lets {@code change} alter the current value in place, such as a list, and tells this Var's readers. A transaction
     * cannot undo that. A computed whose result may hold the object counts as changed too.
     */
    void mutate(Consumer<? super T> change);

    /**
     * Sets the value later, on this Var's thread. Any thread may call this, as often as it likes: a value that is still
     * waiting is replaced, and one queued task applies all posts as a batch. A Var that has joined no graph is set at
     * once. Posts made inside {@link Signals#batch} arrive together.
     *
     * @throws IllegalStateException if this Var's thread has no {@link Scheduler}
     */
    void post(T value);

    /** Posts an {@link #update}. Unlike a value, it is never dropped: each runs once, in the order of posting. */
    void postUpdate(UnaryOperator<T> change);

    /** Returns a view that follows this Var and cannot be cast back to it. The two share one name. */
    default Signal<T> asReadOnly() {
        return new ReadOnlyView<T, Signal<T>>(this);
    }

    /**
     * Returns a Var for one part of this value, such as a field of a record. Its readers are spared when only other
     * parts change. Giving it a formula gives this Var one that keeps the other parts as they are now.
     *
     * @param read takes the part from the whole
     * @param write returns a copy of the whole with another part
     */
    default <F extends @Nullable Object> Var<F> field(
            Function<? super T, ? extends F> read, BiFunction<? super T, ? super F, ? extends T> write) {
        return new DerivedVar<T, F>(this, read, write, true);
    }

    /** Returns a Var that shows this value in another form, such as another unit, and converts back what it is given. */
    default <R extends @Nullable Object> Var<R> convert(
            Function<? super T, ? extends R> to, Function<? super R, ? extends T> from) {
        Objects.requireNonNull(from, "from");
        return new DerivedVar<T, R>(this, to, (old, value) -> from.apply(value), false);
    }

    @Override
    Var<T> named(String name);
}
