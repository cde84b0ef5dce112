package dev.ripple.signals.async;

import static dev.ripple.signals.events.Tape.emit;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.events.Tape;
import dev.ripple.signals.testing.VirtualTime;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AsyncMapTest {
    private final VirtualTime time = VirtualTime.install();
    private final Emitter<Integer> numbers = Emitter.create();
    private final List<CompletableFuture<String>> started = new ArrayList<>();
    private final Events<String> results = AsyncMap.of(numbers, 2, n -> {
        started.add(new CompletableFuture<>());
        return started.get(started.size() - 1);
    });

    @AfterEach
    @AfterProperty
    void uninstall() {
        time.close();
    }

    private void finish(int index, String result) {
        started.get(index).complete(result);
        time.advance(ZERO);
    }

    @Test
    void resultsKeepTheEventsOrderAndCompletionWaitsForThem() {
        var seen = Tape.of(results);
        emit(numbers, 0, 1, 2);
        numbers.complete();
        finish(1, "b");
        assertThat(seen).isEmpty();
        assertThat(started).hasSize(2);
        finish(0, "a");
        assertThat(seen).containsExactly("a", "b");
        finish(2, "c");
        assertThat(seen).containsExactly("a", "b", "c", "|");
    }

    @Test
    void failuresKeepTheirPlaces() {
        var seen = Tape.of(results);
        numbers.emit(0);
        numbers.error(new IOException("upstream"));
        numbers.emit(1);
        started.get(0).completeExceptionally(new IOException("lookup"));
        time.advance(ZERO);
        finish(1, "b");
        assertThat(seen).containsExactly("!lookup", "!upstream", "b");
    }

    @Test
    void consumersShareTheWorkAndTheLastToLeaveCancelsIt() {
        var tape = new Tape(results);
        var last = results.hold("");
        emit(numbers, 0, 1, 2);
        tape.subscription.close();
        assertThat(started).hasSize(2).noneMatch(CompletableFuture::isDone);
        last.close();
        time.advance(ZERO);
        assertThat(started).hasSize(2).allMatch(CompletableFuture::isCancelled);
    }

    @Test
    void blockingWorkIsInterruptedWhenNoLongerNeeded() throws InterruptedException {
        var running = new CountDownLatch(1);
        var interrupted = new CountDownLatch(1);
        var tape = new Tape(AsyncMap.blocking(numbers, 1, Loader.daemonThreads(), n -> {
            try {
                running.countDown();
                new CountDownLatch(1).await();
            } finally {
                interrupted.countDown();
            }
            return n;
        }));
        numbers.emit(1);
        running.await();
        tape.subscription.close();
        time.await(() -> interrupted.getCount() == 0);
        assertThat(tape.seen).isEmpty();
    }

    @Test
    void refusesNoConcurrency() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AsyncMap.of(numbers, 0, CompletableFuture::completedFuture));
    }

    @Property(seed = "1", tries = 200)
    void anyOrderOfFinishingGivesTheEventsOrderWithinTheLimit(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int limit) {
        var random = new Random(seed);
        Emitter<Integer> source = Emitter.create();
        List<Runnable> underWay = new ArrayList<>();
        var seen = Tape.of(AsyncMap.of(source, limit, n -> {
            var result = new CompletableFuture<Integer>();
            underWay.add(() -> result.complete(n));
            return result;
        }));
        for (int sent = 0; sent < 30 || !underWay.isEmpty(); time.advance(ZERO)) {
            assertThat(underWay).hasSizeLessThanOrEqualTo(limit);
            if (sent < 30 && random.nextBoolean()) {
                source.emit(sent++);
            } else if (!underWay.isEmpty()) {
                underWay.remove(random.nextInt(underWay.size())).run();
            }
        }
        assertThat(seen).isEqualTo(IntStream.range(0, 30).boxed().toList());
    }

    @Test
    void errorsThatCauseMoreErrorsLeaveOtherTasksATurn() {
        Emitter<String> requests = Emitter.create();
        var order = new ArrayList<String>();
        AsyncMap.of(requests, 1, CompletableFuture::completedFuture)
                .subscribe(
                        order::add,
                        error -> {
                            order.add("error");
                            if (order.size() < 3) {
                                requests.error(error);
                            }
                        },
                        () -> {});

        requests.error(new IllegalStateException());
        time.execute(() -> order.add("other"));
        time.advance(Duration.ZERO);

        assertThat(order).containsExactly("error", "other", "error");
    }
}
