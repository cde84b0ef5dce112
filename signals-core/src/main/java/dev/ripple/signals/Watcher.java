package dev.ripple.signals;

import dev.ripple.signals.engine.Delegating;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Sample;
import dev.ripple.signals.engine.ValueNode;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The body of the effect behind {@link Signal#watch}. */
final class Watcher<T extends @Nullable Object> implements Runnable, Delegating {
    private final Signal<T> signal;
    private final @Nullable ValueNode node;
    private final BiConsumer<? super T, ? super T> listener;
    private @Nullable Sample<T> last;

    Watcher(Signal<T> signal, BiConsumer<? super T, ? super T> listener) {
        this.signal = signal;
        this.listener = Objects.requireNonNull(listener, "listener");
        node = Inspection.nodeOf(signal, signal::node);
    }

    @Override
    public void run() {
        Sample<T> old = last;
        Sample<T> now = Sample.of(signal, node);
        T value = now.get();
        last = now;
        if (old != null && !old.isSameAs(now)) {
            Signals.runUntracked(() -> listener.accept(old.get(), value));
        }
    }

    @Override
    public Object delegate() {
        return listener;
    }
}
