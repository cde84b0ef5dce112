package dev.ripple.signals.time;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Elsewhere;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class EventLoopTest {
    private final List<Object> log = new CopyOnWriteArrayList<>();

    @Test
    void runsAModelOnTheCallingThread() throws InterruptedException {
        try (var loop = EventLoop.install()) {
            var ticks = Time.interval(Duration.ofMillis(5));
            Effect.of(() -> log.add(ticks.get()));
            loop.runUntil(() -> ticks.get() >= 3);
        }

        assertThat(log).startsWith(0L).hasSizeBetween(2, 4).doesNotHaveDuplicates();
        assertThat(Scheduler.find()).isEmpty();
    }

    @Test
    void runsAModelOnADaemonThreadAndAppliesTheLastPostsOnClose() {
        var price = Var.of(0);
        try (var loop = EventLoop.start("model")) {
            CompletableFuture.runAsync(() -> Effect.of(() -> log.add(price.get())), loop)
                    .join();
            price.post(42);
        }

        assertThat(log).containsExactly(0, 42);
    }

    @Test
    void itsThreadIsADaemonThatEndsOnClose() {
        Thread thread;
        try (var loop = EventLoop.start("model")) {
            thread = CompletableFuture.supplyAsync(Thread::currentThread, loop).join();
        }

        assertThat(thread.isDaemon()).isTrue();
        assertThat(thread.isAlive()).isFalse();
    }

    @Test
    void timersFireInOrderAndNeverEarly() throws InterruptedException {
        try (var loop = EventLoop.install()) {
            long began = System.nanoTime();
            loop.schedule(ofMillis(-5), () -> log.add("past"));
            loop.schedule(ofMillis(1), () -> log.add("soon"));
            loop.schedule(ofMillis(2), () -> log.add("cancelled")).cancel();
            loop.schedule(ofSeconds(Long.MAX_VALUE), () -> log.add("never"));
            loop.schedule(ofMillis(20), loop::close);

            loop.run();

            assertThat(log).containsExactly("past", "soon");
            assertThat(ofNanos(System.nanoTime() - began)).isGreaterThanOrEqualTo(ofMillis(20));
        }
    }

    @Test
    void endlessTasksAndTimersDoNotStarveEachOther() throws InterruptedException {
        try (var loop = EventLoop.install()) {
            var tasks = new AtomicInteger();
            var timers = new AtomicInteger();
            repeat(loop, tasks);
            repeat(task -> loop.schedule(Duration.ZERO, task), timers);

            loop.runUntil(() -> tasks.get() + timers.get() >= 1_000);

            assertThat(tasks).hasValueBetween(490, 510);
        }
    }

    private static void repeat(Executor executor, AtomicInteger runs) {
        executor.execute(() -> {
            runs.incrementAndGet();
            repeat(executor, runs);
        });
    }

    @Test
    void aFailingTaskIsReportedAndTheLoopGoesOn() {
        try (var loop = EventLoop.start("model")) {
            loop.execute(
                    () -> Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> log.add(e.getMessage())));
            loop.execute(() -> {
                throw new AssertionError("broken");
            });
            loop.execute(() -> log.add("next"));
        }

        assertThat(log).containsExactly("broken", "next");
    }

    @Test
    void anotherThreadCanEndARun() throws InterruptedException {
        var loop = EventLoop.install();
        loop.execute(() -> new Thread(loop::close).start());

        loop.run();

        assertThat(Scheduler.find()).isEmpty();
        assertThat(Elsewhere.failureOf(() -> loop.execute(() -> {})))
                .isInstanceOf(RejectedExecutionException.class)
                .hasMessageContaining("closed");
    }

    @Test
    void anInterruptEndsARunAndLeavesTheLoopUsable() throws InterruptedException {
        try (var loop = EventLoop.install()) {
            loop.execute(Thread.currentThread()::interrupt);
            loop.execute(() -> log.add("kept"));
            assertThatThrownBy(loop::run).isInstanceOf(InterruptedException.class);

            loop.runUntil(() -> !log.isEmpty());

            assertThat(log).containsExactly("kept");
        }
    }

    @Test
    void refusesNestedRunsAndForeignThreads() throws InterruptedException {
        try (var loop = EventLoop.install()) {
            loop.execute(() -> log.add(catchThrowable(loop::run)));
            loop.runUntil(() -> !log.isEmpty());
            Signals.batch(() -> log.add(catchThrowable(loop::run)));
            log.add(Elsewhere.get(() -> catchThrowable(loop::run)));
            log.add(Elsewhere.failureOf(() -> loop.schedule(Duration.ZERO, () -> {})));
            log.add(Elsewhere.failureOf(loop.schedule(ofDays(1), () -> {})::cancel));
        }

        assertThat(log).hasSize(5).hasOnlyElementsOfType(IllegalStateException.class);
    }
}
