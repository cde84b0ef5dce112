package dev.ripple.demo.sheet.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedFileTest {
    private static final String SHEET = "xl/worksheets/sheet1.xml";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <row><c><v>1</v></row>                       | garbled
            <row><c><v>one</v></c></row>                 | a number
            <row><c t="s"><v>5</v></c></row>             | text is missing
            <row><c r="1A"/></row>                       | not a cell
            <row><c t="d"><v>noon</v></c></row>          | a date
            <row><c><f t="shared" si="3"/></c></row>     | A1 shares is missing
            """)
    void aBrokenSheetIsNamedAsDamage(String rows, String cause) throws IOException {
        assertRefused(Fixture.ofRows(folder, rows), "damaged", cause);
    }

    @Test
    void aFileThatIsCutShortOrHasAByteChangedNeverGivesOtherValues() throws IOException {
        Fixture file = Fixture.ofRows(folder, "<row><c><v>123456</v></c></row>");
        byte[] whole = Files.readAllBytes(file.path());
        var random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 150; round++) {
            byte[] bytes = round % 10 == 0 ? Arrays.copyOf(whole, 1 + random.nextInt(whole.length)) : whole.clone();
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
            Files.write(file.path(), bytes);
            try {
                assertThat(file.values()).isEqualTo("123456\n");
            } catch (FileException refusal) {
                assertThat(refusal.getMessage()).startsWith("Cannot open").doesNotContain("Exception", "null");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(75);
    }

    @Test
    void missingStylesAreDamage() throws IOException {
        Fixture file = Fixture.ofRows(folder, "");
        assertRefused(file.change("xl/_rels/workbook.xml.rels", xml -> xml.replace("styles.xml", "x.xml")), "styles");
    }

    @Test
    void anEncryptedFileSaysSo() throws Exception {
        Fixture file = Fixture.ofRows(folder, "");
        try (var container = new POIFSFileSystem()) {
            var encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
            encryptor.confirmPassword("password");
            try (OutputStream plain = encryptor.getDataStream(container)) {
                Files.copy(file.path(), plain);
            }
            try (OutputStream out = Files.newOutputStream(file.path())) {
                container.writeFilesystem(out);
            }
        }
        assertRefused(file, "encrypted");
    }

    @Test
    void theOldFormatIsToldByItsContent() throws IOException {
        var file = new Fixture(folder.resolve("renamed.xlsx"));
        try (var old = new HSSFWorkbook()) {
            old.write(file.path().toFile());
        }
        assertRefused(file, "old format");
    }

    @Test
    void aZipBombIsNotUnpacked() throws IOException {
        assertRefused(Fixture.ofRows(folder, "").change("padding.xml", none -> " ".repeat(65 << 20)), "would unpack");
    }

    @Test
    void endlessNestingIsRefused() throws IOException {
        String nest = "<a>".repeat(50_000) + "</a>".repeat(50_000);
        assertRefused(
                Fixture.ofRows(folder, "").change(SHEET, xml -> xml.replace("<sheetData>", nest + "<sheetData>")),
                "nested more than 200 deep",
                "limit");
    }

    @Test
    void anEntityReadsNoOtherFile() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "42");
        Fixture file = Fixture.ofRows(folder, "<row><c><v>&other;</v></c></row>")
                .change(
                        SHEET,
                        xml -> xml.replace(
                                "<worksheet",
                                "<!DOCTYPE worksheet [<!ENTITY other SYSTEM \"" + other.toUri() + "\">]><worksheet"));
        assertRefused(file, "damaged");
    }

    private static void assertRefused(Fixture file, String... words) {
        assertThatThrownBy(file::open).isInstanceOf(FileException.class).hasMessageContainingAll(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <row><c r="XFE1"/></row>                       | 16,384 columns
        <row r="1048577"/>                             | 1,048,576 rows
        <row><c><f t="array" ref="A:Z">1</f></c></row> | array formulas fill more
        """)
    void aPassedLimitIsNoDamage(String rows, String limit) throws IOException {
        assertThatThrownBy(Fixture.ofRows(folder, rows)::open)
                .hasMessageContainingAll(limit, "limit")
                .hasMessageNotContaining("damaged");
    }

    @Test
    void anotherKindOfFileIsNamedWhateverItsExtension() throws IOException {
        assertRefused(
                new Fixture(Files.writeString(folder.resolve("a.xlsx"), "<html><table></table></html>")), "web page");
        Path old = folder.resolve("b.csv");
        try (var book = new HSSFWorkbook()) {
            book.write(old.toFile());
        }
        assertRefused(new Fixture(old), "old format");
        Path open = folder.resolve("c.xlsx");
        try (var zip = new ZipOutputStream(Files.newOutputStream(open))) {
            zip.putNextEntry(new ZipEntry("content.xml"));
        }
        assertRefused(new Fixture(open), "OpenDocument");
    }
}
