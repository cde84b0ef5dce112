package dev.ripple.signals.collections;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random views of a list, each beside the plain code that gives the same result. */
final class ViewStack {
    /** The weight at which every function of an item fails. */
    static final int POISON = -1;

    /** Mapped items share their origin's weight. */
    record Item(int id, IntVar weight) {
        int checkedWeight() {
            if (weight.getAsInt() == POISON) {
                throw new ArithmeticException("poison");
            }
            return weight.getAsInt();
        }
    }

    record View(ListSignal<Item> signal, Supplier<List<Item>> expected) {}

    final List<View> views = new ArrayList<>();
    final IntVar shared = IntVar.of(0);
    int openScopes;

    private final Random random;

    ViewStack(Random random, View source) {
        this.random = random;
        views.add(source);
        for (int count = 1 + random.nextInt(5); count > 0; count--) {
            views.add(derive(random.nextInt(4) == 0 ? pick() : views.get(views.size() - 1)));
        }
    }

    View pick() {
        return views.get(random.nextInt(views.size()));
    }

    /** Returns a function that reads nothing, an item's Var, a shared Var, or each for some items. */
    Function<Item, Integer> measure() {
        int range = 2 + random.nextInt(random.nextBoolean() ? 4 : 500);
        return switch (random.nextInt(6)) {
            case 0, 1 -> item -> item.id() * 31 % range;
            case 2, 3 -> item -> item.checkedWeight() % range;
            case 4 -> item -> (item.id() + shared.getAsInt()) % range;
            default -> item -> item.id() % 7 == 0 ? (item.checkedWeight() + shared.getAsInt()) % range : item.id();
        };
    }

    private View derive(View from) {
        Function<Item, Integer> measure = measure();
        ListSignal<Item> list = from.signal();
        return switch (random.nextInt(10)) {
            case 0 -> {
                int modulus = 2 + random.nextInt(30);
                boolean few = random.nextInt(4) == 0;
                Predicate<Item> test = item -> (measure.apply(item) % modulus == 0) == few;
                yield view(list.filter(test), from, items -> items.filter(test));
            }
            case 1 -> {
                Signal<Predicate<Item>> test = shared.map(n -> item -> measure.apply(item) % 3 != n % 3);
                yield view(list.filterWith(test), from, items -> items.filter(test.get()));
            }
            case 2 -> {
                Comparator<Item> order = Comparator.comparing(measure);
                yield view(list.sorted(order), from, items -> items.sorted(order));
            }
            case 3 ->
                view(
                        list.sortedBy(measure),
                        from,
                        items -> items.map(item -> Map.entry(measure.apply(item), item))
                                .sorted(Map.Entry.comparingByKey())
                                .map(Map.Entry::getValue));
            case 4 -> {
                Comparator<Item> order = Comparator.comparing(measure);
                Signal<Comparator<Item>> either = shared.map(n -> n % 2 == 0 ? order : order.reversed());
                yield view(list.sortedWith(either), from, items -> items.sorted(either.get()));
            }
            case 5 -> {
                // It reads the shared Var only for some pairs, and never for an item and itself.
                Comparator<Item> order = (a, b) -> {
                    int plain = measure.apply(a).compareTo(measure.apply(b));
                    return plain == 0 || shared.getAsInt() % 2 == 0 ? plain : -plain;
                };
                yield view(list.sorted(order), from, items -> items.sorted(order));
            }
            case 6 -> {
                UnaryOperator<Item> mapper = item -> new Item(measure.apply(item), item.weight());
                yield view(list.mapEach(item -> mapper.apply(inScope(item))), from, items -> items.map(mapper));
            }
            case 7 -> {
                View other = pick();
                yield view(
                        list.concat(other.signal()),
                        from,
                        items -> Stream.concat(items, other.expected().get().stream()));
            }
            case 8 ->
                view(list.groupBy(measure).group(1), from, items -> items.filter(item -> measure.apply(item) == 1));
            default -> {
                Groups<Integer, Item> groups = list.groupBy(measure);
                yield view(
                        groups.values().mapEach(group -> group.get(group.size() / 2)),
                        from,
                        items -> items
                                .collect(Collectors.groupingBy(measure, LinkedHashMap::new, Collectors.toList()))
                                .values()
                                .stream()
                                .map(group -> group.get(group.size() / 2)));
            }
        };
    }

    private Item inScope(Item item) {
        if (item.id() % 2 == 0) {
            openScopes++;
            Effect.of(item.weight()::get);
            Effect.onCleanup(() -> openScopes--);
        }
        return item;
    }

    private static View view(ListSignal<Item> signal, View from, UnaryOperator<Stream<Item>> plain) {
        return new View(
                signal, () -> plain.apply(from.expected().get().stream()).toList());
    }
}
