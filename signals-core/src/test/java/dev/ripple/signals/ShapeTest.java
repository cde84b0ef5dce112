package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Graphs that are too deep or too wide for the engine's short cuts, yet quick to build. */
class ShapeTest {
    private final IntVar head = IntVar.of(0);

    @Test
    void aChangeReachesEveryToothOfALongComb() {
        var links = new ArrayList<Signal<Integer>>(List.of(head));
        for (int i = 0; i < 20_000; i++) {
            links.add(links.get(i).map(x -> x + 1));
            links.get(i + 1).get();
        }
        var runs = new AtomicInteger();
        // From the end, so that the whole chain turns observed at once, and each link's first reader is the next.
        Collections.reverse(links);
        links.forEach(link -> link.watch((old, now) -> runs.addAndGet(now - old)));

        head.set(1);

        assertThat(runs).hasValue(links.size());
    }

    @Test
    void readersThatComeAndGoInTurnLeaveNoGrowingGaps() {
        var open = new ArrayDeque<Effect>();
        for (int i = 0; i < 500; i++) {
            open.add(Effect.of(head::get));
            if (open.size() > 10) {
                open.remove().close();
            }
        }

        assertThat(Invariants.readerSlots(head)).isBetween(10, 20);
    }

    @Test
    void aNodeThatWasOnceWideGivesBackItsRoom() {
        var many = Stream.generate(() -> Var.of(1)).limit(3_000).toList();
        var sum = Signal.computed(() -> many.stream()
                .limit(head.get() == 0 ? 3_000 : 2)
                .mapToInt(Var::get)
                .sum());
        Effect.of(sum::get);
        Scope readers = Scope.of(() -> many.forEach(each -> Effect.of(head::get)));

        readers.close();
        head.set(1);
        many.get(1).set(5);

        assertThat(sum.get()).isEqualTo(6);
        assertThat(Invariants.edgeCapacity(sum)).isLessThanOrEqualTo(1_024);
        assertThat(Invariants.edgeCapacity(head)).isLessThanOrEqualTo(1_024);
    }

    @Test
    void bodiesThatWeighMoreNestLessDeeply() {
        var nested = new AtomicInteger();
        var deepest = new AtomicInteger();
        Signal<Integer> end = head;
        for (int i = 0; i < 1_000; i++) {
            Signal<Integer> before = end;
            end = Signal.computed(() -> {
                deepest.accumulateAndGet(nested.incrementAndGet(), Math::max);
                try {
                    return Extensions.weighing(9, before) + 1;
                } finally {
                    nested.decrementAndGet();
                }
            });
        }

        assertThat(Extensions.weighing(9, end)).isEqualTo(1_000);
        assertThat(deepest).hasValue(30);
    }

    @Test
    void aWideNodeShowsItsFirstReadersAndCountsAll() {
        var readers = Stream.generate(() -> Effect.of(head::get)).limit(10).toList();
        readers.get(1).close();
        NodeView node = head.node().orElseThrow();

        assertThat(node.readers(2))
                .containsExactly(readers.get(0).node(), readers.get(2).node());
        assertThat(node.readerCount()).isEqualTo(9);
    }
}
