package dev.ripple.signals.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Outcome;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.collections.ViewStack.Item;
import dev.ripple.signals.collections.ViewStack.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RandomViewsTest {
    @Property(seed = "29", tries = 400, shrinking = ShrinkingMode.OFF)
    void randomEditsThroughRandomViewsEqualAFreshComputation(@ForAll long seed) {
        new Run(new Random(seed)).play();
    }

    @Property(seed = "30", tries = 80, shrinking = ShrinkingMode.OFF)
    void soDoViewsThatAreWorkedOutInSlicesBetweenTheEdits(@ForAll long seed) {
        var random = new Random(seed);
        long tick = 4_000_000 / (3 + random.nextInt(40));
        long[] now = new long[1];
        var scheduler = new SteppedScheduler(() -> now[0] += tick);
        try (Scope installed = Scheduler.install(scheduler)) {
            new Run(random).playInSlices(scheduler);
        }
    }

    private static final class Run {
        private static final String FAILS = "fails";

        private final Random random;
        private final ListVar<Item> list = ListVar.empty();
        private final List<Item> model = new ArrayList<>();
        private final ViewStack stack;
        private final List<Check> checks = new ArrayList<>();
        private final List<Effect> observers = new ArrayList<>();
        private final List<Runnable> observations = new ArrayList<>();
        private int effectRuns;

        private record Check(Signal<?> signal, Supplier<?> expected) {}

        Run(Random random) {
            this.random = random;
            model.addAll(items(new int[] {0, 5, 40, 150, 150, 1300}[random.nextInt(6)]));
            list.setAll(model);
            stack = new ViewStack(random, new View(list, () -> List.copyOf(model)));
            stack.views.forEach(view -> checks.add(new Check(view.signal(), view.expected())));
            View view = stack.pick();
            Function<Item, Integer> measure = stack.measure();
            Comparator<Item> order = Comparator.comparing(measure);
            Supplier<Stream<Item>> items = () -> view.expected().get().stream();
            Supplier<Long> sum = () -> items.get().mapToLong(measure::apply).sum();
            checks.add(new Check(view.signal().sumLong(measure::apply), sum));
            checks.add(new Check(view.signal().sum(measure::apply), () -> (double) sum.get()));
            checks.add(new Check(view.signal().min(order), () -> items.get().min(order)));
            checks.add(new Check(view.signal().max(order), () -> items.get().max(order)));
            checks.add(
                    new Check(view.signal().size(), () -> view.expected().get().size()));
        }

        void play() {
            for (int turn = 0; turn < 40; turn++) {
                switch (random.nextInt(10)) {
                    case 0 -> observe();
                    case 1 -> Signals.batch(this::editAndRead);
                    case 2 -> rollBack();
                    case 3 -> Signals.transaction(this::editAndRead);
                    default -> edit();
                }
                if (turn % 4 == 3) {
                    list.peek().forEach(item -> item.weight().updateInt(weight -> Math.max(weight, 0)));
                }
                observations.forEach(Runnable::run);
                read();
                if (random.nextInt(25) == 0) {
                    closeObservers();
                }
            }
            finish();
        }

        void playInSlices(SteppedScheduler scheduler) {
            for (int count = 0; count < 3; count++) {
                Check check = checks.get(random.nextInt(checks.size()));
                Deferred<Object> shown =
                        Deferred.of(check.signal().<Object>map(value -> value).recover(failure -> FAILS), FAILS);
                observers.add(Effect.of(shown::get));
                observations.add(() -> {
                    if (!shown.pending().get()) {
                        assertThat(shown.get()).isEqualTo(attempt(check.expected()));
                    }
                });
            }
            for (int turn = 0; turn < 30; turn++) {
                switch (random.nextInt(12)) {
                    case 0 -> rollBack();
                    case 1 -> read();
                    case 2, 3 -> scheduler.runAll();
                    default -> edit();
                }
                for (int slices = random.nextInt(30); slices > 0; slices--) {
                    scheduler.runNext();
                }
                observations.forEach(Runnable::run);
            }
            if (random.nextBoolean()) {
                scheduler.runAll();
                observations.forEach(Runnable::run);
            }
            finish();
        }

        private void finish() {
            checks.forEach(this::verify);
            list.clear();
            model.clear();
            checks.forEach(this::verify);
            closeObservers();
            assertThat(stack.openScopes).isZero();
        }

        private void closeObservers() {
            observers.forEach(Effect::close);
            observations.clear();
        }

        private void observe() {
            Check check = checks.get(random.nextInt(checks.size()));
            Object[] seen = new Object[1];
            List<Object> copy = new ArrayList<>();
            Signal<? extends Outcome<?>> outcome = check.signal().outcome();
            List<?>[] last = {List.of()};
            observers.add(Effect.of(() -> {
                effectRuns++;
                seen[0] = outcome.get() instanceof Outcome.Success<?> success ? success.value() : FAILS;
                if (seen[0] instanceof List<?> now) {
                    ListChange<Object> change = ListChange.between(last[0], now);
                    change.applyTo(copy);
                    verifyMoves(change);
                    last[0] = now;
                }
            }));
            observations.add(() -> {
                assertThat(seen[0]).isEqualTo(attempt(check.expected()));
                assertThat(copy).isEqualTo(last[0]);
            });
        }

        /** What a version remembers of its making must agree with the items themselves. */
        private static void verifyMoves(ListChange<Object> change) {
            Object[] before = change.before().toArray();
            Object[] after = change.after().toArray();
            Set<Object> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
            Set<Object> present = Collections.newSetFromMap(new IdentityHashMap<>());
            Collections.addAll(distinct, before);
            Collections.addAll(present, after);
            boolean repeats = distinct.size() < before.length || present.size() < after.length;
            assertThat(IntStream.range(0, before.length)).allMatch(index -> {
                int now = change.newIndexOf(index);
                return now >= 0 ? after[now] == before[index] : repeats || !present.contains(before[index]);
            });
            if (!repeats) {
                boolean sameItems = distinct.equals(present);
                assertThat(change.isPermutation())
                        .isEqualTo(
                                sameItems && IntStream.range(0, before.length).anyMatch(i -> before[i] != after[i]));
            }
        }

        private void rollBack() {
            List<Item> before = List.copyOf(model);
            int runs = effectRuns;
            var refusal = new IllegalStateException();
            assertThatThrownBy(() -> Signals.transaction(() -> {
                        editAndRead();
                        throw refusal;
                    }))
                    .isSameAs(refusal);
            model.clear();
            model.addAll(before);
            assertThat(effectRuns).isEqualTo(runs);
        }

        private void editAndRead() {
            for (int count = random.nextInt(8); count > 0; count--) {
                switch (random.nextInt(12)) {
                    case 0 -> rollBack();
                    case 1, 2, 3 -> read();
                    default -> edit();
                }
            }
        }

        private void read() {
            if (random.nextBoolean()) {
                verify(checks.get(random.nextInt(checks.size())));
            }
        }

        private void verify(Check check) {
            assertThat(attempt(check.signal())).isEqualTo(attempt(check.expected()));
        }

        private static Object attempt(Supplier<?> read) {
            try {
                return read.get();
            } catch (ArithmeticException poison) {
                return FAILS;
            }
        }

        private void edit() {
            int index = random.nextInt(model.size() + 1);
            int other = random.nextInt(Math.max(1, model.size()));
            switch (index == model.size() ? random.nextInt(2) : random.nextInt(16)) {
                case 0 -> insert(index, items(1));
                case 1 -> insert(index, items(random.nextInt(70)));
                case 2 -> insert(index, List.of(model.get(other)));
                case 3, 4 -> assertThat(list.remove(index)).isEqualTo(model.remove(index));
                case 5 -> {
                    int end = Math.min(model.size(), index + random.nextInt(120));
                    list.removeRange(index, end);
                    model.subList(index, end).clear();
                }
                case 6, 7 -> {
                    Item item = items(1).get(0);
                    assertThat(list.set(index, item)).isEqualTo(model.set(index, item));
                }
                case 8 -> {
                    list.move(index, other);
                    model.add(other, model.remove(index));
                }
                case 9 -> {
                    Collections.shuffle(model.subList(Math.min(index, other), Math.max(index, other)), random);
                    model.removeIf(item -> item.id() % 50 == other % 50);
                    list.setAll(model);
                }
                case 10 -> stack.shared.set(random.nextInt(100));
                case 11 -> model.get(index).weight().set(random.nextInt(3) == 0 ? ViewStack.POISON : 0);
                default -> model.get(index).weight().set(random.nextInt(1000));
            }
        }

        private void insert(int index, List<Item> items) {
            list.addAll(index, items);
            model.addAll(index, items);
        }

        private List<Item> items(int count) {
            return Stream.generate(() -> new Item(random.nextInt(10_000), IntVar.of(random.nextInt(1000))))
                    .limit(count)
                    .toList();
        }
    }
}
