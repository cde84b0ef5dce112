package dev.ripple.demo.sheet.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.ripple.demo.sheet.book.ChartData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeSavingTest {
    @TempDir
    Path folder;

    @Test
    void whatAnotherProgramSavedIsOverwrittenOnlyOnRequest() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "1\n");
        Document document = new Fixture(file).open();
        Fixture.save(document, file);
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, "2\n"), time);

        assertThatThrownBy(() -> Fixture.save(document, folder.resolve("./a.csv")))
                .isInstanceOf(ChangedFileException.class);
        assertThat(file).hasContent("2");

        document.allowOverwriting(file);
        Fixture.save(document, file);
        assertThat(file).hasContent("1");
    }

    @Test
    void aChangeDuringTheSaveIsNoticedToo() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "1\n2\n3\n");
        Document document = new Fixture(file).open();
        Progress writer = done -> {
            try {
                Files.writeString(file, "9");
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        };

        assertThatThrownBy(() -> document.save(document.workbook(), document.firstSheet(), file, writer))
                .isInstanceOf(ChangedFileException.class);
        assertThat(folder.toFile().list()).containsExactly("a.csv");
        assertThat(file).hasContent("9");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFileKeepsItsGroup() throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "1\n");
        Object usual = Files.getAttribute(file, "unix:gid");
        String groups = new String(
                new ProcessBuilder("id", "-G").start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        // Root may give a file any group.
        int other = Stream.of((groups.strip() + " 12345").split(" "))
                .map(Integer::valueOf)
                .filter(id -> !id.equals(usual))
                .findFirst()
                .orElseThrow();
        assumeThat(other != 12345 || Files.getAttribute(file, "unix:uid").equals(0))
                .as("the user has a second group")
                .isTrue();
        Files.setAttribute(file, "unix:gid", other);

        Fixture.save(new Fixture(file).open(), file);
        assertThat(Files.getAttribute(file, "unix:gid")).isEqualTo(other);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileWithTwoNamesStaysOneFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "a long first version\n");
        Path twin = Files.createLink(folder.resolve("b.csv"), file);
        Document document = new Fixture(file).open();
        document.firstSheet().enter(Address.A1, "2");
        Fixture.save(document, file);
        assertThat(twin).hasContent("2");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.csv", "b.csv");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRecoveryCopyStandsForItsFileOnceItsWriterIsGone(boolean moreThanCsvHolds) throws IOException {
        Path file = Files.writeString(folder.resolve("prices.csv"), "a;1,5\r\n");
        Path store = folder.resolve("store");
        Document document = new Fixture(file).open();
        document.firstSheet().enter(Address.of("C1"), "=B1*2");
        if (moreThanCsvHolds) {
            document.workbook().addSheet("Second");
        }
        try (var copy = RecoveryCopy.in(store)) {
            copy.write(document, document.workbook().book());
            assertThat(RecoveryCopy.abandonedIn(store)).isEmpty();
        }

        RecoveryCopy left = RecoveryCopy.abandonedIn(store).get(0);
        Document recovered = left.read(Progress.NONE);
        assertThat(recovered.file()).isEqualTo(file);
        assertThat(recovered.workbook().sheets())
                .hasSize(moreThanCsvHolds ? 2 : 1)
                .first()
                .extracting(Sheet::name)
                .isEqualTo("prices");
        assertThat(Files.readString(
                        Fixture.save(recovered, folder.resolve("out.csv")).path()))
                .isEqualTo("a;\"1,5\";=B1*2\r\n");
        Files.writeString(file, "changed since");
        assertThatThrownBy(() -> Fixture.save(recovered, file)).isInstanceOf(ChangedFileException.class);
        left.delete();
        assertThat(store).isEmptyDirectory();
    }

    @Test
    void aRecoveryCopyNeedsNoResultsButKeepsSpillsChartsAndKeptValues() throws IOException {
        Document document = Fixture.ofRows(folder, "").open();
        Sheet sheet = document.firstSheet();
        sheet.enter(Address.A1, "=SEQUENCE(3,2)");
        sheet.edit("Chart", data -> data.with(data.layout().withCharts(List.of(new ChartData(Range.of("A1:B3"), "")))));
        Document recovered = recover(document);
        assertThat(Fixture.values(recovered)).isEqualTo("1,2\n3,4\n5,6\n");
        assertThat(recovered.firstSheet().layout().charts())
                .map(ChartData::range)
                .containsExactly(Range.of("A1:B3"));

        Fixture kept = Fixture.ofRows(folder, "<row><c><f>1+1</f><v>2</v></c><c><f>NOSUCH(A1)</f><v>7</v></c></row>");
        assertThat(Fixture.values(recover(kept.open()))).isEqualTo("2,7\n");
    }

    private Document recover(Document document) {
        try (var copy = RecoveryCopy.in(folder.resolve("store"))) {
            copy.write(document, document.workbook().book());
            return copy.read(Progress.NONE);
        }
    }
}
