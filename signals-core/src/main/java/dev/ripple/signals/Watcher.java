package dev.ripple.signals;

import dev.ripple.signals.engine.Equality;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The body of the effect behind {@link Signal#watch}. */
final class Watcher<T extends @Nullable Object> implements Runnable {
    private final Signal<T> signal;
    private final BiConsumer<? super T, ? super T> listener;
    private boolean started;
    private @Nullable T last;
    private int lastMutations;

    Watcher(Signal<T> signal, BiConsumer<? super T, ? super T> listener) {
        this.signal = signal;
        this.listener = Objects.requireNonNull(listener, "listener");
    }

    @Override
    @SuppressWarnings("NullAway") // Once started, the last value is a T.
    public void run() {
        T old = last;
        T now = signal.get();
        int mutations = Extensions.mutations(signal);
        boolean mutated = mutations != lastMutations;
        last = now;
        lastMutations = mutations;
        if (started && (mutated || !Equality.same(old, now))) {
            Signals.runUntracked(() -> listener.accept(old, now));
        }
        started = true;
    }
}
