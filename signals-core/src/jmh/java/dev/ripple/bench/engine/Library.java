package dev.ripple.bench.engine;

import java.util.List;

/**
 * The parts that the shapes are built from, each written as a user of that library would.
 *
 * @param <N> the library's observable number
 */
public interface Library<N> {
    /** Returns the library that a benchmark parameter names. */
    static Library<?> named(String name) {
        return switch (name) {
            case "ripple" -> new Ripple();
            case "javafx-tuned" -> new JavaFx(true);
            case "javafx-listeners" -> new JavaFx(false);
            case "reactfx" -> new ReactFx();
            default -> throw new IllegalArgumentException("No library is named " + name);
        };
    }

    /** Returns Ripple or tuned JavaFX, written with primitives, with boxed computeds, or with {@code map} where it can. */
    static Library<?> named(String name, String api) {
        if (api.equals("primitive")) {
            return named(name);
        }
        return name.equals("ripple") ? new Boxed.Ripple(api.equals("map")) : new Boxed.Fx(api.equals("map"));
    }

    N source(double value);

    void set(N source, double value);

    double get(N node);

    void batch(Runnable writes);

    N plus(N node, double amount);

    N atMost(N node, double limit);

    N times(N left, N right);

    N mean(N left, N right);

    N sum(List<N> nodes);

    /** Follows {@code ifEven} or {@code ifOdd}, by the parity of {@code selector}. */
    N choose(N selector, N ifEven, N ifOdd);

    /** Keeps {@code seen[slot]} equal to the node, and returns what stops that and releases the node. */
    Runnable observe(N node, double[] seen, int slot);
}
