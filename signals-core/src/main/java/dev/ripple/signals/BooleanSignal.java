package dev.ripple.signals;

import java.util.function.BooleanSupplier;

/** A signal of {@code boolean} values that is computed, compared and read without boxing. */
public interface BooleanSignal extends Signal<Boolean>, BooleanSupplier {
    /** Returns a signal that is kept equal to what {@code body} returns, as {@link Signal#computed} does. */
    static BooleanSignal computed(BooleanSupplier body) {
        return new BooleanNode(body);
    }

    /** Returns a signal of a value outside the graph, as {@link Signal#polled} does. */
    static BooleanSignal polled(BooleanSupplier poll, Source source) {
        var node = new BooleanNode(poll);
        node.attachBy(source);
        return node;
    }

    /** Returns the value as {@link #get} does, unboxed. */
    @Override
    boolean getAsBoolean();

    /** Returns the value as {@link #peek} does, unboxed. */
    boolean peekAsBoolean();

    @Override
    default Boolean get() {
        return getAsBoolean();
    }

    /** Returns a computed of the opposite value. */
    default BooleanSignal not() {
        return Extensions.namedBy(computed(() -> !getAsBoolean()), () -> "not " + name());
    }

    @Override
    BooleanSignal named(String name);
}
