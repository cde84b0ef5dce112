package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Spills agree with a plain model that works out all formulas again and again until nothing changes. */
class RandomSpillsTest {
    private static final int SIZE = 6;
    private static final Range BOARD = Range.of(0, 0, SIZE + 2, SIZE + 2);
    /** Stands for any error. */
    private static final double ERROR = Double.NaN;

    /** A cell's text, the cells that it reads, and what it makes of their values. */
    private record Entry(String text, List<Address> reads, Function<List<Double>, double[][]> result) {}

    /** Each cell's value, and the entry that gave it. */
    private record State(Map<Address, Double> values, Map<Address, Address> owners, Map<Address, Address> blockers) {}

    @Property(seed = "16", tries = 100)
    void inAnyOrderOfEntry(@ForAll long seed) {
        var random = new Random(seed);
        Cells live = Cells.empty();
        var entries = new TreeMap<Address, Entry>();
        var seen = new ArrayList<Map<Address, Double>>();
        Effect.of(() -> seen.add(shown(live)));
        for (int step = 0; step < 25; step++) {
            Address cell = random.nextInt(3) == 0 && !entries.isEmpty()
                    ? List.copyOf(entries.keySet()).get(random.nextInt(entries.size()))
                    : address(random);
            entries.compute(cell, (address, old) -> old != null && random.nextBoolean() ? null : entry(random));
            seen.clear();
            live.sheet().enter(cell, entries.containsKey(cell) ? entries.get(cell).text : "");

            String all = entries.entrySet().stream()
                    .map(each -> each.getKey() + " " + each.getValue().text)
                    .toList()
                    .toString();
            Map<Address, Double> values = shown(live);
            assertThat(seen).as(all).isIn(List.of(), List.of(values));
            assertThat(shown(shuffled(entries, random))).as(all).isEqualTo(values);
            settled(entries).ifPresent(expected -> assertThat(values).as(all).isEqualTo(expected));
        }
    }

    private static Cells shuffled(Map<Address, Entry> entries, Random random) {
        var order = new ArrayList<>(entries.keySet());
        Collections.shuffle(order, random);
        Cells cells = Cells.empty();
        for (Address cell : order) {
            cells.sheet().enter(cell, entries.get(cell).text);
            cells.sheet().value(address(random));
        }
        return cells;
    }

    private static Map<Address, Double> shown(Cells cells) {
        var values = new TreeMap<Address, Double>();
        for (Address cell : cellsOf(BOARD)) {
            Value value = cells.sheet().value(cell);
            if (!value.equals(Value.BLANK)) {
                values.put(cell, value instanceof Value.Numeric numeric ? numeric.number() : ERROR);
            }
        }
        return values;
    }

    /** Returns the values, unless a formula depends on itself on the way there. */
    private static Optional<Map<Address, Double>> settled(Map<Address, Entry> entries) {
        var state = new State(Map.of(), Map.of(), Map.of());
        for (int round = 0; round < 60; round++) {
            State next = next(entries, state);
            if (entries.keySet().stream().anyMatch(cell -> readsItself(cell, entries, next))) {
                break;
            }
            if (next.equals(state)) {
                return Optional.of(next.values);
            }
            state = next;
        }
        return Optional.empty();
    }

    private static State next(Map<Address, Entry> entries, State state) {
        var next = new State(new TreeMap<>(), new HashMap<>(), new HashMap<>());
        entries.keySet().forEach(cell -> next.owners.put(cell, cell));
        entries.forEach((cell, entry) -> {
            double[][] result = entry.result.apply(entry.reads.stream()
                    .map(read -> state.values.getOrDefault(read, 0.0))
                    .toList());
            List<Address> filled = cellsOf(new Range(cell, cell.moved(result.length - 1, result[0].length - 1)));
            Address taken = filled.stream()
                    .skip(1)
                    .filter(next.owners::containsKey)
                    .findFirst()
                    .orElse(null);
            if (taken != null) {
                next.values.put(cell, ERROR);
                if (!entries.containsKey(taken)) {
                    next.blockers.put(cell, next.owners.get(taken));
                }
                return;
            }
            for (Address each : filled) {
                next.owners.put(each, cell);
                next.values.put(each, result[each.row() - cell.row()][each.column() - cell.column()]);
            }
        });
        return next;
    }

    private static boolean readsItself(Address start, Map<Address, Entry> entries, State state) {
        var reached = new HashSet<Address>();
        for (var open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Address cell = open.remove();
            Stream.concat(entries.get(cell).reads.stream().map(state.owners::get), Stream.of(state.blockers.get(cell)))
                    .filter(owner -> owner != null && reached.add(owner))
                    .forEach(open::add);
        }
        return reached.contains(start);
    }

    private static Entry entry(Random random) {
        Address one = address(random);
        Address other = address(random);
        var range = new Range(one, one.moved(random.nextInt(3), random.nextInt(3)));
        int number = 1 + random.nextInt(3);
        return switch (random.nextInt(7)) {
            case 0 -> new Entry("" + number, List.of(), read -> new double[][] {{number}});
            case 1 -> new Entry("=" + one + "+1", List.of(one), read -> new double[][] {{read.get(0) + 1}});
            case 2 ->
                new Entry("=SUM(" + range + ")", cellsOf(range), read ->
                        new double[][] {{read.stream().mapToDouble(each -> each).sum()}});
            case 3 ->
                new Entry(
                        "=" + range + "+1",
                        cellsOf(range),
                        read -> array(range.height(), range.width(), at -> read.get(at) + 1));
            case 4 -> new Entry("=SEQUENCE(" + number + ")", List.of(), read -> array(number, 1, at -> at + 1.0));
            default ->
                new Entry(
                        "=SEQUENCE(MOD(" + one + "+" + number + ",3)+1,MOD(" + other + "+1,3)+1)",
                        List.of(one, other),
                        read -> read.contains(ERROR)
                                ? new double[][] {{ERROR}}
                                : array(
                                        (int) (read.get(0) + number) % 3 + 1,
                                        (int) (read.get(1) + 1) % 3 + 1,
                                        at -> at + 1.0));
        };
    }

    private static double[][] array(int height, int width, IntFunction<Double> element) {
        return IntStream.range(0, height)
                .mapToObj(row -> IntStream.range(0, width)
                        .mapToDouble(column -> element.apply(row * width + column))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static List<Address> cellsOf(Range range) {
        return IntStream.range(0, (int) range.size())
                .mapToObj(at -> range.first().moved(at / range.width(), at % range.width()))
                .toList();
    }

    private static Address address(Random random) {
        return new Address(random.nextInt(SIZE), random.nextInt(SIZE));
    }
}
