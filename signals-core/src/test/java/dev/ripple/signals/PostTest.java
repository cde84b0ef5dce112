package dev.ripple.signals;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PostTest extends InVirtualTime {
    private final Var<Integer> value = Var.of(0).named("value");
    private final Recorder<Integer> seen = Recorder.of(value);

    /** Runs the writers at once, and applies their posts until all have ended. */
    private void race(int writers, IntConsumer writer) {
        var all = CompletableFuture.allOf(IntStream.range(0, writers)
                .mapToObj(id -> CompletableFuture.runAsync(() -> writer.accept(id), task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new));
        time.await(all::isDone, ofSeconds(50));
        all.join();
        pass(0);
    }

    @Test
    void aMillionValuesForABusyOwnerQueueOneTaskAndTheLastArrives() {
        Elsewhere.run(() -> IntStream.rangeClosed(1, 1_000_000).forEach(value::post));

        assertThat(time.pendingTasks()).isOne();
        assertThat(value.get()).isZero();
        pass(0);
        assertThat(seen).containsExactly(0, 1_000_000);
    }

    @Test
    void valuesThatRaceWithDeliveryNeverGoBackAndTheLastArrives() {
        race(1, id -> IntStream.rangeClosed(1, 1_000_000).forEach(value::post));

        assertThat(seen.values()).isSorted().endsWith(1_000_000);
    }

    @Test
    @Tag("heavy")
    void eightThreadsLoseNoneOfAMillionUpdatesAndEachKeepsItsOrder() {
        var count = LongVar.of(0);
        Effect.of(count::getAsLong);
        int[] next = new int[8];

        race(
                8,
                id -> IntStream.range(0, 125_000)
                        .forEach(i -> count.postUpdate(n -> next[id]++ == i ? n + 1 : Long.MIN_VALUE)));

        assertThat(count.getAsLong()).isEqualTo(1_000_000);
    }

    @Test
    void noUpdateIsLostWhileTheVarJoinsAGraph() {
        for (int round = 0; round < 50; round++) {
            var count = IntVar.of(0);
            time.execute(() -> Effect.of(count::getAsInt));

            race(2, id -> IntStream.range(0, 1_000).forEach(i -> count.postUpdate(n -> n + 1)));

            assertThat(count.getAsInt()).isEqualTo(2_000);
        }
    }

    @Test
    void valuesAndUpdatesKeepTheirOrderAndArriveAsOneChange() {
        value.post(1);
        value.post(2);
        value.postUpdate(x -> x * 10);
        value.postUpdate(x -> x + 3);
        pass(0);
        var updated = new AtomicInteger();
        value.postUpdate(updated::addAndGet);
        value.post(null);
        pass(0);

        assertThat(seen).containsExactly(0, 23, null);
        assertThat(updated).hasValue(23);
    }

    @Test
    void aBatchOfPostsIsNeverSeenHalfApplied() {
        var debit = Var.of(0);
        var credit = IntVar.of(0);
        var balance = Recorder.of(Signal.computed(() -> debit.get() - credit.get()));

        race(
                3,
                id -> IntStream.range(0, 30_000)
                        .forEach(i -> Signals.batch(() -> {
                            debit.post(id * 100_000 + i);
                            credit.post(id * 100_000 + i);
                        })));

        assertThat(balance).containsExactly(0);
        assertThat(debit.get() % 100_000).isEqualTo(29_999);
    }

    @Test
    void aBatchKeepsItsPostsOnAnExceptionAndATransactionDropsThem() {
        Runnable failing = () -> {
            value.postUpdate(x -> x + 1);
            throw new IllegalStateException();
        };

        pass(0);
        Elsewhere.run(() -> Signals.batch(() -> {
            value.post(10);
            assertThatIllegalStateException().isThrownBy(() -> Signals.transaction(failing));
            assertThat(time.pendingTasks()).isZero();
        }));
        assertThat(Elsewhere.failureOf(() -> Signals.batch(failing))).isNotNull();
        pass(0);

        assertThat(seen).containsExactly(0, 11);
    }

    @Test
    void aFailingUpdateIsReportedAndStopsNoOther() {
        value.postUpdate(x -> 1 / x);
        value.postUpdate(x -> x + 5);

        assertThatThrownBy(() -> pass(0)).isInstanceOf(ArithmeticException.class);
        value.post(6);
        pass(0);

        assertThat(seen).containsExactly(0, 5, 6);
    }

    @Test
    void anEffectMayPostToWhatItReadsButAComputedMayNot() {
        Effect.of(() -> value.post(Math.min(value.get() + 1, 500)));
        pass(0);

        assertThat(seen).hasSize(501);
        assertThatIllegalStateException()
                .isThrownBy(Signal.computed(() -> {
                    value.post(1);
                    return 0;
                })::get)
                .withMessageContaining("post to 'value'");
    }

    @Test
    void postsToFieldsOfOneRecordDoNotOverwriteEachOther() {
        record Size(int width, int height) {}
        var size = Var.of(new Size(0, 0));
        var sizes = Recorder.of(size);

        Elsewhere.run(() -> {
            size.field(Size::width, (old, width) -> new Size(width, old.height()))
                    .post(3);
            size.field(Size::height, (old, height) -> new Size(old.width(), height))
                    .post(4);
        });
        pass(0);

        assertThat(sizes).containsExactly(new Size(0, 0), new Size(3, 4));
    }

    @Test
    void aVarThatHasJoinedNoGraphIsSetAtOnceAndStaysFree() {
        var free = Var.of(0);

        Elsewhere.run(() -> free.post(1));

        assertThat(Recorder.of(free)).containsExactly(1);
    }

    @Test
    void postingToAThreadWithNoSchedulerIsAClearErrorAndLeavesNothing() {
        value.post(1);
        time.close();

        for (Runnable post : List.<Runnable>of(
                () -> value.post(2), () -> value.postUpdate(x -> 3), () -> Signals.batch(() -> value.post(4)))) {
            assertThat(Elsewhere.failureOf(post))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll(Thread.currentThread().getName(), "no scheduler", "'value'");
        }
        try (var next = VirtualTime.install()) {
            next.advance(Duration.ZERO);
        }
        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void waitingPostsFollowTheSchedulerInUse() {
        value.post(1);
        try (var inner = VirtualTime.install()) {
            inner.advance(Duration.ZERO);
            assertThat(value.get()).isOne();
            try (var neverRun = Scheduler.install(time)) {
                value.post(2);
            }
            inner.advance(Duration.ZERO);
        }

        assertThat(seen).containsExactly(0, 1, 2);
    }

    @Test
    void schedulersStackAndCloseInAnyOrder() {
        try (var middle = VirtualTime.install();
                var again = Scheduler.install(time)) {
            var top = Scheduler.install(middle);
            middle.close();
            assertThat(Scheduler.current()).isSameAs(middle);
            top.close();
            assertThat(Scheduler.current()).isSameAs(time);
        }
        assertThat(Elsewhere.get(Scheduler::find)).isEmpty();
    }
}
