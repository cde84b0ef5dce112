package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.time.EventLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rule 11 for Vars that no effect or computed has read yet. */
class UnjoinedPostTest extends InVirtualTime {
    private final IntVar free = IntVar.of(0);
    private final IntVar shown = IntVar.of(0);

    private static CompletableFuture<Void> start(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }

    @Test
    void noUpdateIsLostToARaceWithTheOwner() {
        var pair = Var.of(List.of(0, 0));
        Var<Integer> left = pair.field(all -> all.get(0), (all, n) -> List.of(n, all.get(1)));
        Var<Integer> right = pair.field(all -> all.get(1), (all, n) -> List.of(all.get(0), n));
        var worker = start(() -> IntStream.rangeClosed(1, 20_000).forEach(i -> {
            free.postUpdate(n -> n + 1);
            left.postUpdate(n -> n + 1);
        }));
        IntStream.rangeClosed(1, 20_000).forEach(i -> {
            free.updateInt(n -> n + 1);
            right.set(i);
        });
        worker.join();

        assertThat(free.get()).isEqualTo(40_000);
        assertThat(pair.get()).containsExactly(20_000, 20_000);
    }

    @Test
    void aBatchWaitsAsAWholeIfAnyOfItsVarsHasJoinedAndLaterPostsStayBehindIt() {
        Effect.of(shown::get);
        Elsewhere.run(() -> {
            Signals.batch(() -> {
                free.post(1);
                shown.post(1);
            });
            free.postUpdate(n -> n * 10);
        });
        var seen = Recorder.of(Signal.computed(() -> free.get() + " " + shown.get()));

        pass(0);

        assertThat(seen).containsExactly("0 0", "10 1");
    }

    @Test
    void aVarStaysFreeAfterSuchABatchAndIsThenWrittenAtOnceAgain() {
        Effect.of(shown::get);
        Elsewhere.run(() -> Signals.batch(() -> {
            shown.post(1);
            free.post(1);
        }));
        pass(0);

        Elsewhere.run(() -> free.updateInt(n -> n + 1));
        Elsewhere.run(() -> free.postUpdate(n -> n + 1));

        assertThat(free.get()).isEqualTo(3);
    }

    @Test
    void aWaitingPostFollowsItsVarToAThirdThread() {
        Effect.of(shown::get);
        Elsewhere.run(() -> Signals.batch(() -> {
            shown.post(1);
            free.post(1);
        }));
        var seen = new ArrayList<Integer>();
        try (var third = EventLoop.start("third")) {
            CompletableFuture.runAsync(() -> Effect.of(() -> seen.add(free.get())), third)
                    .join();
            free.postUpdate(n -> n + 1);
            pass(0);
        }

        assertThat(seen).startsWith(0).isSorted().endsWith(2);
    }

    @Test
    void aReaderNeverSeesHalfABatch() {
        for (int round = 0; round < 200; round++) {
            var first = IntVar.of(0);
            var second = IntVar.of(0);
            var worker = start(() -> IntStream.rangeClosed(1, 50)
                    .forEach(i -> Signals.batch(() -> {
                        first.post(i);
                        second.post(i);
                    })));
            while (first.getAsInt() < round % 50) {
                assertThat(first.getAsInt()).isLessThanOrEqualTo(second.getAsInt());
            }
            var difference = Recorder.of(Signal.computed(() -> first.get() - second.get()));
            worker.join();
            pass(0);

            assertThat(difference).containsExactly(0);
            assertThat(second.get()).isEqualTo(50);
        }
    }
}
