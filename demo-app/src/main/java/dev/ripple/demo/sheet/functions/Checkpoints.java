package dev.ripple.demo.sheet.functions;

import dev.ripple.signals.async.Deferred;
import java.util.Comparator;

/**
 * Lets the engine interrupt a long loop, so that the window stays awake. The formula then starts again later, so nothing
 * half done may be kept, and the error that unwinds it must pass.
 */
public final class Checkpoints {
    private static final int STEPS = 1 << 10;

    private Checkpoints() {}

    /** Takes the number of a step that is about as costly as working out one value. */
    public static void at(long step) {
        if (step % STEPS == STEPS - 1) {
            Deferred.checkpoint();
        }
    }

    /** Takes the count of steps before and after some work. */
    static void between(long before, long after) {
        if (before / STEPS != after / STEPS) {
            Deferred.checkpoint();
        }
    }

    /** Returns an order that counts each comparison as a step. */
    static <T> Comparator<T> in(Comparator<T> order) {
        var steps = new long[1];
        return (one, other) -> {
            at(steps[0]++);
            return order.compare(one, other);
        };
    }
}
