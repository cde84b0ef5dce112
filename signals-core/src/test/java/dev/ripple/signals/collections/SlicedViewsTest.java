package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.rollBack;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.async.Deferred;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Views under a Deferred, by a clock on which each call of a view's function takes a microsecond. */
class SlicedViewsTest {
    private static final int CALLS_PER_FRAME = 16_000;

    private long calls;
    private final SteppedScheduler scheduler = new SteppedScheduler(() -> 1_000 * calls + 1);
    private final Scope installed = Scheduler.install(scheduler);
    private final ListVar<Integer> list = ListVar.of(numbers(60_000));
    private final IntVar modulus = IntVar.of(3);
    private final IntVar unrelated = IntVar.of(0);
    private int openRows;

    @AfterEach
    void uninstall() {
        installed.close();
    }

    private <T> T counted(T result) {
        calls++;
        return result;
    }

    private ListSignal<Integer> view() {
        return list.filter(n -> counted(n % modulus.getAsInt() != 0))
                .mapEach(n -> counted(n * 7919 % 100_003))
                .sorted((a, b) -> counted(a.compareTo(b)));
    }

    private List<Integer> expected() {
        return list.get().stream()
                .filter(n -> n % modulus.get() != 0)
                .map(n -> n * 7919 % 100_003)
                .sorted()
                .toList();
    }

    /** Runs all slices with a write after each, and returns the calls that they made. */
    private long finish(Deferred<?> shown, IntConsumer between) {
        long start = calls;
        for (int slice = 0; shown.pending().get(); slice++) {
            long before = calls;
            assertThat(scheduler.runNext()).isTrue();
            if (shown.pending().get()) {
                between.accept(slice);
            }
            assertThat(calls - before).isLessThan(CALLS_PER_FRAME);
            assertThat(slice).isLessThan(5_000);
        }
        return calls - start;
    }

    @Test
    void slicesAreShortAndRepeatNoWork() {
        view().get();
        long blocking = calls;
        Effect.of(unrelated::get);
        Deferred<List<Integer>> shown = Deferred.of(view(), List.of());
        List<List<Integer>> seen = valuesOf(shown);

        assertThat(finish(shown, unrelated::set)).isEqualTo(blocking);
        assertThat(seen).isEqualTo(List.of(List.of(), expected()));

        modulus.set(2);
        finish(shown, unrelated::set);
        assertThat(seen).hasSize(3).last().isEqualTo(expected());
    }

    @Test
    void aFeedIntoTheSourceCannotStarveTheView() {
        view().get();
        long blocking = calls;
        Deferred<List<Integer>> shown = Deferred.of(view(), List.of());
        valuesOf(shown);

        assertThat(finish(shown, slice -> list.set(slice * 31, 70_000 + slice))).isLessThan(blocking * 11 / 10);
        assertThat(shown.get()).isEqualTo(expected());
    }

    @Test
    void aSweepingChangeCancelsTheWork() {
        Deferred<List<Integer>> shown = Deferred.of(view(), List.of());
        valuesOf(shown);
        Stream.of(1, 2, 3).forEach(slice -> scheduler.runNext());
        list.setAll(List.of(1, 2));
        assertThat(finish(shown, slice -> {})).isLessThan(10);
        assertThat(shown.get()).isEqualTo(expected());
    }

    @Test
    void aComparatorsSignalsMayChangeInTheMiddleOfASort() {
        List<IntVar> rows =
                numbers(20_000).stream().map(n -> IntVar.of(n * 7919 % 100_003)).toList();
        Comparator<IntVar> order = Comparator.comparingInt(IntVar::getAsInt);
        Deferred<List<IntVar>> shown =
                Deferred.of(ListVar.of(rows).sorted((a, b) -> counted(order.compare(a, b))), List.of());
        valuesOf(shown);
        for (int slice = 0; slice < 40; slice++) {
            scheduler.runNext();
            rows.get(slice * 97).set(-slice);
        }
        scheduler.runAll();
        assertThat(shown.get()).hasSize(rows.size()).isSortedAccordingTo(order);
    }

    private ListSignal<Integer> rowsWithScopes() {
        return list.mapEach(n -> {
            if (n % 100 == 0) {
                openRows++;
                Effect.onCleanup(() -> openRows--);
            }
            return counted(n);
        });
    }

    @Test
    void theRowsOfUnfinishedWorkCloseWithTheLastObserver() {
        for (int slices : List.of(1, 15, 16, 17)) {
            Effect observer = Effect.of(Deferred.of(rowsWithScopes(), List.of())::get);
            numbers(slices).forEach(slice -> scheduler.runNext());
            assertThat(openRows).isPositive();
            observer.close();
            assertThat(openRows).isZero();
        }
    }

    @Test
    void aTransactionThatFinishesTheWorkAndFailsLeavesOneScopeForEachRow() {
        ListSignal<Integer> rows = rowsWithScopes();
        valuesOf(Deferred.of(rows, List.of()));
        scheduler.runNext();
        rollBack(() -> assertThat(rows.get()).hasSize(60_000));
        scheduler.runAll();
        assertThat(openRows).isEqualTo(600);
    }
}
