package dev.ripple.signals.events;

import static dev.ripple.signals.events.StepTest.rollBack;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Outcome;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.events.Recipe.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random streams, batches, rollbacks and consumers that come and go, against a plain list of what happened. */
class RandomEventsTest {
    @Property(seed = "1", tries = 1000, shrinking = ShrinkingMode.OFF)
    void everyConsumerSeesWhatTheListOfCommittedEventsSays(@ForAll long seed) {
        for (int i = 0; i < Integer.getInteger("ripple.programs", 1); i++) {
            new Session(seed + i).run();
        }
    }

    /** A fold can be checked at any moment, the others only between batches. */
    private record Consumer(Scope scope, Runnable check, boolean alwaysFresh) {}

    private static final class Session {
        private final Random random;
        private final List<Emitter<Integer>> emitters =
                Stream.generate(Emitter::<Integer>create).limit(3).toList();
        private final List<Recipe> recipes;
        private final List<Item> history = new ArrayList<>();
        private final List<Consumer> consumers = new ArrayList<>();
        private int time;
        /** Where the history stood when the outermost open transaction began, or else -1. */
        private int undoableFrom = -1;

        Session(long seed) {
            random = new Random(seed);
            recipes = Stream.generate(() -> Recipe.random(random, emitters, random.nextInt(5)))
                    .limit(3)
                    .toList();
        }

        void run() {
            addConsumer();
            for (int i = 0; i < 30; i++) {
                step(0);
                consumers.forEach(consumer -> consumer.check.run());
            }
        }

        private void step(int nesting) {
            Runnable several = () -> {
                for (int i = random.nextInt(7); i > 0; i--) {
                    step(nesting + 1);
                }
            };
            switch (random.nextInt(nesting < 3 ? 14 : 10)) {
                case 0 -> addConsumer();
                case 1 -> closeConsumer();
                case 2, 3 ->
                    consumers.stream()
                            .filter(consumer -> consumer.alwaysFresh && random.nextBoolean())
                            .forEach(consumer -> consumer.check.run());
                case 10, 11 -> Signals.batch(several);
                case 12 -> transaction(several, true);
                case 13 -> transaction(several, false);
                default -> happen();
            }
        }

        private void transaction(Runnable steps, boolean commits) {
            int size = history.size();
            int outer = undoableFrom;
            undoableFrom = outer < 0 ? size : outer;
            if (commits) {
                Signals.transaction(steps);
            } else {
                rollBack(steps);
                history.subList(size, history.size()).clear();
            }
            undoableFrom = outer;
        }

        private void happen() {
            int index = random.nextInt(emitters.size());
            if (history.stream().anyMatch(item -> item.source() == index && item.isEnd())) {
                return;
            }
            int roll = random.nextInt(60);
            Object content = roll == 0 ? Recipe.END : roll == 1 ? Recipe.ERROR : roll % 7;
            history.add(new Item(++time, index, content));
            switch (roll) {
                case 0 -> emitters.get(index).complete();
                case 1 -> emitters.get(index).error(new IllegalStateException("bad"));
                default -> emitters.get(index).emit(roll % 7);
            }
        }

        private void addConsumer() {
            if (undoableFrom >= 0 && history.stream().skip(undoableFrom).anyMatch(Item::isEnd)) {
                return; // It would be told of the end at once, and that cannot be taken back.
            }
            Recipe recipe = recipes.get(random.nextInt(recipes.size()));
            int start = time;
            Supplier<List<Object>> expected = () ->
                    recipe.seenFrom(history, start).stream().map(Item::content).toList();
            int kind = random.nextInt(3);
            Scope scope = Scope.of(() -> {});
            scope.run(() -> consumers.add(new Consumer(
                    scope,
                    kind == 0
                            ? subscriber(recipe, expected)
                            : kind == 1 ? fold(recipe, expected) : groups(recipe, expected),
                    kind == 1)));
        }

        private Runnable subscriber(Recipe recipe, Supplier<List<Object>> expected) {
            var seen = Tape.of(recipe.events());
            return () -> assertThat(seen).as(recipe.text()).isEqualTo(expected.get());
        }

        private Runnable fold(Recipe recipe, Supplier<List<Object>> expected) {
            Signal<Outcome<String>> text =
                    recipe.events().fold("", (all, x) -> all + x + ",").outcome();
            if (random.nextBoolean()) {
                Effect.of(text::get);
            }
            return () -> assertThat(text.get() instanceof Outcome.Success<String> ok ? ok.value() : Recipe.ERROR)
                    .as(recipe.text())
                    .isEqualTo(
                            expected.get().contains(Recipe.ERROR)
                                    ? Recipe.ERROR
                                    : numbers(expected).map(x -> x + ",").collect(Collectors.joining()));
        }

        private Runnable groups(Recipe recipe, Supplier<List<Object>> expected) {
            Map<Integer, List<Integer>> seen = new LinkedHashMap<>();
            Map<Integer, Signal<Integer>> counts = new LinkedHashMap<>();
            recipe.events()
                    .groupBy(x -> x % 3)
                    .subscribe(
                            group -> {
                                seen.put(group.key(), new ArrayList<>());
                                group.events().subscribe(seen.get(group.key())::add);
                                counts.put(group.key(), group.events().fold(0, (count, x) -> count + 1));
                            },
                            error -> {},
                            () -> {});
            // Reading the groups in a transaction makes the grouping run ahead of a rollback.
            consumers.add(new Consumer(Scope.of(() -> {}), () -> counts.values().forEach(Signal::get), true));
            return () -> {
                assertThat(seen)
                        .as(recipe.text())
                        .isEqualTo(numbers(expected).collect(Collectors.groupingBy(x -> x % 3)));
                counts.forEach((key, count) -> assertThat(seen.get(key)).hasSize(count.get()));
            };
        }

        private static Stream<Integer> numbers(Supplier<List<Object>> expected) {
            return expected.get().stream().filter(Integer.class::isInstance).map(Integer.class::cast);
        }

        private void closeConsumer() {
            if (!consumers.isEmpty()) {
                consumers.remove(random.nextInt(consumers.size())).scope.close();
            }
        }
    }
}
