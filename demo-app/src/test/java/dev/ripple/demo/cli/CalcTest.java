package dev.ripple.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.ripple.demo.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalcTest {
    private static final int ROWS = 100_000;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void printsValuesAfterTheEdits() throws IOException {
        assertThat(calc("2,3,=A1*B1\n", "--set", "A1=10", "--set", "a2==C1+1", "--set", "B2=a=b", "--sheet", "BOOK"))
                .isZero();
        assertThat(out).hasToString("10,3,30\n31,a=b,\n");
        assertThat(err).hasToString("");
    }

    @Test
    void savesFormulasAndText() throws IOException {
        Path saved = folder.resolve("saved.csv");
        assertThat(calc("007,=1/0\n", "--set", "C1='=A1", "--out", saved.toString()))
                .isZero();
        assertThat(saved).hasContent("007,=1/0,'=A1");
        assertThat(out).hasToString("");
    }

    @Test
    void aCycleShowsInItsCellsWithThePathOnStandardError() throws IOException {
        assertThat(calc("=B1,=A1,5\n")).isZero();
        assertThat(out).hasToString("#CYCLE!,#CYCLE!,5\n");
        assertThat(err.toString().lines()).containsExactly("A1: #CYCLE! A1 -> B1 -> A1");
    }

    @Test
    void aMalformedFormulaInTheFileIsKeptAndReported() throws IOException {
        Path saved = folder.resolve("saved.csv");
        assertThat(calc("1,=A1+\n", "--out", saved.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("B1", "Expected a value");
        assertThat(saved).hasContent("1,=A1+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set       | A1             | 2 | has no '='
            --set       | A0=1           | 2 | 'A0' is not a cell
            --set       | A1==1+         | 1 | formula for A1 is refused
            --sheet     | Other          | 1 | It has: book
            --out       | book.xls       | 1 | not supported
            --out       | nowhere/x.csv  | 1 | no such file or folder
            --separator | ab             | 2 | one character
            """)
    void badInputGetsAMessageAndNoOutput(String option, String value, int exitCode, String message) throws IOException {
        assertThat(calc(
                        "1\n",
                        option,
                        option.equals("--out") ? folder.resolve(value).toString() : value))
                .isEqualTo(exitCode);
        assertThat(err.toString()).contains(message).doesNotContain("Exception");
        assertThat(out).hasToString("");
    }

    @Test
    void recomputesALongRunningBalance() throws IOException {
        assertThat(calc(balance(row -> row == 1 ? "=A1" : "=B" + (row - 1) + "+A" + row), "--set", "A1=1001"))
                .isZero();
        assertThat(out.toString().lines().toList())
                .isEqualTo(IntStream.rangeClosed(1, ROWS)
                        .mapToObj(row -> (row == 1 ? 1001 : row) + "," + (1000 + sumTo(row)))
                        .toList());
    }

    @Test
    void recomputesALongRunningBalanceThatRunsUpwards() throws IOException {
        assertThat(calc(balance(row -> "=A" + row + "+B" + (row + 1)))).isZero();
        assertThat(out.toString().lines().toList())
                .isEqualTo(IntStream.rangeClosed(1, ROWS)
                        .mapToObj(row -> row + "," + (sumTo(ROWS) - sumTo(row - 1)))
                        .toList());
    }

    @Test
    void theRealProgramCalculatesWithoutLoadingJavaFx() throws Exception {
        Path file = Files.writeString(folder.resolve("book.csv"), "6,=A1*7\n");
        Path classes = folder.resolve("classes.log");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:class+load:file=classes.log",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "calc",
                        file.toString())
                .directory(folder.toFile())
                .start();
        assertThat(process.getInputStream()).hasContent("6,42");
        assertThat(process.waitFor()).isZero();
        assertThat(Files.readString(classes))
                .contains("] dev.ripple.signals.Var ")
                .doesNotContain("] javafx.");
    }

    private static long sumTo(long last) {
        return last * (last + 1) / 2;
    }

    private static String balance(IntFunction<String> formula) {
        return IntStream.rangeClosed(1, ROWS)
                .mapToObj(row -> row + "," + formula.apply(row) + "\n")
                .collect(Collectors.joining());
    }

    private int calc(String csv, String... options) throws IOException {
        var arguments = new ArrayList<>(List.of(
                "calc", Files.writeString(folder.resolve("book.csv"), csv).toString()));
        arguments.addAll(List.of(options));
        Cli.Launcher noWindow = (file, reading) -> {
            throw new AssertionError("calc opened a window");
        };
        return Cli.run(
                noWindow,
                example -> fail("calc opened the gallery"),
                new PrintWriter(out),
                new PrintWriter(err),
                arguments.toArray(String[]::new));
    }
}
