package dev.ripple.fx.support;

import dev.ripple.signals.Effect;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

public final class Recorded {
    private Recorded() {}

    /** Observes a signal, and returns the growing list of its values. */
    public static <T> List<T> of(Supplier<T> signal) {
        var seen = new CopyOnWriteArrayList<T>();
        Effect.of(() -> seen.add(signal.get()));
        return seen;
    }

    public static <T> T last(List<T> seen) {
        return seen.get(seen.size() - 1);
    }
}
