package dev.ripple.bench.engine;

import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * The parts that the shapes are built from, each written as a user of that library would.
 *
 * @param <N> the library's observable number
 */
public interface Library<N> {
    /** How many classes each kind of body has. {@code -Dripple.bodies=1} lets the compiler inline most of them. */
    int COPIES = Integer.getInteger("ripple.bodies", 5);

    /** Keeps {@code seen[slot]} equal to what a body reads, and returns what stops that. */
    interface Observer {
        Runnable observe(DoubleSupplier body, double[] seen, int slot);
    }

    /** Returns Ripple with observers of the given kind, or with effects if that is null. */
    static Library<?> ripple(Observer observer) {
        return new ManyBodies<>(COPIES, Ripple.class, observer);
    }

    /** Returns the library that a benchmark parameter names. */
    static Library<?> named(String name) {
        return switch (name) {
            case "ripple" -> ripple(null);
            case "javafx-tuned" -> new ManyBodies<>(COPIES, JavaFx.class, true, new ReadQueue());
            case "javafx-listeners" -> new ManyBodies<>(COPIES, JavaFx.class, false, new ReadQueue());
            case "reactfx" -> new ManyBodies<>(COPIES, ReactFx.class);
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
