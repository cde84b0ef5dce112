package dev.ripple.demo.sheet.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a save ends early, the old file is whole. */
class InterruptedSaveTest {
    private static final int ROWS = 30_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "csv"})
    void progressRisesToOneAndACancelLeavesNoTrace(String format) throws IOException {
        Path file = folder.resolve("book." + format);
        var fractions = new ArrayList<Double>();
        saveLarge(file, fractions::add);
        assertThat(fractions)
                .isSorted()
                .doesNotHaveDuplicates()
                .hasSizeBetween(10, 100)
                .endsWith(1.0);
        fractions.clear();
        Document.open(file, CsvOptions.NONE, fractions::add);
        assertThat(fractions)
                .isSorted()
                .doesNotHaveDuplicates()
                .hasSizeBetween(10, 100)
                .endsWith(1.0);

        assertCancelled(0.5, progress -> Document.open(file, CsvOptions.NONE, progress));
        Files.writeString(file, "old");
        assertCancelled(0.7, progress -> saveLarge(file, progress));
        assertCancelled(1, progress -> saveLarge(file, progress));
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("book." + format);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "csv"})
    void killingTheProcessDamagesNothingAndTheNextSaveTidiesUp(String format) throws Exception {
        Path file = Files.writeString(folder.resolve("book." + format), "old");
        Process saver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        StallingSaver.class.getName(),
                        file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] old;
        try {
            var said = new BufferedReader(new InputStreamReader(saver.getInputStream(), StandardCharsets.UTF_8));
            assertThat(said.readLine()).isEqualTo("stalled");
            assertThat(file).hasContent("old");
            saveSmall(file);
            old = Files.readAllBytes(file);
            assertThat(folder.toFile().listFiles())
                    .as("a draft that is still being written is left alone")
                    .hasSize(2)
                    .allMatch(each -> each.length() > 0);
        } finally {
            saver.destroyForcibly().waitFor();
        }
        assertThat(file).hasBinaryContent(old);
        saveSmall(file);
        assertThat(folder.toFile().list()).containsExactly("book." + format);
    }

    private static void assertCancelled(double from, Consumer<Progress> job) {
        try {
            assertThatThrownBy(() -> job.accept(fraction -> {
                        if (fraction >= from) {
                            Thread.currentThread().interrupt();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static void saveSmall(Path file) {
        Workbook workbook = Workbook.of(WorkbookData.withSheet("Small"));
        workbook.sheets().get(0).enter(Address.A1, "small");
        Fixture.save(Document.untitled(workbook), file);
    }

    private static void saveLarge(Path file, Progress progress) {
        Workbook workbook = Workbook.of(WorkbookData.withSheet("Large"));
        Sheet sheet = workbook.sheets().get(0);
        sheet.enter(Range.of("A1:A" + ROWS), Address.A1, "=B1+C1*2");
        Document.untitled(workbook).save(workbook, sheet, file, progress);
    }

    /** Writes most of a file, says so, and waits to be killed. */
    static final class StallingSaver {
        public static void main(String[] arguments) {
            saveLarge(Path.of(arguments[0]), fraction -> {
                if (fraction >= 0.9) {
                    System.out.println("stalled");
                    try {
                        System.exit(System.in.read());
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                }
            });
        }
    }
}
