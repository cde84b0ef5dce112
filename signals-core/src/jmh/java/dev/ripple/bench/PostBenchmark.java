package dev.ripple.bench;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.time.EventLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time per value for a worker to send a burst to a Var that an effect on another thread reads, until that effect
 * has seen the last. {@code post} stands beside one queued task per value, on the same loop and on the JDK's executor.
 */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class PostBenchmark {
    private static final int BURST = 100_000;

    @Param({"ripple", "task-per-value", "task-per-value-jdk"})
    public String library;

    private Executor owner;
    private AutoCloseable shutDown;
    private Consumer<Long> send;
    private long sent;
    /** For the owner's thread only. */
    private long seen;

    @Setup
    public void start() {
        if (library.endsWith("jdk")) {
            ExecutorService executor = Executors.newSingleThreadExecutor();
            owner = executor;
            shutDown = executor::shutdown;
        } else {
            EventLoop loop = EventLoop.start("owner");
            owner = loop;
            shutDown = loop;
        }
        Var<Long> value = Var.of(0L);
        CompletableFuture.runAsync(() -> Effect.of(() -> seen = value.get()), owner)
                .join();
        send = library.equals("ripple") ? value::post : next -> owner.execute(() -> value.set(next));
    }

    @Benchmark
    @OperationsPerInvocation(BURST)
    public void burst() {
        for (int i = 0; i < BURST; i++) {
            send.accept(++sent);
        }
        long arrived = CompletableFuture.supplyAsync(() -> seen, owner).join();
        if (arrived != sent) {
            throw new IllegalStateException(library + " ended at " + arrived + ", not at " + sent + ".");
        }
    }

    @TearDown
    public void stop() throws Exception {
        shutDown.close();
    }

    public static void main(String[] args) throws Exception {
        Comparison.run(PostBenchmark.class, args).print();
    }
}
