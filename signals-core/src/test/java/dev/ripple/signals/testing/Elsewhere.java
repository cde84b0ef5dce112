package dev.ripple.signals.testing;

import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs code on a new thread named "worker", which has no scheduler, and waits for it. */
public final class Elsewhere {
    private Elsewhere() {}

    public static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task, "worker").start())
                .join();
    }

    public static void run(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    public static Throwable failureOf(Runnable work) {
        return get(() -> catchThrowable(work::run));
    }
}
