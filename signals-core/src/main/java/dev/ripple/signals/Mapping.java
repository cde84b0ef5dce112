package dev.ripple.signals;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The body of {@link Signal#map}. It is no lambda so that {@link Names} can find the user's code behind it. */
record Mapping<T extends @Nullable Object, R extends @Nullable Object>(
        Signal<T> input, Function<? super T, ? extends R> mapper) implements Supplier<R> {
    @Override
    public R get() {
        return mapper.apply(input.get());
    }
}
