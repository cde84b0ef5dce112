package dev.ripple.bench;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.collections.Selector;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.history.History;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One use of each feature that has no peer, in a model of two sizes, to show how its time grows. */
@State(org.openjdk.jmh.annotations.Scope.Thread)
@Fork(1)
@Warmup(iterations = 12, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class FeatureBenchmark {
    @Param({
        "transaction",
        "define",
        "field",
        "scope",
        "undo",
        "debounce",
        "resource",
        "fold",
        "map-put",
        "selector",
        "list-map",
        "list-sum",
        "list-min",
        "group-by",
        "row-edit"
    })
    public String feature;

    @Param("ripple")
    public String library;

    @Param({"10000", "100000"})
    public int size;

    private IntConsumer use;
    private VirtualTime time;
    private int step;
    private int runs;

    @Setup
    public void build() {
        time = VirtualTime.install();
        use = prepare(IntStream.range(0, size).boxed().toList());
        runs = 0;
    }

    /** Returns what uses the feature once, on the item with a given index. Each use must run an effect. */
    private IntConsumer prepare(List<Integer> numbers) {
        List<Var<Integer>> vars = numbers.stream().map(Var::of).toList();
        ListVar<Integer> list = ListVar.of(numbers);
        IntConsumer write = index -> vars.get(index).set(-step);
        IntConsumer edit = index -> list.set(index, -step);
        return switch (feature) {
            case "transaction" -> observing(vars, index -> Signals.transaction(() -> write.accept(index)));
            case "define" -> observing(vars, index -> vars.get(index).define(() -> -step));
            case "field" -> {
                List<Var<Integer>> fields = each(vars, whole -> whole.field(value -> value, (old, value) -> value));
                yield observing(fields, index -> fields.get(index).set(-step));
            }
            case "scope" ->
                index -> Scope.of(() -> observe(vars.get(index).map(value -> -value)))
                        .close();
            case "undo" -> {
                History history = History.of(vars.toArray(Var<?>[]::new));
                yield observing(vars, write.andThen(index -> history.undo()));
            }
            case "debounce" ->
                observing(
                        each(vars, source -> Time.debounce(source, Duration.ofMillis(5))),
                        write.andThen(index -> time.advance(Duration.ofMillis(5))));
            case "resource" ->
                observing(
                        each(
                                vars,
                                key -> Resource.of(key, CompletableFuture::completedFuture)
                                        .value()),
                        write.andThen(index -> time.advance(Duration.ZERO)));
            case "fold" -> {
                List<Emitter<Integer>> emitters = each(numbers, number -> Emitter.create());
                yield observing(
                        each(emitters, events -> events.fold(0, Integer::sum)),
                        index -> emitters.get(index).emit(1));
            }
            case "map-put" -> {
                MapVar<Integer, Integer> map =
                        MapVar.of(numbers.stream().collect(Collectors.toMap(key -> key, key -> key)));
                yield observing(each(numbers, map::at), index -> map.put(index, -step));
            }
            case "selector" -> observing(each(numbers, Selector.of(vars.get(0))::at), vars.get(0)::set);
            case "list-map" -> observing(List.of(list.mapEach(value -> "#" + value)), edit);
            case "list-sum" -> observing(List.of(list.sum(value -> value)), edit);
            case "list-min" -> observing(List.of(list.min(Comparator.naturalOrder())), edit);
            case "group-by" -> {
                var groups = list.groupBy(value -> value & 15);
                yield observing(each(numbers.subList(0, 16), groups::group), edit);
            }
            default ->
                observing(
                        List.of(ListVar.of(vars)
                                .filter(row -> row.get() % 7 != 0)
                                .sortedBy(Var::get)),
                        write);
        };
    }

    private static <A, B> List<B> each(List<A> items, Function<A, B> mapper) {
        return items.stream().map(mapper).toList();
    }

    private IntConsumer observing(List<? extends Signal<?>> signals, IntConsumer action) {
        signals.forEach(this::observe);
        return action;
    }

    private void observe(Signal<?> signal) {
        Effect.of(() -> {
            signal.get();
            runs++;
        });
    }

    @Benchmark
    public void use() {
        step++;
        use.accept((int) (step * 7919L % size));
    }

    @TearDown
    public void check() {
        time.close();
        if (runs < step / 2) {
            throw new AssertionError(step + " uses of " + feature + " ran only " + runs + " effects.");
        }
    }

    /** Prints the times. The arguments are JMH's. */
    public static void main(String[] args) throws Exception {
        Comparison.run(FeatureBenchmark.class, args).print();
    }
}
