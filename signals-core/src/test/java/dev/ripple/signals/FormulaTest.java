package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Rule 5, and the other kinds of Var. */
class FormulaTest {
    private final List<Object> seen = new ArrayList<>();

    record Person(String name, int age) {}

    @Test
    void readersStayAttachedThroughDefineAndSet() {
        var count = Var.of(3);
        var price = Var.of(20.0);
        Effect.of(() -> seen.add(price.get()));

        price.define(() -> count.get() > 9 ? 15.0 : 20.0);
        count.set(10);
        price.set(15.0);
        count.set(1);
        price.set(7.0);

        assertThat(seen).containsExactly(20.0, 15.0, 7.0);
        assertThat(Invariants.readerCount(count)).isZero();
    }

    @Test
    void updateTurnsAFormulaIntoAValue() {
        var base = IntVar.of(1);
        var cell = IntVar.of(0);
        cell.defineInt(() -> base.getAsInt() * 10);

        cell.updateInt(x -> x + 1);
        base.set(2);

        assertThat(cell.getAsInt()).isEqualTo(11);
    }

    @Test
    void theFormulaCanBeFollowed() {
        var cell = DoubleVar.of(1);
        Supplier<Double> two = () -> 2.0;
        var formula = cell.formula();
        Effect.of(() -> seen.add(cell.get()
                + (formula.get() == null
                        ? " plain"
                        : formula.get() == two ? " two" : " " + formula.get().get())));

        cell.define(two);
        cell.defineDouble(() -> 3);
        cell.set(3);

        assertThat(seen).containsExactly("1.0 plain", "2.0 two", "3.0 3.0", "3.0 plain");
    }

    @Test
    void everyPrimitiveKindComputesAndIsAlsoABoxedSignal() {
        var whole = IntVar.of(-1);
        var big = LongVar.of(1L << 40);
        var flag = BooleanVar.of(false);
        var sum = LongSignal.computed(() -> whole.getAsInt() + big.getAsLong());
        var half = DoubleSignal.computed(() -> sum.getAsLong() / 2.0);
        var negative = BooleanSignal.computed(() -> flag.getAsBoolean() && half.getAsDouble() < 0);
        Signal<Integer> sign = IntSignal.computed(() -> negative.getAsBoolean() ? -1 : 1);
        Effect.of(() -> seen.add(sign.get()));

        flag.toggle();
        big.define(() -> 0L);

        assertThat(seen).containsExactly(1, -1);
        assertThat(half.peekAsDouble()).isEqualTo(-0.5);
    }

    @Test
    void aPrimitiveRefusesNullByName() {
        Var<Integer> count = IntVar.of(1).named("count");

        assertThatThrownBy(() -> count.set(null)).hasMessageContaining("'count'");
        count.define(() -> null);
        assertThatThrownBy(count::get).hasMessageContaining("'count'");
    }

    @Test
    void aReadOnlyViewFollowsButCannotBeWritten() {
        var names = Var.of(new ArrayList<String>());
        var view = names.asReadOnly();
        var number = DoubleVar.of(1);
        DoubleSignal numberView = number.asReadOnly();
        Effect.of(() -> seen.add(view.get().size() + numberView.getAsDouble()));

        names.mutate(list -> list.add("Ann"));
        number.set(2);

        assertThat(seen).containsExactly(1.0, 2.0, 3.0);
        assertThat(List.of(view, numberView)).noneMatch(Var.class::isInstance);
    }

    @Test
    void aFieldWritesItsRecordAndIgnoresTheOtherFields() {
        var person = Var.of(new Person("Ann", 30));
        Var<Integer> age = person.field(Person::age, (old, years) -> new Person(old.name(), years));
        Effect.of(() -> seen.add(age.get()));

        age.update(years -> years + 1);
        person.update(old -> new Person("Bo", old.age()));
        var year = Var.of(2030);
        age.define(() -> year.get() - 1990);
        year.set(2031);

        assertThat(seen).containsExactly(30, 31, 40, 41);
        assertThat(person.get()).isEqualTo(new Person("Bo", 41));
    }

    @Test
    void aConversionWorksInBothDirectionsAndOverAFailure() {
        var celsius = Var.of(100.0);
        Var<Double> fahrenheit = celsius.convert(c -> c * 9 / 5 + 32, f -> (f - 32) * 5 / 9);
        assertThat(fahrenheit.get()).isEqualTo(212);

        celsius.define(() -> {
            throw new ArithmeticException();
        });
        fahrenheit.set(32.0);

        assertThat(celsius.get()).isZero();
    }

    @Test
    void anUnnamedSignalGetsANameThatStaysAndSaysWhereItIsFrom() {
        var source = Var.of(1);
        var mapped = source.map(x -> x);

        assertThat(mapped.name()).matches("computed#\\d+ in FormulaTest").isEqualTo(mapped.name());
        assertThat(source.name()).matches("var#\\d+");
        assertThat(source.named("source")).isSameAs(source).hasToString("source = 1");
    }

    @Test
    void aNullFormulaIsRefusedAndTheOldOneStays() {
        var input = Var.of(1);
        var follower = Var.of(0);
        follower.define(input::get);

        assertThatThrownBy(() -> follower.define(null)).hasMessageContaining("Call set");
        input.set(2);

        assertThat(follower.get()).isEqualTo(2);
    }
}
