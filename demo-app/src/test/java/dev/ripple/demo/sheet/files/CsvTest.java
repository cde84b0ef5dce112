package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "café,1.5,\"=SUM(B1,0.5)\"\n\n007,=C1*2\n",
                "café,1.5,\"=SUM(B1,0.5)\"\r\n,,\r\n007,=C1*2,,",
                "café, 1.5, \"=SUM(B1,0.5)\"\r\r007,=C1*2\r",
                "\uFEFFcafé;1,5;\"=SUM(B1;0,5)\"\r\n;;\r\n007;=C1*2;\r\n",
                "café;1.5;=SUM(B1,0.5)\n\n007;=C1*2\n",
                "café\t1,5\t=SUM(B1;0,5)\n\n007\t=C1*2\n",
                "sep=|\ncafé|1.5|=SUM(B1,0.5)\n\n007|=C1*2\n"
            })
    void readsTheSameSheetHoweverItWasSaved(String text) throws IOException {
        assertThat(values(open(text))).isEqualTo("café,1.5,2\n,,\n007,4,\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void savingKeepsTheFileAsItWasWritten(String encoding) throws IOException {
        byte[] bytes = "\uFEFFGrüße;1.234,50;\"=SUM(B1;0,5)\"\r\n'tis;1.2;'=A1\r\n2,5;12345678901234567890;=1/0\r\n"
                .getBytes(encoding);
        Path file = Files.write(folder.resolve("in.csv"), bytes);
        Document document = Document.open(file, CsvOptions.NONE, Progress.NONE);
        assertThat(values(document)).isEqualTo("Grüße,1234.5,1235\n'tis,1.2,=A1\n2.5,12345678901234567890,#DIV/0!\n");
        assertThat(Files.readString(save(document, "out.csv"), Charset.forName(encoding))
                        .replace("\"", ""))
                .isEqualTo(new String(bytes, encoding).replace("\"", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,b\n", "a;b\n", "a;1.5\n", "a\tb\n", "a\t1,5\n"})
    void anyCellsAreTheSameAfterSavingAndOpening(String start) throws IOException {
        var inputs = List.of(
                "'=1+1",
                "''=1",
                "''tis",
                "'1.5",
                "'1,5",
                "'12",
                "'TRUE",
                "'",
                "007",
                "a;b",
                "a,b",
                "a\tb",
                "two\nlines",
                "say \"hi\"",
                " padded ",
                " \"q\" ",
                "#N/A",
                "#hash",
                "1.5",
                "1.234",
                "1,234",
                "15%",
                "=SUM(1,2)",
                "=1.5&\"1,5;\"",
                "sep=;",
                "",
                "");
        var random = new Random(7);
        for (int round = 0; round < 100; round++) {
            Document document = open(start);
            for (String address : List.of("A1", "B1", "A2", "B2")) {
                document.firstSheet().enter(Address.of(address), inputs.get(random.nextInt(inputs.size())));
            }
            Path saved = save(document, "out.csv");
            assertThat(typedValues(Document.open(saved, CsvOptions.NONE, Progress.NONE)))
                    .as(Files.readString(saved))
                    .isEqualTo(typedValues(document));
        }
    }

    @Test
    void aNumberThatCouldBeAThousandTimesOffIsNotGuessed() throws IOException {
        assertThatThrownBy(() -> open("a;1.234\n"))
                .hasMessageContaining("1.234 in B1")
                .isInstanceOfSatisfying(
                        FileException.class,
                        doubt -> assertThat(doubt.remedies())
                                .extracting(remedy -> Document.open(
                                                folder.resolve("in.csv"), remedy.options(), Progress.NONE)
                                        .firstSheet()
                                        .value(Address.of("B1")))
                                .containsExactly(Value.of(1.234), Value.of(1234)));
        assertThat(values(open("0,5;1.234\n"))).isEqualTo("0.5,1234\n");
    }

    @Test
    void aNumberThatIsKeptAsTextIsMentioned() throws IOException {
        assertThat(open("a,\"1,5\"\n").notes()).singleElement().asString().contains("B1", "--decimal comma");
    }

    @Test
    void aWindowsFileOpensWithANoteAndIsSavedAsUnicode() throws IOException {
        Path file = Files.writeString(folder.resolve("in.csv"), "café\n", Charset.forName("windows-1252"));
        Document document = Document.open(file, CsvOptions.NONE, Progress.NONE);
        assertThat(document.notes()).singleElement().asString().contains("windows-1252", "--encoding");
        assertThat(values(document)).isEqualTo("café\n");

        document.firstSheet().enter(Address.of("A2"), "日本");
        assertThat(Files.readString(save(document, "in.csv"))).isEqualTo("\uFEFFcafé\n日本\n");
    }

    @Test
    void aSaveThatFailsHalfWayLeavesTheOldFileWhole() throws IOException {
        Document document = open("old\n");
        document.firstSheet().enter(Address.of("A20000"), "half a character: \uD800");
        assertThatThrownBy(() -> save(document, "in.csv")).hasMessageContaining("Cannot save");
        assertThat(folder.resolve("in.csv")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("in.csv");
    }

    @Test
    void anUnclosedQuoteIsRefusedRatherThanSwallowingTheRest() {
        assertThatThrownBy(() -> open("a\n\"b\nc\n")).hasMessageContaining("row 2");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingFollowsALinkAndKeepsPermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("real.csv"), "old\n");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Files.createSymbolicLink(folder.resolve("link.csv"), real);
        assertThat(save(open("new\n"), "link.csv")).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void theExtensionTsvMeansTabs() throws IOException {
        assertThat(save(open("1,=A1\n"), "out.tsv")).hasContent("1\t=A1");
    }

    private Document open(String text) throws IOException {
        return Document.open(Files.writeString(folder.resolve("in.csv"), text), CsvOptions.NONE, Progress.NONE);
    }

    private Path save(Document document, String name) {
        return document.save(document.workbook(), document.firstSheet(), folder.resolve(name), Progress.NONE)
                .file();
    }

    private static Map<Address, Value> typedValues(Document document) throws IOException {
        var values = new HashMap<Address, Value>();
        CsvExport.values(
                document.workbook(),
                document.firstSheet(),
                Writer.nullWriter(),
                (address, content, value) -> values.put(address, value));
        return values;
    }

    @Test
    void aQuotationMarkThatEnclosesNoWholeFieldIsText() throws IOException {
        Document tabs = open("\"Big\" Valley\t5\" disk\n\"open\t\"two\nlines\"\n");
        assertThat(typedValues(tabs).values())
                .map(Value::text)
                .containsExactlyInAnyOrder("\"Big\" Valley", "5\" disk", "\"open", "two\nlines");
        assertThat(typedValues(open("\"Big\" Valley,\"a,b\"\n")).values())
                .map(Value::text)
                .containsExactlyInAnyOrder("\"Big\" Valley", "a,b");
        assertThatThrownBy(() -> open("a,b\r\n\"Smith, J\" Jr,5\r\n")).hasMessageContainingAll("row 2", "\"Smith");
    }

    @Test
    void phoneNumbersKeepTheirPlus() throws IOException {
        assertThat(values(open("+15555550100,+49 171 234 567,+250\n"))).isEqualTo("+15555550100,+49 171 234 567,250\n");
        assertThat(values(open("'+15555550100\n"))).isEqualTo("+15555550100\n");
    }

    @Test
    void oneColumnOfNumbersWithCommasIsReadWholeAndSavedAsItWas() throws IOException {
        Document document = open("Betrag\n1,5\n\n3\n1.002,25\n");
        assertThat(values(document)).isEqualTo("Betrag\n1.5\n\n3\n1002.25\n");
        assertThat(Files.readString(save(document, "out.csv"))).isEqualTo("Betrag\n1,5\n\n3\n1.002,25\n");
        assertThat(values(open("Amount\n1,234.50\n12,000\n"))).isEqualTo("Amount\n1234.5\n12000\n");
        assertThatThrownBy(() -> open("Amount\n1,234\n12,000\n")).hasMessageContaining("1,234 in A2");
        assertThat(values(open("1,5\n2,5\n"))).isEqualTo("1,5\n2,5\n");
    }

    @Test
    void numbersAndDatesAreTypedAsTheFileWritesThem() throws IOException {
        Document document = open("31.01.2024;1,5;1.234\n");
        Sheet sheet = document.firstSheet();
        sheet.paste(Address.of("A2"), List.of(List.of("01.02.2024", "3,5", "2.5")));
        sheet.enter(Address.of("A3"), "03/02/2024");
        sheet.enter(Address.of("B3"), "1,234");
        sheet.enter(Address.of("C3"), sheet.input(Address.of("C1")));
        assertThat(values(document)).isEqualTo("2024-01-31,1.5,1234\n2024-02-01,3.5,2.5\n2024-02-03,1.234,1234\n");
        assertThat(Files.readString(save(document, "out.csv"))).contains("01.02.2024;");
    }

    @Test
    void aSeparatorThatTheFileNamesIsNamedAgainOnSaving() throws IOException {
        assertThat(Files.readString(save(open("sep=|\na|b\n"), "out.csv"))).isEqualTo("sep=|\na|b\n");
    }

    @Test
    void aPassedLimitIsNamed() {
        assertThatThrownBy(() -> open("1,".repeat(20_000))).hasMessageContainingAll("16,384 columns in row 1");
        assertThatThrownBy(() -> open("\n".repeat(Address.ROWS) + "1")).hasMessageContaining("1,048,576 rows");
        assertThatThrownBy(() -> open("1\n" + "x".repeat(17_000_000))).hasMessageContaining("characters in row 2");
    }

    @Test
    void aSpaceAfterEverySeparatorIsNoPartOfAField() throws IOException {
        assertThat(values(open("id, name, =LEN(B1)\n1, \"a, b\",\n"))).isEqualTo("id,name,4\n1,\"a, b\",\n");
        assertThat(values(open("1,\"a, b\", =LEN(B1)\n"))).endsWith(",4\n");
        assertThat(values(open("id, name,=LEN(B1)\n"))).endsWith(",5\n");
    }

    @Test
    void aStrayNulIsNamedWithItsLine() {
        assertThatThrownBy(() -> open("name,count\nab\0c,1\n")).hasMessageContaining("NUL character in line 2");
    }
}
