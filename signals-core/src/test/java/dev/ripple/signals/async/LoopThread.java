package dev.ripple.signals.async;

import dev.ripple.signals.time.EventLoop;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.reactivestreams.tck.TestEnvironment;

/** A graph's thread for the TCK, which calls from threads of its own. */
final class LoopThread implements AutoCloseable {
    private final EventLoop loop = EventLoop.start("graph");

    /** Waits long for a signal that must come, and briefly for one that must not. */
    static TestEnvironment environment() {
        return new TestEnvironment(5_000, 40, 100);
    }

    <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, loop).join();
    }

    @Override
    public void close() {
        loop.close();
    }
}
