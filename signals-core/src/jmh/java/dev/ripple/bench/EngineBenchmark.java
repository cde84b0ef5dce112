package dev.ripple.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ripple.bench.engine.Library;
import dev.ripple.bench.engine.Shape;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one change on eleven shapes of graph, beside JavaFX, ReactFX and alien-signals. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 2, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class EngineBenchmark {
    private static final File NODE_PROJECT = new File("src/jmh/node");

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

    @Param({"ripple", "javafx-tuned", "javafx-listeners", "reactfx"})
    public String library;

    @Param("1")
    public int scale;

    private Shape<?> shape;

    @Setup
    public void build() {
        shape = Shape.warmedUp(Library.named(library), graph, scale);
    }

    @Benchmark
    public void change() {
        shape.change();
    }

    /** Times all libraries and prints the ratios. The arguments are JMH's. */
    public static void main(String[] args) throws Exception {
        Comparison comparison = Comparison.run(EngineBenchmark.class, args);
        Programs.installPeers(NODE_PROJECT);
        for (String job : comparison.jobs()) {
            String[] words = job.split(" ", -1);
            String[] result =
                    run("node", "alien.mjs", words[1], words[2]).strip().split(" ", -1);
            requireSameResults(words[1], Integer.parseInt(words[2]), Double.parseDouble(result[1]));
            comparison.add(job, "alien-signals", Double.parseDouble(result[0]));
        }
        comparison.print();
    }

    /** Runs outside the timed JVMs, so that no library shares call sites with another. */
    private static void requireSameResults(String graph, int scale, double onNode) {
        for (String library : List.of("ripple", "javafx-tuned", "javafx-listeners", "reactfx")) {
            double checksum = new Shape<>(Library.named(library), graph, scale).checksum();
            if (checksum != onNode) {
                throw new AssertionError(
                        "On " + graph + ", " + library + " got " + checksum + " and alien-signals " + onNode);
            }
        }
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Process process = Programs.in(NODE_PROJECT, List.of(command)).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed: " + output);
        }
        return output;
    }
}
