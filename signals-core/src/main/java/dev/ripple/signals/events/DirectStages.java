package dev.ripple.signals.events;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The stages of the commonest operators. Each has its own {@code emit}, so that the JIT compiler can inline a chain of
 * them. A plain {@link Stage} calls its handler from one place that all operators share, which prevents that.
 */
final class DirectStages {
    private DirectStages() {}

    static <T extends @Nullable Object, R extends @Nullable Object> Connector<R> map(
            Events<T> source, Function<? super T, ? extends R> mapper) {
        return output -> {
            Stage<R> out = output.forDirectInput();
            new Stage<T>(source, out) {
                @Override
                public void emit(T event) {
                    try {
                        if (isOpen()) {
                            out.emit(mapper.apply(event));
                        }
                    } catch (Throwable failure) {
                        out.error(failure);
                    }
                }
            };
        };
    }

    static <T extends @Nullable Object> Connector<T> filter(Events<T> source, Predicate<? super T> test) {
        return output -> {
            Stage<T> out = output.forDirectInput();
            new Stage<T>(source, out) {
                @Override
                public void emit(T event) {
                    try {
                        if (isOpen() && test.test(event)) {
                            out.emit(event);
                        }
                    } catch (Throwable failure) {
                        out.error(failure);
                    }
                }
            };
        };
    }

    static <T extends @Nullable Object, R extends @Nullable Object> Connector<R> scan(
            Events<T> source, R initial, BiFunction<? super R, ? super T, ? extends R> step) {
        return output -> {
            Stage<R> out = output.forDirectInput();
            UndoableRef<R> total = out.state(initial);
            new Stage<T>(source, out) {
                @Override
                public void emit(T event) {
                    try {
                        if (isOpen()) {
                            out.emit(total.set(step.apply(total.get(), event)));
                        }
                    } catch (Throwable failure) {
                        out.error(failure);
                    }
                }
            };
        };
    }
}
