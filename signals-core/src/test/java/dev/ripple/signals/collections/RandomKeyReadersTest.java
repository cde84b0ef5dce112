package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.rollBack;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Selectors, maps and groups that feed each other, with enough readers for a change to be routed to a few. */
class RandomKeyReadersTest {
    private static final int KEYS = 24;
    private static final int FAILS = -1;

    @Property(seed = "11", tries = 150, shrinking = ShrinkingMode.OFF)
    void everyReaderSeesWhatPlainCodeGivesAndRunsOnlyForAChange(@ForAll long seed) {
        new Run(new Random(seed)).play();
    }

    /** A signal beside the plain code for its value. */
    private record Term(Supplier<Integer> signal, IntSupplier plain) {}

    private static final class Run {
        private final Random random;
        private final List<Var<Integer>> vars = new ArrayList<>();
        private final List<Term> terms = new ArrayList<>();
        private final List<Observer> observers = new ArrayList<>();
        private final List<String> faults = new ArrayList<>();

        Run(Random random) {
            this.random = random;
            for (int index = 0; index < 4; index++) {
                Var<Integer> each = Var.of(index);
                vars.add(each);
                terms.add(new Term(each, each::peek));
            }
            for (int layer = random.nextInt(5); layer >= 0; layer--) {
                addKeyedLayer();
                for (int count = 0; count < 6; count++) {
                    addBranch();
                }
            }
        }

        private Term pick() {
            return terms.get(
                    random.nextBoolean() ? random.nextInt(terms.size()) : terms.size() - 1 - random.nextInt(4));
        }

        private void addKeyedLayer() {
            Term a = pick();
            Term b = pick();
            Term c = terms.get(random.nextInt(4));
            Supplier<Integer> sum = () -> checked(a.signal.get() + b.signal.get() + c.signal.get());
            IntSupplier plainSum = () -> checked(a.plain.getAsInt() + b.plain.getAsInt() + c.plain.getAsInt());
            IntUnaryOperator read;
            if (random.nextBoolean()) {
                Selector<Integer> selector = Selector.of(Signal.computed(sum));
                read = key -> selector.isSelected(key) ? key : 0;
            } else {
                var groups =
                        ListSignal.<Integer>computed(() -> List.of(sum.get())).groupBy(n -> n);
                read = key -> groups.containsKey(key) ? groups.get(key).get(0) : 0;
            }
            for (int key : numbers(KEYS)) {
                terms.add(new Term(() -> read.applyAsInt(key), () -> plainSum.getAsInt() == key ? key : 0));
                if (random.nextInt(6) > 0) {
                    observers.add(new Observer(terms.get(terms.size() - 1)));
                }
            }
            var total = ListVar.of(numbers(KEYS)).sumLong(read::applyAsInt);
            terms.add(new Term(() -> total.get().intValue(), plainSum));
        }

        private static int checked(int sum) {
            if (sum % 31 == 30) {
                throw new ArithmeticException();
            }
            return sum % KEYS;
        }

        private void addBranch() {
            Term test = pick();
            Term even = pick();
            Term odd = pick();
            IntSupplier plain = () -> (test.plain.getAsInt() % 2 == 0 ? even : odd).plain.getAsInt();
            terms.add(new Term(Signal.computed(() -> (test.signal.get() % 2 == 0 ? even : odd).signal.get()), plain));
            observers.add(new Observer(terms.get(terms.size() - 1)));
        }

        void play() {
            for (int turn = 0; turn < 40; turn++) {
                switch (random.nextInt(6)) {
                    case 0, 1 -> Signals.batch(() -> act(0));
                    case 2 -> Effect.of(() -> Signals.runUntracked(this::write)).close();
                    default -> writeAlone();
                }
                observers.forEach(each -> assertThat(each.seen).isEqualTo(attempt(each.term.plain::getAsInt)));
                assertThat(faults).isEmpty();
            }
            Invariants.check(vars);
        }

        private void writeAlone() {
            observers.forEach(each -> each.runs = 0);
            write();
            assertThat(observers).allMatch(each -> each.runs <= 1);
        }

        private void act(int depth) {
            for (int count = random.nextInt(7); count > 0; count--) {
                switch (random.nextInt(depth < 2 ? 9 : 8)) {
                    case 0, 1, 2 -> write();
                    case 3, 4, 5 -> {
                        Term term = pick();
                        Supplier<Integer> read = random.nextBoolean() ? term.signal : Signal.computed(term.signal);
                        assertThat(attempt(read)).isEqualTo(attempt(term.plain::getAsInt));
                    }
                    case 6 -> observers.add(new Observer(pick()));
                    case 7 ->
                        observers
                                .remove(random.nextInt(observers.size()))
                                .effect
                                .close();
                    default -> rollBack(() -> act(depth + 1));
                }
            }
        }

        private void write() {
            vars.get(random.nextInt(vars.size())).set(random.nextInt(KEYS));
        }

        private static int attempt(Supplier<Integer> read) {
            try {
                return read.get();
            } catch (ArithmeticException failure) {
                return FAILS;
            }
        }

        private final class Observer {
            final Term term;
            final Effect effect;
            int seen;
            int runs;

            Observer(Term term) {
                this.term = term;
                effect = Effect.of(() -> {
                    runs++;
                    seen = attempt(term.signal);
                    if (seen != attempt(term.plain::getAsInt)) {
                        faults.add("An effect saw " + seen);
                    }
                });
            }
        }
    }
}
