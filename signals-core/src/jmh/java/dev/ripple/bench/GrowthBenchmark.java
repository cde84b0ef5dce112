package dev.ripple.bench;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.history.History;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Builds and observes each feature over some rows and over ten times as many, and prints the time and the heap that it
 * takes for a row. The rows themselves do not count. The argument is the smaller number of rows.
 */
public final class GrowthBenchmark {
    private static final int ROUNDS = 5;

    private record Row(int id, int rank, Var<Integer> hours) {}

    private record Cost(long nanos, long bytes) {}

    private GrowthBenchmark() {}

    /** Each returns a signal of a number that must come out as the number of rows. */
    private static Map<String, Function<ListVar<Row>, Signal<? extends Number>>> features() {
        var all = new LinkedHashMap<String, Function<ListVar<Row>, Signal<? extends Number>>>();
        all.put(
                "filter and sort",
                rows -> rows.filter(row -> row.id() >= 0).sortedBy(Row::rank).size());
        all.put(
                "filter by a row's Var",
                rows -> rows.filter(row -> row.hours().get() > 0).size());
        all.put("mapEach", rows -> rows.mapEach(Row::hours).size());
        all.put("groupBy a unique key", rows -> rows.groupBy(Row::id).keys().size());
        all.put("a tree's totals", rows -> {
            ToLongFunction<Row> total = Hierarchy.of(rows, Row::id, row -> Math.floorDiv(row.id() - 1, 10))
                    .sumLong(row -> row.hours().get());
            return Signal.computed(() -> total.applyAsLong(rows.get().get(0)));
        });
        all.put("History.trackEach", rows -> {
            History history = History.of(rows).trackEach(rows, Row::hours);
            return Signal.computed(() -> history.dirty().get() ? 0 : rows.get().size());
        });
        return all;
    }

    /** Prints the medians. */
    public static void main(String[] args) {
        int few = args.length == 0 ? 50_000 : Integer.parseInt(args[0]);
        System.out.printf("%-24s %22s %22s%n", "µs and bytes for a row", "of " + few, "of " + 10 * few);
        features().forEach((name, feature) -> {
            Cost small = median(feature, few);
            Cost large = median(feature, 10 * few);
            System.out.printf(
                    "%-24s %13.2f %8d %13.2f %8d%n",
                    name, small.nanos / 1e3, small.bytes, large.nanos / 1e3, large.bytes);
        });
    }

    private static Cost median(Function<ListVar<Row>, Signal<? extends Number>> feature, int count) {
        return IntStream.range(0, ROUNDS)
                .mapToObj(round -> measure(feature, count))
                .sorted(Comparator.comparingLong(Cost::nanos))
                .toList()
                .get(ROUNDS / 2);
    }

    private static Cost measure(Function<ListVar<Row>, Signal<? extends Number>> feature, int count) {
        ListVar<Row> rows = ListVar.of(IntStream.range(0, count)
                .mapToObj(id -> new Row(id, id * 0x9E3779B1, Var.of(1)))
                .toList());
        long before = liveBytes();
        long start = System.nanoTime();
        try (Scope scope = Scope.of(() -> {
            Signal<? extends Number> result = feature.apply(rows);
            Effect.of(() -> {
                if (result.get().intValue() != count) {
                    throw new AssertionError(result + " for " + count + " rows");
                }
            });
        })) {
            return new Cost((System.nanoTime() - start) / count, (liveBytes() - before) / count);
        } finally {
            Reference.reachabilityFence(rows);
        }
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
