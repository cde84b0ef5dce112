package dev.ripple.signals;

import dev.ripple.signals.engine.Hooks;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a source that only pushes pollable, by keeping its last value. */
final class PushedSource<T extends @Nullable Object> implements Source, Supplier<T> {
    private final Function<Consumer<T>, Runnable> attach;
    private final BooleanSupplier creatorDependsOnIt = Hooks.callerDependsOnIt();
    final Signal<T> signal = Signal.polled(this, this);
    private T last;

    PushedSource(T initial, Function<Consumer<T>, Runnable> attach) {
        this.last = initial;
        this.attach = Objects.requireNonNull(attach, "attach");
    }

    @Override
    public T get() {
        if (creatorDependsOnIt.getAsBoolean() && Hooks.isObserved()) {
            throw new IllegalStateException(
                    "The pushed signal '" + signal.name() + "' is read by the code that created it,"
                            + " which would make a new one for each value. Create it outside that effect, binding or computed, or in a Signals.family.");
        }
        return last;
    }

    @Override
    public Runnable attach(Runnable changed) {
        var sink = new Sink(changed);
        Runnable detach = Objects.requireNonNull(attach.apply(sink), "Return the action that detaches, not null.");
        return () -> {
            sink.open = false;
            detach.run();
        };
    }

    private final class Sink implements Consumer<T> {
        private final Runnable changed;
        boolean open = true;

        Sink(Runnable changed) {
            this.changed = changed;
        }

        @Override
        public void accept(T value) {
            if (open) {
                Signals.batch(() -> {
                    changed.run(); // First, as it refuses a foreign thread.
                    last = value;
                });
            }
        }
    }
}
