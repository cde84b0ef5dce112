package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 7. */
class CycleTest {
    private final Var<Integer> a = Var.of(1).named("a");
    private final Var<Integer> b = Var.of(2).named("b");
    private final Var<Integer> c = Var.of(3).named("c");
    private final List<Object> seen = new ArrayList<>();

    private static List<String> pathOf(Signal<?> member) {
        return ((CycleException) catchThrowable(member::get)).path();
    }

    private static int orZero(Signal<Integer> signal) {
        try {
            return signal.get();
        } catch (CycleException e) {
            return 0;
        }
    }

    @Test
    void everyMemberFailsWithTheWholePath() {
        a.define(b::get);
        b.define(c::get);
        c.define(a::get);

        assertThatThrownBy(a::get).hasMessageContaining("a -> b -> c -> a");
        assertThat(List.of(a, b, c))
                .allSatisfy(member -> assertThat(pathOf(member)).containsExactly("a", "b", "c"));
    }

    @Test
    void aSignalThatReadsItselfIsACycle() {
        a.define(() -> a.get() + 1);

        assertThat(pathOf(a)).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void membersFailWhateverTheyCatchAndWhicheverIsReadFirst(int first) {
        a.define(() -> orZero(b) + orZero(c));
        b.define(() -> orZero(a));
        c.define(() -> orZero(b));
        var members = new ArrayList<>(List.of(a, b, c));
        Collections.rotate(members, first);

        assertThat(members).allSatisfy(member -> assertThat(pathOf(member)).containsExactlyInAnyOrder("a", "b", "c"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aReaderOutsideRecoversAndTheCycleHealsWhereverItIsBroken(int broken) {
        Effect.of(() -> seen.add(orZero(a)));
        Signals.batch(() -> {
            a.define(b::get);
            b.define(c::get);
            c.define(a::get);
        });

        List.of(a, b, c).get(broken).set(7);

        assertThat(seen).containsExactly(1, 0, 7);
    }

    @Test
    void aCycleInAnUntakenBranchIsNone() {
        var loop = Var.of(false);
        a.define(() -> loop.get() ? b.get() : 5);
        b.define(() -> a.get() + 1);
        Effect.of(() -> seen.add(orZero(b)));

        loop.set(true);
        loop.set(false);

        assertThat(seen).containsExactly(6, 0, 6);
    }

    @Test
    void aReversedEdgeIsNone() {
        var forward = Var.of(true);
        a.define(() -> forward.get() ? 1 : b.get() + 1);
        b.define(() -> forward.get() ? a.get() + 1 : 10);
        Effect.of(() -> seen.add(a.get() + "," + b.get()));

        forward.set(false);
        forward.set(true);

        assertThat(seen).containsExactly("1,2", "11,10", "1,2");
    }

    @Test
    void aCycleThroughAnUntrackedReadFailsAndHeals() {
        a.define(b::peek);
        b.define(a::get);
        assertThat(pathOf(a)).containsExactly("a", "b");

        b.set(4);

        assertThat(a.get()).isEqualTo(4);
    }

    @Test
    void membersDoNotKeepEachOtherSubscribed() {
        a.define(() -> c.get() + b.get());
        b.define(a::get);
        var first = Effect.of(() -> orZero(a));
        var second = Effect.of(() -> orZero(b));

        first.close();
        assertThat(Invariants.readerCount(c)).isOne();
        second.close();

        assertThat(Invariants.readerCount(c)).isZero();
    }

    @Test
    void aRingThatAJvmErrorHidesDoesNotKeepItselfObserved() {
        var fatal = Var.of(false);
        var a = Var.of(0);
        var b = a.map(x -> x + 1);
        a.define(() -> {
            if (fatal.get()) {
                throw new OutOfMemoryError("before the ring is read");
            }
            return b.get();
        });
        var effect = Effect.of(
                () -> assertThatThrownBy(b::get).isInstanceOfAny(CycleException.class, OutOfMemoryError.class));
        fatal.set(true);

        effect.close();

        assertThat(Invariants.readerCount(fatal)).isZero();
        Invariants.check(a, b);
    }
}
