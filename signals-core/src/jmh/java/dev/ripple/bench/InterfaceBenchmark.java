package dev.ripple.bench;

import dev.ripple.bench.engine.Library;
import dev.ripple.bench.engine.Shape;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each way of writing a computed, on shapes that the engine was not tuned to, beside tuned JavaFX written alike. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class InterfaceBenchmark {
    @Param({"primitive", "computed", "map"})
    public String api;

    @Param({"tree", "tangle"})
    public String graph;

    @Param({"ripple", "javafx-tuned"})
    public String library;

    @Param({"1", "10"})
    public int scale;

    private Shape<?> shape;

    @Setup
    public void build() {
        shape = Shape.warmedUp(Library.named(library, api), graph, scale);
    }

    @Benchmark
    public void change() {
        shape.change();
    }

    /** Checks that all ways give the same results, times them and prints the ratios. The arguments are JMH's. */
    public static void main(String[] args) throws Exception {
        for (String graph : List.of("tree", "tangle")) {
            long results = Stream.of("primitive", "computed", "map")
                    .flatMap(api -> Stream.of(Library.named("ripple", api), Library.named("javafx-tuned", api)))
                    .map(library -> new Shape<>(library, graph, 1).checksum())
                    .distinct()
                    .count();
            if (results != 1) {
                throw new AssertionError("The libraries disagree on " + graph + ".");
            }
        }
        Comparison.run(InterfaceBenchmark.class, args).print();
    }
}
