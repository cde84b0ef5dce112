package dev.ripple.bench;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.time.EventLoop;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A change to a million nodes or rows, in one go and in slices, while an unrelated Var is written every millisecond. It
 * prints the medians, with the collector's pauses taken out of each time. The argument is another size.
 */
public final class DeferredBenchmark {
    private static final int WARM_UPS = 3;
    private static final int ROUNDS = 7;
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private final EventLoop loop;
    private final IntVar input = IntVar.of(0);
    private final IntVar unrelated = IntVar.of(0);
    private long lastTick;
    private long longestGap;
    private Scheduler.Timer ticker = () -> {};

    private DeferredBenchmark(EventLoop loop) {
        this.loop = loop;
    }

    /** Prints a Markdown table. */
    public static void main(String[] args) throws InterruptedException {
        int size = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
        System.out.println(
                "| Model | Blocking, ms | Sliced, ms | Ratio | Of that marking, ms | Longest gap after it, ms |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        try (var loop = EventLoop.install()) {
            for (String model : List.of("deep chain", "wide sum", "wide sum in steps", "list view")) {
                new DeferredBenchmark(loop).measure(model, size);
            }
        }
    }

    private Signal<Long> build(String model, int size) {
        if (model.equals("deep chain")) {
            Signal<Long> end = input.map(n -> (long) n);
            for (int i = 0; i < size; i++) {
                end = end.map(n -> n + 1);
            }
            return end;
        }
        if (model.equals("list view")) {
            var rows = ListVar.of(new Random(1).ints(size, 0, size).boxed().toList());
            return rows.filter(row -> (row + input.getAsInt()) % 10 != 0)
                    .sorted(Comparator.<Integer>naturalOrder())
                    .map(list -> (long) list.get(list.size() / 2) + list.size());
        }
        LongSignal[] terms = new LongSignal[size];
        Arrays.setAll(terms, i -> LongSignal.computed(() -> (long) input.getAsInt() * i));
        if (model.equals("wide sum")) {
            return LongSignal.computed(() -> sum(terms, 0, size));
        }
        return Deferred.inSteps(
                () -> new long[2],
                at -> {
                    int from = (int) at[0];
                    at[0] = Math.min(size, from + 1_000);
                    at[1] += sum(terms, from, (int) at[0]);
                    return at[0] < size;
                },
                at -> at[1]);
    }

    private static long sum(LongSignal[] terms, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += terms[i].getAsLong();
        }
        return sum;
    }

    private void measure(String model, int size) throws InterruptedException {
        Signal<Long> result = build(model, size);
        var deferred = Deferred.of(result, -1L);
        var rounds = new ArrayList<long[]>();
        try (Scope observers = Scope.of(() -> {
            Effect.of(unrelated::get);
            Effect.of(deferred::get);
        })) {
            loop.runUntil(() -> !deferred.pending().getAsBoolean());
            System.gc();
            for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
                rounds.add(round(result, deferred));
            }
        }
        double[] medians = IntStream.range(0, 4)
                .mapToDouble(column -> rounds.stream()
                                .skip(WARM_UPS)
                                .mapToLong(round -> round[column])
                                .sorted()
                                .toArray()[ROUNDS / 2]
                        / 1e6)
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.2f | %.0f | %.1f |%n",
                model,
                medians[0],
                medians[1],
                medians[1] / medians[0],
                medians[2],
                medians[3]);
    }

    /** Returns the nanoseconds of a blocking change, of a sliced one, of its write, and of its longest gap. */
    private long[] round(Signal<Long> result, Deferred<Long> deferred) throws InterruptedException {
        long start = now();
        input.updateInt(n -> n + 1);
        result.get();
        long blocking = now() - start;
        loop.runUntil(() -> !deferred.pending().getAsBoolean());

        start = now();
        input.updateInt(n -> n + 1);
        lastTick = now();
        long marking = lastTick - start;
        longestGap = 0;
        tick();
        loop.runUntil(() -> !deferred.pending().getAsBoolean());
        long sliced = now() - start;
        noteGap();
        ticker.cancel();
        if (!deferred.get().equals(result.get())) {
            throw new AssertionError("The sliced result differs.");
        }
        return new long[] {blocking, sliced, marking, longestGap};
    }

    private void tick() {
        noteGap();
        unrelated.updateInt(n -> n + 1);
        ticker = loop.schedule(Duration.ofMillis(1), this::tick);
    }

    private void noteGap() {
        long now = now();
        longestGap = Math.max(longestGap, now - lastTick);
        lastTick = now;
    }

    /** Returns a clock that stands still while the collector pauses the program. */
    private static long now() {
        long paused = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            paused += collector.getName().contains("Concurrent") ? 0 : collector.getCollectionTime();
        }
        return System.nanoTime() - paused * 1_000_000;
    }
}
