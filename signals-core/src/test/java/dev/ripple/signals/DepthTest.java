package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 12, and size in other directions. Work that grew faster than these graphs would never finish. */
class DepthTest {
    private static final int MILLION = 1_000_000;

    private final IntVar source = IntVar.of(0);
    private final List<Object> seen = new ArrayList<>();
    private int runs;

    private IntSignal chain(IntSignal start, int length, ToIntFunction<IntSignal> step) {
        IntSignal end = start;
        for (int i = 0; i < length; i++) {
            IntSignal before = end;
            end = IntSignal.computed(() -> {
                runs++;
                return step.applyAsInt(before);
            });
        }
        return end;
    }

    @Test
    @Tag("heavy")
    void aMillionLongChainIsReadUpdatedSubscribedAndClosed() {
        var end = chain(source, MILLION, before -> before.getAsInt() + 1);
        assertThat(end.getAsInt()).isEqualTo(MILLION);
        assertThat(runs).isLessThanOrEqualTo(2 * MILLION);
        runs = 0;

        source.set(1);
        var effect = Effect.of(() -> seen.add(end.get()));
        source.set(2);
        Signals.batch(() -> source.set(3));
        effect.close();

        assertThat(seen).containsExactly(MILLION + 1, MILLION + 2, MILLION + 3);
        assertThat(runs).isEqualTo(3 * MILLION);
        assertThat(Invariants.readerCount(source)).isZero();
    }

    @Test
    @Tag("heavy")
    void aRunningBalanceThatReadsASharedRateFirstNestsOnEveryUpdate() {
        var rate = IntVar.of(1);
        var balance = chain(source, 100_000, before -> rate.getAsInt() + before.getAsInt());
        var effect = Effect.of(() -> seen.add(balance.get()));

        rate.set(2);
        source.set(5);
        effect.close();

        assertThat(seen).containsExactly(100_000, 200_000, 200_005);
        assertThat(Invariants.readerCount(rate)).isZero();
    }

    @Test
    void aFewHundredNestedBodiesAreNotRestarted() {
        assertThat(chain(source, 300, before -> before.getAsInt() + 1).getAsInt())
                .isEqualTo(300);
        assertThat(runs).isEqualTo(300);
    }

    @Test
    void bodiesThatCatchEverythingStillGetTheRightValue() {
        var end = chain(source, 5_000, before -> {
            try {
                return before.getAsInt() + 1;
            } catch (Throwable swallowed) {
                return source.getAsInt() - 1;
            }
        });

        Effect.of(() -> seen.add(end.get()));

        assertThat(seen).containsExactly(5_000);
        Invariants.check(end);
    }

    @Test
    void aBodyWithManyDeepInputsIsRestartedOnce() {
        var ends = Stream.generate(() -> chain(source, 400, before -> before.getAsInt() + 1))
                .limit(50)
                .toList();
        var sum = IntSignal.computed(() -> {
            seen.add("run");
            return ends.stream().mapToInt(IntSignal::getAsInt).sum();
        });

        assertThat(sum.getAsInt()).isEqualTo(20_000);
        assertThat(seen).hasSize(2);
    }

    @Test
    void aChainMayBeReadThroughComputedsThatItsBodiesMake() {
        assertThat(chain(source, 50_000, before -> before.map(x -> x + 1).get()).getAsInt())
                .isEqualTo(50_000);
    }

    private static Signal<Integer> builtWhileRead(int length) {
        return Signal.computed(
                () -> length == 0 ? 0 : builtWhileRead(length - 1).get() + 1);
    }

    @Test
    void aChainThatItsBodiesBuildMayOverflowButNeverHangs() {
        assertThat(builtWhileRead(500).get()).isEqualTo(500);
        assertThatThrownBy(builtWhileRead(Integer.MAX_VALUE)::get).isInstanceOf(StackOverflowError.class);

        assertThat(Signals.isIdle()).isTrue();
        assertThat(source.map(x -> x + 1).get()).isOne();
    }

    @Test
    @Tag("heavy")
    void aMillionLongRingFailsHealsAndCloses() {
        var end = chain(source, MILLION - 1, before -> before.getAsInt() + 1);
        source.defineInt(end);
        var result = end.<Object>map(x -> x)
                .recover(failure ->
                        "cycle of " + ((CycleException) failure).path().size());
        var effect = Effect.of(() -> seen.add(result.get()));

        source.set(1);
        source.defineInt(end);
        effect.close();

        assertThat(seen).containsExactly("cycle of 1000000", MILLION, "cycle of 1000000");
        assertThat(Invariants.readerCount(source)).isZero();
    }

    private static void closeAll(List<Effect> effects, String order) {
        var ordered = new ArrayList<>(effects);
        if (order.equals("newest")) {
            Collections.reverse(ordered);
        } else if (order.equals("random")) {
            Collections.shuffle(ordered, new Random(1));
        }
        ordered.forEach(Effect::close);
    }

    @ParameterizedTest
    @ValueSource(strings = {"oldest", "newest", "random"})
    @Tag("heavy")
    void aMillionWideFanOutClosesInAnyOrder(String order) {
        var effects = new ArrayList<Effect>();
        Scope.of(() ->
                IntStream.range(0, MILLION).forEach(i -> effects.add(Effect.of(() -> runs += source.getAsInt()))));

        source.set(1);
        closeAll(effects, order);

        assertThat(runs).isEqualTo(MILLION);
        assertThat(Invariants.readerCount(source)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"oldest", "newest", "random"})
    @Tag("heavy")
    void aRingWithAnEffectOnEveryMemberClosesInAnyOrder(String order) {
        var ring = IntStream.range(0, 200_000).mapToObj(IntVar::of).toList();
        IntStream.range(0, ring.size()).forEach(i -> ring.get(i).defineInt(ring.get((i + 1) % ring.size())));
        var effects = ring.stream()
                .map(member -> Effect.of(member.recover(failure -> -1)::get))
                .toList();

        closeAll(effects, order);

        assertThat(ring).allMatch(member -> Invariants.readerCount(member) == 0);
    }

    @Test
    @Tag("heavy")
    void aMillionWideFanInFollowsAndCanReadInAnotherOrder() {
        var inputs = IntStream.range(0, MILLION).mapToObj(i -> IntVar.of(1)).toList();
        var sum = IntSignal.computed(() -> {
            int shift = source.getAsInt();
            return IntStream.range(0, MILLION)
                    .map(i -> inputs.get((i + shift) % MILLION).getAsInt())
                    .sum();
        });
        var effect = Effect.of(() -> seen.add(sum.get()));

        inputs.get(MILLION / 2).set(2);
        source.set(1);
        Signals.batch(() -> inputs.forEach(input -> input.set(0)));
        effect.close();

        assertThat(seen).containsExactly(MILLION, MILLION + 1, 0);
        assertThat(inputs).allMatch(input -> Invariants.readerCount(input) == 0);
    }

    @Test
    void deeplyNestedScopesClose() {
        var outermost = Scope.of(() -> {});
        var innermost = new AtomicReference<>(outermost);
        for (int i = 0; i < 100_000; i++) {
            innermost.get().run(() -> innermost.set(Scope.of(() -> Effect.onCleanup(() -> runs++))));
        }

        outermost.close();

        assertThat(runs).isEqualTo(100_000);
    }
}
