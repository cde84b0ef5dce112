package dev.ripple.demo.sheet.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.formula.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvDatesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-02-01;2024-01-31",
                "01/02/2024;31/01/2024",
                "2/1/24;1/31/24",
                "01.02.2024;31.01.24",
                "1 Feb 2024;\"January 31, 2024\""
            })
    void readsDatesInTheirUsualSpellingsAndSavesThemSo(String line) throws IOException {
        Document document = file(line + ";=A1-B1\n").open();
        assertThat(Fixture.values(document)).isEqualTo("2024-02-01,2024-01-31,1\n");
        assertThat(Fixture.save(document, folder.resolve("out.csv")).path()).hasContent(line + ";=A1-B1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"01/02/2024\n", "01/02/2024,13/01/2024,01/13/2024\n"})
    void anOrderThatOtherDatesDoNotSettleIsNotGuessed(String text) throws IOException {
        Fixture file = file(text);
        assertThatThrownBy(file::open)
                .hasMessageContaining("01/02/2024 in A1")
                .isInstanceOfSatisfying(
                        FileException.class,
                        doubt -> assertThat(doubt.remedies())
                                .extracting(remedy -> Document.open(file.path(), remedy.options(), Progress.NONE)
                                        .firstSheet()
                                        .input(Address.A1))
                                .containsExactly("2024-02-01", "2024-01-02"));
    }

    @Test
    void aSavedFileNeverNeedsTheQuestion() throws IOException {
        Document document = file("01/02/2024,31/01/2024\n").open();
        document.firstSheet().enter(Address.of("B1"), "3/4/2024");
        assertThat(Fixture.save(document, folder.resolve("out.csv")).values()).isEqualTo("2024-02-01,2024-04-03\n");
    }

    @Test
    void whatOnlyLooksLikeADateStaysAsItIs() throws IOException {
        String line = "1.2.10,10.11.12.13,12-34-56,1-2,MARCH 1,9:30\n";
        assertThat(file(line).values()).isEqualTo(line);
    }

    private Fixture file(String text) throws IOException {
        return new Fixture(Files.writeString(folder.resolve("in.csv"), text));
    }
}
