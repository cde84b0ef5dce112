package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XlsxReadingTest {
    @TempDir
    Path folder;

    @Test
    void readsEveryKindOfValueInCellsThatMayLackTheirAddress() throws IOException {
        Fixture file = Fixture.ofRows(folder, """
                <row><c><v>1.5</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c t="d"><v>2024-01-31T12:00:00Z</v></c></row>
                <row r="3"><c r="B3" t="inlineStr"><is><t>a_x0009_b_x005F_x0041_</t></is></c>
                <c t="inlineStr"><is><r><t>ri</t></r><r><t>ch</t></r><rPh sb="0" eb="1"><t>guide</t></rPh></is></c></row>
                <row><c t="str"><v>=007</v></c><c><v/></c></row>""");
        assertThat(file.values()).isEqualTo("1.5,TRUE,#N/A,45322.5\n,,,\n,\"a\tb_x0041_\",rich,\n=007,,,\n");
    }

    @Test
    void recalculatesSharedFormulasRatherThanTrustTheirSavedValues() throws IOException {
        Fixture file = Fixture.ofRows(folder, """
                <row><c><v>2</v></c><c><f t="shared" si="0" ref="B1:C2">A1*$A$1</f><v>0</v></c><c><f t="shared" si="0"/></c></row>
                <row><c><v>3</v></c><c><f t="shared" si="0"/><v>0</v></c></row>""");
        assertThat(file.values()).isEqualTo("2,4,8\n3,6,\n");
    }

    @Test
    void aSharedFormulaThatCannotBeParsedStillMovesItsReferences() throws IOException {
        Fixture file = Fixture.ofRows(folder, """
                <row><c r="B1"><f t="shared" si="0" ref="B1:B2">A1~$A$1</f><v>7</v></c></row>
                <row><c r="B2"><f t="shared" si="0"/><v>8</v></c></row>""");
        assertThat(file.values()).isEqualTo(",7\n,8\n");
        Fixture saved = file.edit((book, sheet) -> sheet.shift(new Shift(Shift.Axis.ROWS, 0, 1)));
        assertThat(saved.sheet()).contains("<f>A2~$A$2</f>", "<f>A3~$A$2</f>");
    }

    @Test
    void aSheetsOwnNameHidesTheGlobalOne() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> {
            XSSFSheet other = book.createSheet("Other");
            for (int scope : new int[] {-1, 1}) {
                var name = book.createName();
                name.setSheetIndex(scope);
                name.setNameName("rate");
                name.setRefersToFormula(scope < 0 ? "5" : "7");
                name.setComment("per year");
            }
            cell(sheet, "A1").setCellFormula("rate");
            cell(sheet, "B1").setCellFormula("Other!A1");
            cell(other, "A1").setCellFormula("rate");
        });
        assertThat(file.values()).isEqualTo("5,7\n");
        Fixture moved = file.edit((book, sheet) -> sheet.moveTo(1));
        assertThat(moved.values()).isEqualTo("7\n");
        assertThat(moved.poi().getAllNames())
                .extracting(name -> name.getSheetIndex() + " " + name.getRefersToFormula() + " " + name.getComment())
                .containsExactly("-1 5 per year", "0 7 per year");
    }

    @Test
    void printsDatesAsDatesAndOtherNumbersWithAllTheirDigits() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> {
            book.getCTWorkbook().getWorkbookPr().setDate1904(true);
            List<String> formats = List.of("0.0", "d-mmm", "m/d/yy", "h:mm", "[h]:mm");
            List<Double> numbers = List.of(1.2345, 1.0, 1.5, 0.25, 1.5);
            for (int at = 0; at < formats.size(); at++) {
                var style = book.createCellStyle();
                style.setDataFormat(book.createDataFormat().getFormat(formats.get(at)));
                cell(sheet, Address.columnName(at) + 1).setCellValue(numbers.get(at));
                cell(sheet, Address.columnName(at) + 1).setCellStyle(style);
            }
        });
        assertThat(file.values()).isEqualTo("1.2345,1904-01-02,1904-01-02 12:00:00,6:00,36:00\n");
        assertThat(file.open().firstSheet().text(Address.of("B1"))).isEqualTo("2-Jan");
    }

    @Test
    void readsWidthsAndWhatIsHidden() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> {
            XSSFSheet shown = book.createSheet("Shown");
            book.setSheetVisibility(0, SheetVisibility.VERY_HIDDEN);
            shown.setColumnWidth(1, 30 * 256);
            shown.setColumnHidden(2, true);
            shown.createRow(4).setZeroHeight(true);
        });
        for (Fixture each : List.of(file, file.edit((book, sheet) -> {}))) {
            Sheet first = each.open().firstSheet();
            assertThat(first.name()).isEqualTo("Shown");
            assertThat(first.layout().columns().sizes()).isEqualTo(Map.of(1, 30.0, 2, 0.0));
            assertThat(first.layout().hiddenRows().all()).containsExactly(4);
            assertThat(each.poi().getSheetVisibility(0)).isEqualTo(SheetVisibility.VERY_HIDDEN);
        }
    }

    @Test
    void readsAndSavesAFileWithPrefixedTagsAndNoStylesOrTexts() throws IOException {
        Fixture file = Fixture.ofRows(folder, "<row><c><v>4</v></c></row>")
                .change(
                        "xl/worksheets/sheet1.xml",
                        xml -> xml.replaceAll("<(/?)(?=\\w)", "<$1x:").replace("xmlns=", "xmlns:x="))
                .change(
                        "xl/_rels/workbook.xml.rels",
                        xml -> xml.replaceAll("<Relationship [^>]*(styles|sharedStrings)[^>]*>", ""));
        Fixture saved = file.edit((book, sheet) -> sheet.paste(Address.of("B1"), List.of(List.of("text", "15%"))));
        assertThat(saved.values()).isEqualTo("4,text,0.15\n");
        assertThat(cell(saved.poi().getSheetAt(0), "A1").getNumericCellValue()).isEqualTo(4);
        assertThat(saved.open().firstSheet().text(Address.of("C1"))).isEqualTo("15%");
    }

    @Test
    void readsAndSavesAStrictFile() throws IOException {
        Fixture file = Fixture.ofRows(folder, "<row><c><v>4</v></c></row>");
        for (String part :
                List.of("_rels/.rels", "xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/worksheets/sheet1.xml")) {
            file.change(
                    part,
                    xml -> xml.replaceAll(
                            "schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006",
                            "purl.oclc.org/ooxml/$1"));
        }
        Fixture saved = file.edit((book, sheet) -> {
            book.addSheet("More").enter(Address.A1, "new");
            sheet.enter(Address.of("B1"), "=More!A1");
        });
        assertThat(saved.values()).isEqualTo("4,new\n");
        assertThat(saved.part("xl/workbook.xml") + saved.part("xl/worksheets/sheet2.xml"))
                .doesNotContain("openxmlformats");
    }

    @ParameterizedTest
    @CsvSource({
        "06:00:00.00000000000154875, 0.25",
        "T18:00, 0.75",
        "2024-01-31, 45322",
        "2024-01-31T12:00:00Z, 45322.5",
        "2024-01-31T12:00:00.000+02:00, 45322.5",
        "1899-12-30T06:00:00, 0.25",
        "PT36H, 1.5"
    })
    void datesThatAreStoredAsTextAreNumbers(String stored, String serial) throws IOException {
        assertThat(Fixture.ofRows(folder, "<row><c t=\"d\"><v>" + stored + "</v></c></row>")
                        .values())
                .isEqualTo(serial + "\n");
    }

    @Test
    void aFileWhosePartsAreSpelledInAnotherCaseIsSavedWhole() throws IOException {
        Fixture file = Fixture.ofRows(folder, "<row><c><v>1</v></c></row>");
        try (var zip = FileSystems.newFileSystem(file.path())) {
            Files.move(zip.getPath("[Content_Types].xml"), zip.getPath("[content_types].xml"));
            Files.move(zip.getPath("xl/_rels/workbook.xml.rels"), zip.getPath("xl/_rels/Workbook.xml.rels"));
        }
        try (var saved = file.edit(
                        (workbook, sheet) -> workbook.addSheet("Second").enter(Address.A1, "=Data!A1+1"))
                .poi()) {
            assertThat(saved.getSheet("Second").getRow(0).getCell(0).getNumericCellValue())
                    .isEqualTo(2);
        }
    }
}
