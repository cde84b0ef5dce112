package dev.ripple.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times whole processes that calculate a file and print it, and then edits of A1, beside HyperFormula and POI's
 * evaluator. The arguments are the numbers of rows.
 */
public final class SheetBenchmark {
    private static final File NODE_PROJECT = new File("src/jmh/node");
    private static final int RUNS = 3;
    private static final int PATIENCE_SECONDS = 45;
    private static final List<String> LIBRARIES = List.of("ripple", "hyperformula", "poi");

    private final Comparison comparison = new Comparison();
    private final Path folder;

    private SheetBenchmark(Path folder) {
        this.folder = folder;
    }

    /** Prints the times and their ratios. A peer that takes too long gets a dash. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Programs.installPeers(NODE_PROJECT);
        var benchmark = new SheetBenchmark(
                Files.createDirectories(Path.of("target/bench/sheets").toAbsolutePath()));
        for (String rows : args.length == 0 ? new String[] {"2000", "100000"} : args) {
            for (String shape : List.of("totals", "one-sum", "lookups")) {
                benchmark.time(shape, Integer.parseInt(rows));
            }
        }
        benchmark.comparison.print(TimeUnit.MILLISECONDS);
    }

    private static String line(String shape, int row, int rows) {
        return switch (shape) {
            case "totals" ->
                String.join(
                        "\t",
                        Integer.toString(row % 97),
                        row == 1 ? "=A1" : "=B" + (row - 1) + "+A" + row,
                        "=SUM($A$1:A" + row + ")",
                        "=IF(B" + row + ">C" + row + "/2,B" + row + "-A" + row + ",0)");
            case "one-sum" -> row % 97 + (row == 1 ? "\t=SUM(A1:A" + rows + ")" : "\t0");
            default ->
                String.join(
                        "\t",
                        Long.toString(row * 7919L % rows),
                        Integer.toString(row % 97),
                        "=IFERROR(VLOOKUP(" + (row - 1) + ",$A$1:$B$" + rows + ",2,FALSE()),0)");
        };
    }

    private void time(String shape, int rows) throws IOException, InterruptedException {
        Path file = folder.resolve(shape + ".tsv");
        Files.write(
                file,
                IntStream.rangeClosed(1, rows)
                        .mapToObj(row -> line(shape, row, rows))
                        .toList());
        var results = new HashMap<String, String>();
        for (String library : LIBRARIES) {
            var nanos = new ArrayList<Long>();
            for (int run = 0; run < RUNS && run == nanos.size(); run++) {
                long start = System.nanoTime();
                run(command(library, file, false)).ifPresent(values -> {
                    nanos.add(System.nanoTime() - start);
                    requireSame(results, "values", values, library);
                });
            }
            if (nanos.size() == RUNS) {
                Collections.sort(nanos);
                comparison.add("process " + shape + " " + rows, library, nanos.get(RUNS / 2));
                run(command(library, file, true))
                        .map(output -> output.split(" ", -1))
                        .ifPresent(words -> {
                            requireSame(
                                    results, "total", Double.valueOf(words[1]).toString(), library);
                            comparison.add("edit " + shape + " " + rows, library, Double.parseDouble(words[0]));
                        });
            }
        }
    }

    private static void requireSame(Map<String, String> results, String what, String result, String library) {
        if (!results.computeIfAbsent(what, first -> result).equals(result)) {
            throw new AssertionError(library + " and ripple disagree on the " + what + ".");
        }
    }

    private static List<String> command(String library, Path file, boolean edit) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> start = library.equals("hyperformula")
                ? List.of("node", "hyperformula.mjs")
                : library.equals("ripple") && !edit
                        ? List.of(
                                java,
                                "-jar",
                                Path.of("target/bench/ripple-demo.jar")
                                        .toAbsolutePath()
                                        .toString(),
                                "calc")
                        : List.of(
                                java,
                                "-cp",
                                System.getProperty("java.class.path"),
                                Contestant.class.getName(),
                                library);
        return Stream.concat(start.stream(), edit ? Stream.of(file.toString(), "edit") : Stream.of(file.toString()))
                .toList();
    }

    /** Returns what the program printed, unless it ran out of time. */
    private Optional<String> run(List<String> command) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Process process = Programs.in(NODE_PROJECT, command)
                .redirectOutput(output.toFile())
                .start();
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
            return Optional.empty();
        }
        if (process.exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed.");
        }
        return Optional.of(Files.readString(output, UTF_8).strip().replace("\r", ""));
    }
}
