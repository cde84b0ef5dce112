package dev.ripple.signals;

import java.util.function.IntSupplier;

/** A signal of {@code int} values that is computed, compared and read without boxing. */
public interface IntSignal extends Signal<Integer>, IntSupplier {
    /** Returns a signal that is kept equal to what {@code body} returns, as {@link Signal#computed} does. */
    static IntSignal computed(IntSupplier body) {
        return new IntNode(body);
    }

    /** Returns a signal of a value outside the graph, as {@link Signal#polled} does. */
    static IntSignal polled(IntSupplier poll, Source source) {
        var node = new IntNode(poll);
        node.startAsSource(source);
        return node;
    }

    /** Returns the value as {@link #get} does, unboxed. */
    @Override
    int getAsInt();

    /** Returns the value as {@link #peek} does, unboxed. */
    int peekAsInt();

    @Override
    default Integer get() {
        return getAsInt();
    }

    @Override
    IntSignal named(String name);
}
