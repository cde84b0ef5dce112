package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rules 2 and 3. */
class PropagationTest {
    private final List<Object> seen = new ArrayList<>();
    private final AtomicInteger runs = new AtomicInteger();

    private <T> Signal<T> counted(Supplier<T> body) {
        return Signal.computed(() -> {
            runs.incrementAndGet();
            return body.get();
        });
    }

    @Test
    void aDiamondNeverMixesOldAndNew() {
        var source = Var.of(1);
        var left = source.map(x -> x + 1);
        var right = source.map(x -> x * 10);
        var both = counted(() -> left.get() + "/" + right.get());
        Effect.of(() -> seen.add(both.get()));

        source.set(2);

        assertThat(seen).containsExactly("2/10", "3/20");
        assertThat(runs).hasValue(2);
    }

    @Test
    void aComputedIsLazyAndCached() {
        var source = Var.of(1);
        var doubled = counted(() -> source.get() * 2);
        source.set(2);
        assertThat(runs).hasValue(0);

        assertThat(doubled.get() + doubled.get()).isEqualTo(8);
        source.set(3);
        source.set(4);

        assertThat(runs).hasValue(1);
        assertThat(doubled.get()).isEqualTo(8);
    }

    @Test
    void aBranchThatIsNoLongerTakenIsNotEvaluated() {
        var user = Var.of("Ann");
        var length = counted(() -> user.get().length());
        var present = user.map(Objects::nonNull);
        Effect.of(() -> seen.add(present.get() ? length.get() : -1));

        user.set(null);

        assertThat(seen).containsExactly(3, -1);
        assertThat(runs).hasValue(1);
    }

    @Test
    void anEqualResultStopsTheChange() {
        var source = Var.of(1);
        var odd = source.map(x -> x % 2 == 1);
        var label = counted(() -> odd.get() ? "odd" : "even");
        Effect.of(() -> seen.add(label.get()));

        source.set(3);

        assertThat(seen).containsExactly("odd");
        assertThat(runs).hasValue(1);
    }

    @Test
    void nullIsAValue() {
        Var<String> name = Var.of(null);
        var same = counted(name::get);
        Effect.of(() -> seen.add(same.get()));

        name.set(null);
        name.set("x");
        name.set(null);

        assertThat(seen).containsExactly(null, "x", null);
        assertThat(runs).hasValue(3);
    }

    @Test
    void doublesAreComparedByTheirBits() {
        var number = DoubleVar.of(0.0);
        var copy = DoubleSignal.computed(number::getAsDouble);
        Effect.of(() -> seen.add(copy.getAsDouble()));

        number.set(-0.0);
        number.set(Double.NaN);
        number.set(Double.NaN);

        assertThat(seen).containsExactly(0.0, -0.0, Double.NaN);
    }

    @Test
    void aUsersEqualityDecidesWhatIsAChange() {
        var word = Var.of("ripple", String::equalsIgnoreCase);
        var initial = Signal.computed(word::get, (a, b) -> a.charAt(0) == b.charAt(0));
        Effect.of(() -> seen.add(initial.get()));

        word.set("RIPPLE");
        assertThat(word.get()).isEqualTo("ripple");
        word.set("river");
        word.set("wave");

        assertThat(seen).containsExactly("ripple", "wave");
    }

    @Test
    void anEqualityThatThrowsLeavesTheVarAsItWas() {
        var word = Var.of("a", (a, b) -> b.equals(a));

        assertThatThrownBy(() -> word.set(null)).isInstanceOf(NullPointerException.class);

        assertThat(word.get()).isEqualTo("a");
    }

    @Test
    void observingAgainGivesTheCurrentValue() {
        var source = Var.of(1);
        var doubled = source.map(x -> x * 2).map(x -> x);
        Effect.of(doubled::get).close();

        source.set(2);
        Effect.of(() -> seen.add(doubled.get()));
        source.set(3);

        assertThat(seen).containsExactly(4, 6);
    }

    @Test
    void repeatedUnobservedReadsVisitOnlyWhatAWriteReached() {
        var leaves = IntStream.range(0, 1024).mapToObj(i -> Var.of(0)).toList();
        List<Signal<Integer>> level = List.copyOf(leaves);
        while (level.size() > 1) {
            var below = level;
            level = IntStream.range(0, below.size() / 2)
                    .mapToObj(i -> Signal.<Integer>computed(
                            () -> below.get(2 * i).get() + below.get(2 * i + 1).get()))
                    .toList();
        }
        var idleChecks = new ArrayList<Long>();

        for (int i = 0; i < 40; i++) {
            if (i % 20 == 10) {
                System.gc(); // Takes the index that makes this cheap.
            }
            leaves.get(i * 25).set(1);
            try (var trace = Trace.start()) {
                assertThat(level.get(0).get()).isEqualTo(i + 1);
                idleChecks.add(trace.propagations().get(0).count(Step.Kind.UNCHANGED));
            }
        }

        assertThat(idleChecks.get(1)).isEqualTo(1013);
        assertThat(idleChecks.subList(31, 40)).contains(0L);
    }

    @Test
    void aListChangedInPlaceIsAnnouncedWithMutate() {
        var names = Var.of(new ArrayList<String>());
        var count = names.map(List::size);
        Effect.of(() -> seen.add(count.get()));

        names.mutate(list -> list.add("Ann"));

        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void flatMapFollowsTheChosenSignalAndChoosesOnlyOnce() {
        var left = Var.of("l0");
        var right = Var.of("r0");
        var useLeft = Var.of(true);
        var chosen = useLeft.flatMap(flag -> {
            runs.incrementAndGet();
            return flag ? left : right;
        });
        Effect.of(() -> seen.add(chosen.get()));

        left.set("l1");
        useLeft.set(false);
        left.set("l2");

        assertThat(seen).containsExactly("l0", "l1", "r0");
        assertThat(runs).hasValue(2);
    }

    @Test
    void watchGivesOldAndNewAndTracksNothingElse() {
        var value = Var.of(1);
        var other = Var.of("a");
        value.watch((old, now) -> seen.add(old + ">" + now + other.get()));

        value.set(2);
        other.set("b");
        value.set(3);

        assertThat(seen).containsExactly("1>2a", "2>3b");
    }

    @Test
    void aStatefulComputedSeesItsLastResultAndRollsBack() {
        var reading = Var.of(3);
        var highest = Signal.stateful(0, old -> Math.max(old, reading.get()));
        Effect.of(() -> seen.add(highest.get()));

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    reading.set(99);
                    throw new IllegalStateException("saw " + highest.get());
                }))
                .hasMessage("saw 99");
        reading.set(1);
        reading.set(5);

        assertThat(seen).containsExactly(3, 5);
    }

    @Test
    void watchHearsOfAChangeInPlaceButNotOfOneThatIsTakenBack() {
        List<String> list = new ArrayList<>();
        var names = Var.of(list);
        var size = names.map(List::size);
        names.asReadOnly().watch((old, now) -> seen.add(old + ">" + now));

        names.mutate(all -> all.add("Ann"));
        Signals.batch(() -> {
            names.set(List.of());
            size.get();
            names.set(list);
        });

        assertThat(seen).containsExactly("[Ann]>[Ann]");
    }
}
