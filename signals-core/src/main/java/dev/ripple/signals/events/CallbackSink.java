package dev.ripple.signals.events;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A sink made of three functions. */
record CallbackSink<T extends @Nullable Object>(
        Consumer<? super T> onEvent, Consumer<? super Throwable> onError, Runnable onComplete) implements Sink<T> {
    @Override
    public void emit(T event) {
        onEvent.accept(event);
    }

    @Override
    public void error(Throwable error) {
        onError.accept(error);
    }

    @Override
    public void complete() {
        onComplete.run();
    }
}
