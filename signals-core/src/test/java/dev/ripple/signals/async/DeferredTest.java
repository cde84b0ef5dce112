package dev.ripple.signals.async;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.SteppedScheduler;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Rule 14. Time passes only as bodies say that they work, so the slices are exact. */
class DeferredTest {
    private static final long MICRO = 1_000;
    private static final long FRAME = 16_700 * MICRO;

    private long now;
    private long runs;
    private long longestSlice;
    private final SteppedScheduler scheduler = new SteppedScheduler(() -> now++);
    private final Scope installed = Scheduler.install(scheduler);
    private final IntVar input = IntVar.of(0);
    private final IntVar unrelated = IntVar.of(0);

    DeferredTest() {
        Effect.of(unrelated::get);
    }

    @AfterEach
    void uninstall() {
        installed.close();
    }

    private int work(long nanos, int result) {
        now += nanos;
        runs++;
        return result;
    }

    private boolean slice() {
        long before = now;
        boolean any = scheduler.step();
        longestSlice = Math.max(longestSlice, now - before);
        unrelated.updateInt(n -> n + 1);
        return any;
    }

    private int finish() {
        int slices = 0;
        while (slice()) {
            assertThat(++slices).isLessThan(100_000);
        }
        return slices;
    }

    private IntSignal chain(IntSignal from, int length, long nanosEach) {
        IntSignal end = from;
        for (int i = 0; i < length; i++) {
            end = end.mapInt(n -> work(nanosEach, n + 1));
        }
        return end;
    }

    private List<IntSignal> terms(int count, long nanosEach) {
        return IntStream.range(0, count)
                .mapToObj(i -> input.mapInt(n -> work(nanosEach, n + 1)))
                .toList();
    }

    @Test
    void aWriteOnlyMakesItPendingInTheSameStep() {
        var deferred = Deferred.of(chain(input, 3, MICRO), -1);
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(
                input.get() + ": " + deferred.get() + (deferred.pending().get() ? "?" : "")));
        assertThat(runs).isZero();
        finish();

        Signals.batch(() -> {
            input.set(10);
            assertThat(deferred.pending().get()).isTrue();
        });
        assertThat(runs).isEqualTo(3);
        finish();
        input.set(20);
        assertThat(runs).isEqualTo(6);
        finish();

        assertThat(seen).containsExactly("0: -1?", "0: 3", "10: 3?", "10: 13", "20: 13?", "20: 23");
    }

    @Test
    void unobservedItReadsAsItsSourceAndKeepsThatValueWhenObserved() {
        var deferred = Deferred.of(chain(input, 3, MICRO), -1);
        assertThat(deferred.get()).isEqualTo(3);
        input.set(1);
        assertThat(deferred.get()).isEqualTo(4);
        assertThat(deferred.pending().get()).isFalse();

        input.set(2);
        var seen = Recorder.of(deferred);
        finish();
        input.set(3);
        seen.close();

        assertThat(seen).containsExactly(4, 5);
        assertThat(Invariants.readerCount(input)).isZero();
        assertThat(deferred.get()).isEqualTo(6);
    }

    @Test
    @Tag("heavy")
    void aDeepChainRunsEachBodyOnceForAChangeWhileOtherWritesGoOn() {
        int length = 200_000;
        var deferred = Deferred.of(chain(input, length, MICRO), -1);
        var seen = Recorder.of(deferred);
        finish();
        input.set(1);
        runs = 0;

        assertThat(finish()).isBetween(45, 55);
        assertThat(runs).isEqualTo(length);
        assertThat(longestSlice).isLessThan(FRAME / 3);
        assertThat(seen).containsExactly(-1, length, length + 1);
    }

    @Test
    void aWideSumRepeatsLittleOfItsOwnWork() {
        List<IntSignal> terms = terms(50_000, 10 * MICRO);
        var deferred = Deferred.of(
                IntSignal.computed(() -> terms.stream()
                        .mapToInt(term -> {
                            now += 50;
                            return term.getAsInt();
                        })
                        .sum()),
                -1);
        var seen = Recorder.of(deferred);

        finish();

        assertThat(seen).containsExactly(-1, 50_000);
        assertThat(runs).isEqualTo(50_000);
        assertThat(longestSlice).isLessThan(FRAME);
        assertThat(now).isLessThan(50_000 * (10 * MICRO + 50) * 13 / 10);
    }

    @Test
    void aNewerWriteRedirectsTheWorkAndKeepsWhatIsStillValid() {
        var useFirst = BooleanVar.of(true);
        IntSignal first = chain(input, 100, 1_000 * MICRO);
        IntSignal second = chain(input, 2, MICRO);
        var seen = Recorder.of(Deferred.of(useFirst.map(on -> on ? first.get() : second.get()), -1));
        IntStream.range(0, 5).forEach(i -> slice());
        long done = runs;
        assertThat(done).isBetween(10L, 30L);

        useFirst.set(false);
        finish();
        assertThat(runs).isEqualTo(done + 2);
        useFirst.set(true);
        finish();

        assertThat(runs).isEqualTo(102);
        assertThat(seen).containsExactly(-1, 2, 100);
    }

    @Test
    void aChangeThatIsRolledBackOrCutOffShowsNothingNew() {
        var deferred = Deferred.of(input.map(n -> List.of(n / 10)), List.of(0));
        var seen = Recorder.of(deferred);
        finish();
        input.set(1);
        finish();
        assertThatIllegalStateException()
                .isThrownBy(() -> Signals.transaction(() -> {
                    input.set(50);
                    assertThat(deferred.pending().get()).isTrue();
                    throw new IllegalStateException();
                }));
        finish();

        assertThat(seen).containsExactly(List.of(0));
        assertThat(deferred.pending().get()).isFalse();
    }

    @Test
    void failuresAndLongCyclesArriveAsValuesAndHeal() {
        IntSignal end = chain(input, 5_000, MICRO);
        var deferred = Deferred.of(end.map(n -> 10 / (n - 5_000)), -1);
        var seen = Recorder.of(
                deferred.map(String::valueOf).recover(e -> e.getClass().getSimpleName()));
        finish();
        input.define(end::get);
        finish();
        input.set(5);
        finish();

        assertThat(seen).containsExactly("-1", "ArithmeticException", "CycleException", "2");
    }

    @Test
    void aRingThatTakesManySlicesToWalkIsFound() {
        try (var time = VirtualTime.install()) {
            IntSignal end = chain(input, 10_000, 0);
            input.define(end::get);
            var seen = Recorder.of(Deferred.of(end, -1)
                    .recover(e -> ((CycleException) e).path().size()));

            time.advance(Duration.ZERO);

            assertThat(seen).containsExactly(-1, 10_001);
        }
    }

    @Test
    void aJvmErrorIsShownOnceAndTheNextChangeHeals() {
        var deferred = Deferred.of(
                input.map(n -> {
                    if (work(0, n) == 0) {
                        throw new OutOfMemoryError("simulated");
                    }
                    return n;
                }),
                -1);
        var seen = new ArrayList<Object>();
        Effect.of(() -> seen.add(catchThrowable(deferred::get) != null ? "error" : deferred.get()));
        finish();
        assertThat(runs).isOne();
        input.set(1);
        finish();

        assertThat(seen).containsExactly(-1, "error", 1);
    }

    @Test
    void aBodyThatBuildsItsOwnInputsStillEnds() {
        var seen = Recorder.of(Deferred.of(
                IntSignal.computed(() -> terms(2_000, 100 * MICRO).stream()
                        .mapToInt(IntSignal::getAsInt)
                        .sum()),
                -1));

        assertThat(finish()).isBetween(2, 10);
        assertThat(seen).containsExactly(-1, 2_000);
    }

    @Test
    void aCheckpointLetsAWriteCancelALongBodyWhichOtherwiseEnds() {
        var seen = Recorder.of(Deferred.of(
                input.map(n -> {
                    for (int i = 0; n != 1 && i < 1_000; i++) {
                        work(1_000 * MICRO, 0);
                        Deferred.checkpoint();
                    }
                    return n;
                }),
                -1));
        slice();
        input.set(1);
        finish();
        assertThat(runs).isLessThan(10);
        input.set(2);
        finish();

        assertThat(runs).isLessThan(2_000);
        assertThat(seen).containsExactly(-1, 1, 2);
    }

    @Test
    void aComputedInStepsRepeatsNothingAndCountsItsWork() {
        List<IntSignal> terms = terms(1_000, 100 * MICRO);
        Signal<Integer> sum = Deferred.inSteps(
                () -> new int[2],
                at -> {
                    at[1] += terms.get(at[0]++).getAsInt();
                    return work(100 * MICRO, at[0]) < terms.size();
                },
                at -> at[1]);
        var deferred = Deferred.of(sum, -1);
        var seen = Recorder.of(deferred);
        var progress = Recorder.of(deferred.workDone());
        finish();
        assertThat(runs).isEqualTo(2_000);
        assertThat(progress.values()).hasSizeGreaterThan(40).startsWith(0L).endsWith(0L);
        assertThat(progress.values().subList(0, 40)).isSorted();

        input.set(1);
        IntStream.range(0, 10).forEach(i -> slice());
        long beforeRedirect = deferred.workDone().get();
        input.set(2);
        slice();
        assertThat(deferred.workDone().get()).isBetween(1L, beforeRedirect / 5);
        finish();

        assertThat(longestSlice).isLessThan(FRAME / 3);
        assertThat(seen).containsExactly(-1, 1_000, 3_000);
    }

    @Test
    void manyShareOneSliceAndASmallChangeOvertakesThem() {
        var slow = IntStream.range(0, 50)
                .mapToObj(i -> Recorder.of(Deferred.of(chain(input, 200, 100 * MICRO), -1)))
                .toList();
        var small = IntVar.of(0);
        var quick = Recorder.of(Deferred.of(chain(small, 1, MICRO), -1));
        IntStream.range(0, 10).forEach(i -> slice());

        small.set(1);
        Deferred.runSlice();
        assertThat(quick).containsExactly(-1, 1, 2);
        finish();

        assertThat(longestSlice).isLessThan(FRAME / 3);
        assertThat(slow).allSatisfy(seen -> assertThat(seen).containsExactly(-1, 200));
    }

    @Test
    void whatAnInterruptedRunCreatedNeverStarts() {
        IntSignal end = chain(input, 100, 1_000 * MICRO);
        var log = new ArrayList<String>();
        var seen = Recorder.of(Deferred.of(
                Signal.computed(() -> {
                    Scope.deferred(() -> Effect.of(() -> log.add("started")));
                    return end.get();
                }),
                -1));

        finish();

        assertThat(log).containsExactly("started");
        assertThat(seen).containsExactly(-1, 100);
    }

    @Test
    void itMayFeedItsOwnSourceAndStopsWithItsLastObserver() {
        var deferred = Deferred.of(input, 0);
        input.define(() -> Math.min(deferred.get() + 1, 3));
        var seen = Recorder.of(deferred);
        finish();
        seen.close();

        assertThat(seen).startsWith(0).endsWith(3);
        assertThat(input.node().orElseThrow().isObserved()).isFalse();
    }

    @Test
    void aChangeInPlaceArrivesLikeAnyOther() {
        Var<List<String>> names = Var.of(new ArrayList<>());
        var sizes = Recorder.of(
                Deferred.of(names, List.<String>of()).map(list -> list).map(List::size));
        finish();
        names.mutate(list -> list.add("a"));
        finish();
        names.mutate(list -> list.add("b"));
        finish();

        assertThat(sizes).containsExactly(0, 1, 2);
    }

    @Test
    void oneThatAnEffectCreatesAndReadsIsRefusedByName() {
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        Effect.of(() -> Deferred.of(input, 0).named("total").get()))
                .withMessageContaining("'total'");
    }

    @Test
    void aMemberOfAFamilyMayBeReadByTheCodeThatFirstAskedForIt() {
        Function<Integer, Deferred<Integer>> sums = Signals.family(n -> Deferred.of(input.map(x -> x + n), -1));
        var seen = Recorder.of(Signal.computed(() -> sums.apply(7).get()));

        finish();

        assertThat(seen).containsExactly(-1, 7);
    }

    @Test
    void virtualTimeMakesTheSameSlicesEachTime() {
        Supplier<List<Long>> progress = () -> {
            try (var time = VirtualTime.install()) {
                var deferred = Deferred.of(chain(IntVar.of(0), 5_000, 0), -1);
                var done = Recorder.of(deferred.workDone());
                time.advance(Duration.ZERO);
                assertThat(deferred.get()).isEqualTo(5_000);
                return done.values();
            }
        };

        assertThat(progress.get()).hasSizeGreaterThan(4).isEqualTo(progress.get());
    }
}
