package dev.ripple.signals.events;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A random stream beside its plain meaning: a function from the list of all that happened to what a consumer sees. */
record Recipe(String text, Events<Integer> events, BiFunction<List<Item>, Integer, List<Item>> meaning) {
    static final String END = "|";
    static final String ERROR = "!bad";

    /** The content is an integer, {@link #ERROR} or {@link #END}. */
    record Item(int time, int source, Object content) {
        Item with(Object other) {
            return new Item(time, source, other);
        }

        boolean isEnd() {
            return content.equals(END);
        }
    }

    List<Item> seenFrom(List<Item> history, int start) {
        return untilEnd(meaning.apply(history, start));
    }

    static Recipe random(Random random, List<Emitter<Integer>> emitters, int depth) {
        if (depth == 0) {
            int index = random.nextInt(emitters.size());
            return new Recipe(
                    "e" + index,
                    emitters.get(index),
                    (history, start) -> history.stream()
                            .filter(item -> item.source == index && (item.time > start || item.isEnd()))
                            .map(item -> new Item(Math.max(start, item.time), index, item.content))
                            .toList());
        }
        Supplier<Recipe> any = () -> random(random, emitters, random.nextInt(depth));
        Recipe a = random(random, emitters, depth - 1);
        int n = 1 + random.nextInt(4);
        return switch (random.nextInt(14)) {
            case 0 -> a.then("map", a.events.map(x -> x + n), () -> each(x -> List.of(x + n)));
            case 1 ->
                a.then("odd", a.events.filter(x -> x % 2 != 0), () -> each(x -> x % 2 != 0 ? List.of(x) : List.of()));
            case 2 -> a.then("scan", a.events.scan(0, Integer::sum), () -> past(all -> List.of(sum(all))));
            case 3 ->
                a.then(
                        "take" + 3 * n,
                        a.events.take(3L * n),
                        () -> past(all -> all.size() == 3 * n ? List.of(last(all), END) : List.of(last(all))));
            case 4 -> a.then("drop" + n, a.events.drop(n), () -> past(all -> keepIf(all.size() > n, all)));
            case 5 ->
                a.then(
                        "distinct",
                        a.events.distinct(),
                        () -> past(all -> keepIf(
                                all.size() == 1 || !all.get(all.size() - 2).equals(last(all)), all)));
            case 6 ->
                a.then("unique", a.events.unique(), () -> {
                    var seen = new HashSet<Integer>();
                    return each(x -> seen.add(x) ? List.of(x) : List.of());
                });
            case 7 ->
                a.then(
                        "sliding" + n,
                        a.events.sliding(n).map(Recipe::sum),
                        () -> past(all ->
                                all.size() < n ? List.of() : List.of(sum(all.subList(all.size() - n, all.size())))));
            case 8 -> a.then("buffer" + n, a.events.buffer(n).map(Recipe::sum), () -> buffer(n));
            case 9 -> a.then("fussy", a.events.map(Recipe::refuseFive), () -> each(x -> List.of(x == 5 ? ERROR : x)));
            case 10 ->
                a.then("recover", a.events.recover(error -> -1), () -> it -> List.of(it.equals(ERROR) ? -1 : it));
            case 11 -> a.merge(any.get());
            case 12 -> a.takeUntil(any.get());
            default -> a.switchBetween(any.get(), any.get());
        };
    }

    private static int refuseFive(int x) {
        if (x == 5) {
            throw new IllegalArgumentException("bad");
        }
        return x;
    }

    private Recipe then(String name, Events<Integer> real, Supplier<Function<Object, List<?>>> steps) {
        return new Recipe(text + "." + name, real, (history, start) -> {
            Function<Object, List<?>> step = steps.get();
            List<Item> result = new ArrayList<>();
            for (Item item : seenFrom(history, start)) {
                step.apply(item.content).forEach(content -> result.add(item.with(content)));
            }
            return result;
        });
    }

    private Recipe merge(Recipe other) {
        return new Recipe(
                text + ".merge(" + other.text + ")",
                events.merge(other.events),
                (history, start) -> withLastEnd(byTime(seenFrom(history, start), other.seenFrom(history, start)), 2));
    }

    private Recipe takeUntil(Recipe stop) {
        return new Recipe(
                text + ".until(" + stop.text + ")",
                events.takeUntil(stop.events),
                (history, start) -> byTime(
                        stop.seenFrom(history, start).stream()
                                .filter(item -> !item.isEnd())
                                .map(item -> item.content instanceof Integer ? item.with(END) : item)
                                .toList(),
                        seenFrom(history, start)));
    }

    private Recipe switchBetween(Recipe even, Recipe odd) {
        Function<Integer, Recipe> pick = x -> x % 2 == 0 ? even : odd;
        var real = events.switchMap(x -> pick.apply(x).events);
        return new Recipe(text + ".switch(" + even.text + ", " + odd.text + ")", real, (history, start) -> {
            List<Item> outer = new ArrayList<>();
            List<Item> inner = new ArrayList<>();
            int inputs = 1;
            for (Item item : seenFrom(history, start)) {
                if (item.content instanceof Integer x) {
                    inner.removeIf(old -> old.time >= item.time || old.isEnd());
                    inner.addAll(pick.apply(x).seenFrom(history, item.time));
                    inputs = 2;
                } else {
                    outer.add(item);
                }
            }
            return withLastEnd(byTime(outer, inner), inputs);
        });
    }

    private static List<Item> byTime(List<Item> left, List<Item> right) {
        return Stream.concat(left.stream(), right.stream())
                .sorted(Comparator.comparingInt(Item::time))
                .toList();
    }

    private static List<Item> withLastEnd(List<Item> items, int inputs) {
        List<Item> result = new ArrayList<>();
        int open = inputs;
        for (Item item : items) {
            if (!item.isEnd() || --open == 0) {
                result.add(item);
            }
        }
        return result;
    }

    private static List<Item> untilEnd(List<Item> items) {
        int end = items.stream().map(Item::content).toList().indexOf(END);
        return end < 0 ? items : items.subList(0, end + 1);
    }

    private static Function<Object, List<?>> each(Function<Integer, List<?>> step) {
        return content -> content instanceof Integer x ? step.apply(x) : List.of(content);
    }

    /** Gives the step all events so far. */
    private static Function<Object, List<?>> past(Function<List<Integer>, List<?>> step) {
        List<Integer> all = new ArrayList<>();
        return each(x -> {
            all.add(x);
            return step.apply(all);
        });
    }

    private static Function<Object, List<?>> buffer(int size) {
        List<Integer> held = new ArrayList<>();
        return content -> {
            List<Object> result = new ArrayList<>();
            if (content instanceof Integer x) {
                held.add(x);
            }
            if (held.size() == size || (content.equals(END) && !held.isEmpty())) {
                result.add(sum(held));
                held.clear();
            }
            if (content instanceof String) {
                result.add(content);
            }
            return result;
        };
    }

    private static List<?> keepIf(boolean keep, List<Integer> all) {
        return keep ? List.of(last(all)) : List.of();
    }

    private static Integer last(List<Integer> all) {
        return all.get(all.size() - 1);
    }

    private static int sum(List<Integer> numbers) {
        return numbers.stream().mapToInt(x -> x).sum();
    }
}
