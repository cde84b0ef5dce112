package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.collections.SetVar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists, maps, sets and their views. */
final class CollectionMoves {
    final ListVar<Integer> items = ListVar.empty();

    private final World w;
    private final MapVar<Integer, Integer> map = MapVar.empty();
    private final SetVar<Integer> set = SetVar.empty();
    private final List<ListSignal<Integer>> lists = new ArrayList<>();

    CollectionMoves(World w) {
        this.w = w;
        items.addAll(numbers());
        lists.add(items);
        w.all.addAll(List.of(items, map, set));
        add("values", map.values(), () -> List.copyOf(map.get().values()));
        add("members", set.items(), () -> List.copyOf(set.get()));
        w.offer("edit", 6, this::edit);
        w.offer("put", 2, () -> map.put(w.number(), w.number()));
        w.offer("remove", 1, () -> map.remove(w.number()));
        w.offer("toggle", 1, () -> set.toggle(w.number()));
        w.offer("view", 4, () -> view(w.pick(lists)));
        w.offer("summary", 2, () -> summarize(w.pick(lists)));
        w.offer("copy", 2, () -> copy(w.pick(lists)));
    }

    private List<Integer> numbers() {
        return w.random
                .ints(w.random.nextBoolean() ? w.number() : w.random.nextInt(80), 0, 40)
                .boxed()
                .toList();
    }

    private void edit() {
        int size = items.peek().size();
        int at = w.random.nextInt(Math.max(1, size));
        Signal<Integer> input = w.pick(w.plain);
        switch (size == 0 ? 0 : w.random.nextInt(9)) {
            case 0, 1 -> items.add(at, w.random.nextInt(40));
            case 2 -> items.remove(at);
            case 3 -> items.set(at, w.random.nextInt(40));
            case 4 -> items.move(at, w.random.nextInt(size));
            case 5 -> items.setAll(numbers());
            case 6 -> items.removeIf(n -> w.chaos.pure(Chaos.Callback.PREDICATE, n % 5 == 0));
            case 7 -> items.postEdit(list -> list.add(w.chaos.pure(Chaos.Callback.UPDATE, 7)));
            default ->
                items.define(() -> IntStream.range(0, 9 * input.get()).boxed().toList());
        }
    }

    /** Returns a function of an item that reads a signal for none, some or all. */
    private UnaryOperator<Integer> function(Chaos.Callback callback) {
        Signal<Integer> input = w.pick(w.plain);
        int readers = w.random.nextInt(4);
        return n -> {
            int result = n % 3 < readers ? n + 7 * input.get() : n;
            return n % 8 == 0 ? w.chaos.pure(callback, result) : result;
        };
    }

    private void view(ListSignal<Integer> source) {
        switch (w.random.nextInt(8)) {
            case 0 -> {
                UnaryOperator<Integer> f = function(Chaos.Callback.PREDICATE);
                Predicate<Integer> test = n -> f.apply(n) % 2 == 0;
                add(
                        "filter",
                        source.filter(test),
                        () -> source.get().stream().filter(test).toList());
            }
            case 1 -> {
                Comparator<Integer> order = Comparator.comparing(function(Chaos.Callback.COMPARATOR));
                add(
                        "sorted",
                        source.sorted(order),
                        () -> source.get().stream().sorted(order).toList());
            }
            case 2 -> {
                UnaryOperator<Integer> key = function(Chaos.Callback.KEY);
                add(
                        "sortedBy",
                        source.sortedBy(key),
                        () -> source.get().stream()
                                .sorted(Comparator.comparing(key))
                                .toList());
            }
            case 3 -> {
                UnaryOperator<Integer> key = function(Chaos.Callback.KEY);
                add(
                        "group",
                        source.groupBy(n -> key.apply(n) % 2).group(0),
                        () -> source.get().stream()
                                .filter(n -> key.apply(n) % 2 == 0)
                                .toList());
            }
            case 4 -> {
                ListSignal<Integer> rest = lists.get(w.random.nextInt(3));
                add(
                        "concat",
                        source.concat(rest),
                        () -> Stream.concat(source.get().stream(), rest.get().stream())
                                .toList());
            }
            case 5 -> add("mapByKey", source.mapByKey(n -> n, item -> row(item.peek())), source);
            default -> {
                UnaryOperator<Integer> f = function(Chaos.Callback.MAPPER);
                add(
                        "mapEach",
                        source.mapEach(n -> f.apply(row(n))),
                        () -> source.get().stream().map(f).toList());
            }
        }
    }

    /** Gives some items an effect and a cleanup of their own. */
    private int row(int item) {
        if (item % 4 == 0) {
            Effect.onCleanup(w.debt(Chaos.Callback.CLEANUP, () -> {}));
            Effect.of(() -> w.chaos.pure(Chaos.Callback.EFFECT, w.plain.get(0).get()));
        }
        return item;
    }

    private void add(String kind, ListSignal<Integer> view, Supplier<List<Integer>> model) {
        w.log.add(kind + w.all.size());
        lists.add(w.modelled(kind, view, model));
    }

    private void summarize(ListSignal<Integer> source) {
        UnaryOperator<Integer> amount = function(Chaos.Callback.AMOUNT);
        int key = w.number();
        w.signals.add(
                switch (w.random.nextInt(3)) {
                    case 0 ->
                        w.modelled(
                                "at",
                                map.at(key).map(n -> n == null ? 0 : n),
                                () -> map.get().getOrDefault(key, 0));
                    case 1 ->
                        w.modelled("size", source.size(), () -> source.get().size());
                    default ->
                        w.modelled(
                                "sum",
                                source.sumLong(amount::apply).map(sum -> (int) (sum % 6)),
                                () -> source.get().stream()
                                                .mapToInt(amount::apply)
                                                .sum()
                                        % 6);
                });
    }

    private void copy(ListSignal<Integer> source) {
        var copy = new ArrayList<Integer>();
        w.keep(() -> source.watchChanges(change -> {
            if (copy.isEmpty()) {
                copy.addAll(change.before());
            }
            change.applyTo(copy);
            assertThat(copy).as("a copy of %s", source).isEqualTo(change.after());
            w.act(Chaos.Callback.WATCHER);
        }));
    }
}
