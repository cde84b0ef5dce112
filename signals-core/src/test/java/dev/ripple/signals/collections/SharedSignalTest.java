package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.changesOf;
import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.rollBack;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Views whose function reads the same signal for every item. */
class SharedSignalTest {
    private final ListVar<Integer> list = ListVar.of(numbers(1_000));
    private final IntVar limit = IntVar.of(500);
    private final List<Integer> asked = new ArrayList<>();

    private boolean isLow(int number) {
        asked.add(number);
        return number < limit.getAsInt();
    }

    private static int readersOf(Signal<?> signal) {
        return signal.node().orElseThrow().readers().size();
    }

    @Test
    void aChangeThatCuresAJvmErrorReachesTheObserver() {
        var least = Var.of(3);
        var numbers = ListVar.<Integer>of(List.of());
        var kept = numbers.filter(number -> {
            if (least.get() == 3) {
                throw new OutOfMemoryError("simulated");
            }
            return number >= least.get();
        });
        var sizes = Var.of(-1);
        kept.watch((old, now) -> sizes.set(now.size()));

        assertThatThrownBy(() -> numbers.add(2)).isInstanceOf(OutOfMemoryError.class);
        least.set(2);

        assertThat(sizes.get()).isOne();
    }

    @Test
    void aPredicateRunsOnceForEachItemAndOnceForEachEdit() {
        ListSignal<Integer> low = list.filter(this::isLow);
        changesOf(low);
        assertThat(asked.stream().sorted()).isEqualTo(numbers(1_000));

        asked.clear();
        limit.set(3);
        assertThat(asked.stream().sorted()).isEqualTo(numbers(1_000));

        asked.clear();
        list.add(-1);
        assertThat(asked).containsExactly(-1);
        assertThat(low.get()).containsExactly(0, 1, 2, -1);
    }

    @Test
    void aViewDependsOnASharedSignalOnceHoweverLongItsList() {
        changesOf(list.filter(this::isLow).sorted(Comparator.comparing(n -> n % limit.getAsInt())));
        list.set(7, -7);
        assertThat(readersOf(limit)).isEqualTo(2);
    }

    @Test
    void aListThatGrewItemByItemSharesToo() {
        list.clear();
        changesOf(list.filter(this::isLow).sorted(Comparator.comparing(n -> n % limit.getAsInt())));
        numbers(100).forEach(list::add);
        limit.set(50);
        assertThat(readersOf(limit)).isLessThanOrEqualTo(4);
    }

    @Test
    void anItemThatReadsMoreThanTheOthersIsFollowedByItself() {
        var hidden = Var.of(false);
        ListSignal<Integer> low = list.filter(n -> isLow(n) && (n != 1 || !hidden.get()));
        changesOf(low);
        limit.set(3);
        asked.clear();

        hidden.set(true);

        assertThat(asked).containsExactly(1);
        assertThat(low.get()).containsExactly(0, 2);
    }

    @Test
    void aViewStillFollowsASharedSignalAfterARollback() {
        ListSignal<Integer> low = list.filter(this::isLow);
        List<Integer> sizes = valuesOf(low.size());
        rollBack(() -> {
            limit.set(10);
            assertThat(low.get()).hasSize(10);
        });
        limit.set(20);
        assertThat(sizes).containsExactly(500, 20);
    }

    @Test
    void aViewFailsWhileASharedSignalDoes() {
        Signal<Integer> step = limit.map(n -> 1_000 / n);
        ListSignal<Integer> low = list.filter(n -> n < step.get());
        ListSignal<Integer> sorted = list.sorted(Comparator.comparing(n -> -n * step.get()));
        assertThat(low.get()).containsExactly(0, 1);
        assertThat(sorted.get()).startsWith(999);

        limit.set(0);
        assertThatThrownBy(low::get).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(sorted::get).isInstanceOf(ArithmeticException.class);

        limit.set(-1);
        assertThat(low.get()).isEmpty();
        assertThat(sorted.get()).startsWith(0);
    }

    @Test
    void aSharedSignalThatReadsTheViewIsACycleUntilItStops() {
        ListSignal<Integer> low = list.filter(this::isLow);
        ListSignal<Integer> sorted = list.sorted(Comparator.comparing(n -> n % limit.getAsInt()));
        for (ListSignal<Integer> view : List.of(low, sorted)) {
            List<Integer> before = view.get();
            limit.define(() -> view.get().size());
            assertThatThrownBy(view::get).isInstanceOf(CycleException.class);
            limit.set(500);
            assertThat(view.get()).isEqualTo(before);
        }
    }

    @Test
    void aNewPredicateDoesNotSortTheSurvivorsAgain() {
        limit.set(600);
        List<Integer> compared = new ArrayList<>();
        ListSignal<Integer> view = list.filter(this::isLow).sorted((a, b) -> {
            compared.add(Math.max(a, b));
            return Integer.compare(a * 7 % 1_000, b * 7 % 1_000);
        });
        List<ListChange<Integer>> changes = changesOf(view);
        compared.clear();

        limit.set(800);

        assertThat(compared).isNotEmpty().allMatch(newcomer -> newcomer >= 600);
        assertThat(changes.get(0).splices()).allMatch(splice -> splice.removed().isEmpty());
    }
}
