package dev.ripple.bench;

import dev.ripple.bench.engine.Library;
import dev.ripple.bench.engine.Shape;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import javafx.beans.property.SimpleDoubleProperty;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The engine's shapes with a property that {@link Fx#bindDouble} feeds in place of each effect, as in an application. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 2, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class BindBenchmark {
    @Param({
        "form",
        "chain",
        "fan-out",
        "diamond",
        "cut-off",
        "branches",
        "mesh",
        "batch",
        "sparse",
        "unobserved",
        "create"
    })
    public String graph;

    @Param({"ripple", "javafx-tuned", "javafx-listeners"})
    public String library;

    @Param("1")
    public int scale;

    private Shape<?> shape;

    /** A property that reads each new value at once, as the peers' observers do. */
    private static final class Target extends SimpleDoubleProperty implements Runnable {
        private final double[] seen;
        private final int slot;
        private final Effect binding;

        Target(DoubleSupplier body, double[] seen, int slot) {
            this.seen = seen;
            this.slot = slot;
            binding = Fx.bindDouble(this, body);
        }

        @Override
        protected void invalidated() {
            seen[slot] = get();
        }

        @Override
        public void run() {
            binding.close();
        }
    }

    @Setup
    public void build() {
        shape = Shape.warmedUp(library(library), graph, scale);
    }

    @Benchmark
    public void change() {
        shape.change();
    }

    /** Times all libraries and prints the ratios. The arguments are JMH's. */
    public static void main(String[] args) throws Exception {
        Comparison comparison = Comparison.run(BindBenchmark.class, args);
        for (String job : comparison.jobs()) {
            String graph = job.split(" ", -1)[1];
            if (new Shape<>(library("ripple"), graph, 1).checksum()
                    != new Shape<>(library("javafx-tuned"), graph, 1).checksum()) {
                throw new AssertionError("The libraries disagree on " + graph + ".");
            }
        }
        comparison.print();
    }

    static Library<?> library(String name) {
        return name.equals("ripple") ? Library.ripple(Target::new) : Library.named(name);
    }
}
