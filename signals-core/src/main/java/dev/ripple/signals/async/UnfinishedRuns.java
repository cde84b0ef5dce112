package dev.ripple.signals.async;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Makes the JVM's exit wait for commands' blocking work, so that closing the last window cuts no save short. */
final class UnfinishedRuns {
    /** Work that hangs must not keep the JVM for ever. */
    private static final int MOST_SECONDS = 30;

    private static final Map<Command.Run, Unfinished> RUNS = new ConcurrentHashMap<>();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(UnfinishedRuns::await, "ripple-exit"));
        } catch (IllegalStateException exiting) {
            // The first command runs from another hook, which is what keeps the JVM then.
        }
    }

    private UnfinishedRuns() {}

    /** Has the exit wait for a run until it ends or is cancelled. The worker is null until the work starts. */
    static void add(Command.Run run, CompletableFuture<?> end, @Nullable Thread worker) {
        if (RUNS.put(run, new Unfinished(end, worker)) == null) {
            var unused = end.whenComplete((result, failure) -> RUNS.remove(run));
        }
    }

    private static void await() {
        CompletableFuture.allOf(RUNS.entrySet().stream()
                        .filter(entry -> !entry.getKey().isCancelled()
                                && !entry.getValue().isExiting())
                        .map(entry -> entry.getValue().end)
                        .toArray(CompletableFuture<?>[]::new))
                .orTimeout(MOST_SECONDS, TimeUnit.SECONDS)
                .exceptionally(failure -> null)
                .join();
    }

    private record Unfinished(
            CompletableFuture<?> end, @Nullable Thread worker) {
        /** Work that has itself called {@code System.exit} never ends. */
        boolean isExiting() {
            return worker != null
                    && Arrays.stream(worker.getStackTrace())
                            .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                    && frame.getMethodName().equals("exit"));
        }
    }
}
