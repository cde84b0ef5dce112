package dev.ripple.signals.async;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Makes the JVM's exit wait for commands' blocking work, so that closing the last window cuts no save short. */
final class UnfinishedRuns {
    /** Work that hangs must not keep the JVM for ever. */
    private static final int MOST_SECONDS = 30;

    private static final Map<Command.Run, CompletableFuture<?>> ENDS = new ConcurrentHashMap<>();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(UnfinishedRuns::await, "ripple-exit"));
        } catch (IllegalStateException exiting) {
            // The first command runs from another hook, which is what keeps the JVM then.
        }
    }

    private UnfinishedRuns() {}

    /** Has the exit wait for a run until it ends or is cancelled. */
    static void add(Command.Run run, CompletableFuture<?> end) {
        if (ENDS.put(run, end) == null) {
            var unused = end.whenComplete((result, failure) -> ENDS.remove(run));
        }
    }

    private static void await() {
        CompletableFuture.allOf(ENDS.entrySet().stream()
                        .filter(entry -> !entry.getKey().isCancelled())
                        .map(Map.Entry::getValue)
                        .toArray(CompletableFuture<?>[]::new))
                .orTimeout(MOST_SECONDS, TimeUnit.SECONDS)
                .exceptionally(failure -> null)
                .join();
    }
}
