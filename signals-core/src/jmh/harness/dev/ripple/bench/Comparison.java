package dev.ripple.bench;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Times of the same jobs in several libraries, printed as Ripple's time and its ratio to each peer's. */
public final class Comparison {
    private static final String LIBRARY = "library";
    private static final String RIPPLE = "ripple";

    private final Map<String, Map<String, Double>> nanosByJob = new LinkedHashMap<>();
    private final Set<String> peers = new LinkedHashSet<>();

    Comparison() {}

    /** Runs a JMH class that has a parameter named {@code library}, one of whose values is {@code ripple}. */
    public static Comparison run(Class<?> benchmark, String... jmhOptions)
            throws RunnerException, CommandLineOptionException {
        var given = new CommandLineOptions(jmhOptions);
        var options = new OptionsBuilder()
                .parent(given)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true);
        if (given.getIncludes().isEmpty()) {
            options.include(Pattern.quote(benchmark.getName() + "."));
        }
        var comparison = new Comparison();
        for (RunResult result : new Runner(options.build()).run()) {
            BenchmarkParams params = result.getParams();
            double median = result.getPrimaryResult().getStatistics().getPercentile(50);
            comparison.add(job(params), params.getParam(LIBRARY), median);
        }
        return comparison;
    }

    private static String job(BenchmarkParams params) {
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        return params.getParamsKeys().stream()
                .filter(key -> !key.equals(LIBRARY))
                .map(key -> " " + params.getParam(key))
                .collect(Collectors.joining("", method, ""));
    }

    /** Returns the jobs, each named by its method and its other parameters. */
    public List<String> jobs() {
        return List.copyOf(nanosByJob.keySet());
    }

    /** Adds a time, such as one from a peer outside the JVM. */
    public void add(String job, String library, double nanos) {
        nanosByJob.computeIfAbsent(job, key -> new LinkedHashMap<>()).put(library, nanos);
        if (!library.equals(RIPPLE)) {
            peers.add(library);
        }
    }

    /** Prints a Markdown table, in nanoseconds. */
    public void print() {
        print(TimeUnit.NANOSECONDS);
    }

    /** Prints a Markdown table, in nanoseconds or milliseconds. */
    public void print(TimeUnit unit) {
        boolean fine = unit == TimeUnit.NANOSECONDS;
        System.out.println(
                "\nRipple's median time, and that time divided by each peer's. Below 1, Ripple is faster.\n");
        System.out.println("| job | ripple, " + (fine ? "ns" : "ms") + " |"
                + peers.stream().map(peer -> " " + peer + " |").collect(Collectors.joining()));
        System.out.println("|---|" + "--:|".repeat(peers.size() + 1));
        nanosByJob.forEach((job, nanos) -> {
            System.out.print("| " + job + " |"
                    + cell(fine ? "%,.1f" : "%,.2f", nanos.getOrDefault(RIPPLE, Double.NaN) / unit.toNanos(1)));
            peers.forEach(peer -> System.out.print(cell("%.3f", ratio(nanos, peer))));
            System.out.println();
        });
        System.out.print("| geometric mean | |");
        peers.forEach(peer -> System.out.print(cell("%.3f", geometricMean(peer))));
        System.out.println();
    }

    private double geometricMean(String peer) {
        return Math.exp(nanosByJob.values().stream()
                .mapToDouble(nanos -> Math.log(ratio(nanos, peer)))
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN));
    }

    private static double ratio(Map<String, Double> nanos, String peer) {
        return nanos.getOrDefault(RIPPLE, Double.NaN) / nanos.getOrDefault(peer, Double.NaN);
    }

    private static String cell(String format, double value) {
        return " " + (Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, value)) + " |";
    }
}
