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
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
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
            --set       | Other!A1=5     | 1 | no sheet 'Other'
            --dates     | ymd            | 2 | neither day-first nor month-first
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
    void setsCellsOnAnySheetOfAWorkbook() throws IOException {
        assertThat(calc(
                        workbook("'It''s'!A1*2"),
                        "--set",
                        "'It''s'!A1=4",
                        "--set",
                        "It's!B1==Main!A1&\"!\"",
                        "--sheet",
                        "it's"))
                .isZero();
        assertThat(out).hasToString("4,8!\n");
    }

    @Test
    void savingAWorkbookAsCsvSaysWhatIsLeftOut() throws IOException {
        assertThat(calc(workbook("1+1"), "--out", folder.resolve("out.csv").toString()))
                .isZero();
        assertThat(err.toString()).contains("Only the sheet Main is saved");
    }

    @Test
    void aFormulaThatCannotBeEvaluatedIsMentionedAndNeverPassedOffAsCurrent() throws IOException {
        Path file = workbook("ADDIN(B1)");
        assertThat(calc(file)).isZero();
        assertThat(calc(file, "--set", "B1=1")).isZero();
        assertThat(out).hasToString("70\n#OUTDATED!,1\n");
        assertThat(err.toString().lines())
                .hasSize(2)
                .allMatch(line -> line.startsWith("A1: ") && line.contains("ADDIN"));
    }

    @Test
    void aFormulaPastTheNestingLimitIsAFailure() throws IOException {
        assertThat(calc(workbook("(".repeat(3000) + "1" + ")".repeat(3000)))).isEqualTo(1);
        assertThat(err.toString()).contains("A1: ", "64");
    }

    @Test
    void aDamagedFileIsAFailure() throws IOException {
        assertThat(calc(Files.writeString(folder.resolve("book.xlsx"), "1,2"))).isEqualTo(1);
        assertThat(err.toString().lines()).singleElement().asString().contains("damaged");
    }

    /** Returns a file of two sheets, whose first cell has this formula and the saved value 70. */
    private Path workbook(String formula) throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (var book = new XSSFWorkbook();
                var bytes = Files.newOutputStream(file)) {
            book.setCellFormulaValidation(false);
            XSSFCell cell = book.createSheet("Main").createRow(0).createCell(0);
            cell.setCellFormula(formula);
            cell.setCellValue(70);
            book.createSheet("It's");
            book.write(bytes);
        }
        return file;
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
    void theRealProgramCalculatesWithoutLoadingJavaFxOrPoi() throws Exception {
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
                .doesNotContain("] javafx.", "] org.apache.poi.");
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
        return calc(Files.writeString(folder.resolve("book.csv"), csv), options);
    }

    private int calc(Path file, String... options) {
        var arguments = new ArrayList<>(List.of("calc", file.toString()));
        arguments.addAll(List.of(options));
        Cli.Launcher noWindow = (shown, reading) -> {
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
