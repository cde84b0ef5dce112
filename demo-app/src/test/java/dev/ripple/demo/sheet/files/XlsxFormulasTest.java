package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.xssf.usermodel.XSSFTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spills, the newer functions and tables, as files hold them. */
class XlsxFormulasTest {
    private static final String NUMBERS = "<row><c><v>1</v></c>%s</row><row><c><v>2</v></c>%s</row>";

    @TempDir
    Path folder;

    private Fixture numbers(String firstRow, String secondRow) throws IOException {
        return Fixture.ofRows(folder, NUMBERS.formatted(firstRow, secondRow));
    }

    private static Cells cells(Fixture file) {
        Document document = file.open();
        return new Cells(document.workbook(), document.firstSheet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =SUM(A1:A2)                     | <f>SUM(A1:A2)</f>
            =@A1:A2*2                       | <f>A1:A2*2</f>
            =SUM(A1:A2*2)                   | <f t="array" ref="C1">SUM(A1:A2*2)</f>
            =A1:A2+@A1:A2                   | <f t="array" ref="C1:C2">A1:A2+_xlfn.SINGLE(A1:A2)</f>
            =@(A1:A2*2)                     | <f t="array" ref="C1">_xlfn.SINGLE(A1:A2*2)</f>
            =SUM(E1#)                       | <f>SUM(_xlfn.ANCHORARRAY(E1))</f>
            =SORT(E1#)                      | <f t="array" ref="C1:C2">_xlfn._xlws.SORT(_xlfn.ANCHORARRAY(E1))</f>
            =LET(x,A1,f,LAMBDA(y,[z],x+y),f(1)) | _xlfn.LET(_xlpm.x,A1,_xlpm.f,_xlfn.LAMBDA(_xlpm.y,_xlop.z,_xlpm.x+_xlpm.y),_xlpm.F(1))
            =BYROW(A1:A2,SUM)               | _xlfn.BYROW(A1:A2,_xleta.SUM)
            =Twice(A1)                      | <f t="array" ref="C1">TWICE(A1)</f>
            """)
    void aFormulaIsStoredAsExcelDoesAndReadsTheSameAgain(String typed, String stored) throws IOException {
        var before = new ArrayList<String>();
        Fixture saved = numbers("", "").edit((book, sheet) -> {
            book.define("Twice", "=LAMBDA(x,2*x)");
            var cells = new Cells(book, sheet).enter("E1", "={5;4}").enter("C1", typed);
            before.addAll(List.of(cells.input("C1"), cells.text("C1"), cells.text("C2")));
        });
        assertThat(saved.sheet()).contains(stored);
        assertThat(saved.part("xl/workbook.xml")).contains("_xlfn.LAMBDA(_xlpm.x,2*_xlpm.x)");
        Cells opened = cells(saved);
        assertThat(List.of(opened.input("C1"), opened.text("C1"), opened.text("C2")))
                .isEqualTo(before);
    }

    @Test
    void aSpillIsSavedWithItsValuesAndItsMetadataOnce() throws IOException {
        Fixture saved = numbers("", "").edit((book, sheet) -> sheet.enter(Address.of("B1"), "=A1:A2&\"x\""));
        assertThat(saved.sheet()).contains("<c r=\"B1\" cm=\"1\" t=\"str\"><f t=\"array\" ref=\"B1:B2\">");
        assertThat(cell(saved.poi().getSheetAt(0), "B2").getStringCellValue()).isEqualTo("2x");
        assertThat(saved.part("[Content_Types].xml")).contains("spreadsheetml.sheetMetadata+xml");
        String metadata = saved.part("xl/metadata.xml");
        assertThat(metadata)
                .containsSubsequence(
                        "<metadataTypes",
                        "XLDAPR",
                        "<futureMetadata",
                        "fDynamic=\"1\"",
                        "<cellMetadata",
                        "<rc t=\"1\" v=\"0\"");

        Fixture again = saved.edit((book, sheet) -> sheet.enter(Address.of("A2"), "7"));
        assertThat(again.values()).isEqualTo("1,1x\n7,7x\n");
        assertThat(again.part("xl/metadata.xml")).containsOnlyOnce("<rc ").containsOnlyOnce("fDynamic");
    }

    @Test
    void aPlainFormulaKeepsItsMeaningAndItsText() throws IOException {
        Fixture file = numbers("", "<c><f>SUM(A1:A2*10)</f></c>");
        assertThat(cells(file).input("B2")).isEqualTo("=SUM(@A1:A2*10)");
        Fixture moved = file.edit((book, sheet) -> sheet.shift(new Shift(Shift.Axis.COLUMNS, 0, 1)));
        assertThat(moved.sheet()).contains("<f>SUM(B1:B2*10)</f><v>20</v>");
        assertThat(moved.parts()).doesNotContain("xl/metadata.xml");
        assertThat(Fixture.save(file.open(), folder.resolve("plain.csv")).values())
                .isEqualTo("1,\n2,20\n");
    }

    @Test
    void aSpillOfAnUnknownFunctionKeepsItsValuesAndItsMark() throws IOException {
        Fixture saved = numbers(
                        "<c cm=\"1\"><f t=\"array\" ref=\"B1:B2\">_xlfn.GROUPBY(A1:A2)</f><v>8</v></c>",
                        "<c><v>9</v></c>")
                .edit((book, sheet) -> {});
        assertThat(saved.values()).isEqualTo("1,8\n2,9\n");
        assertThat(saved.sheet()).contains("cm=\"1\"><f t=\"array\" ref=\"B1:B2\">_xlfn.GROUPBY(A1:A2)");
    }

    @Test
    void aCsvFileKeepsASpillingFormulaOrElseAllItsValues() throws IOException {
        Document document = numbers("", "").open();
        document.workbook().define("both", "=Data!$A$1:$A$2");
        new Cells(document.workbook(), document.firstSheet())
                .enter("B1", "=A1:A2*2")
                .enter("C1", "=both*3");
        Fixture csv = Fixture.save(document, folder.resolve("spills.csv"));
        assertThat(Files.readAllLines(csv.path())).last().isEqualTo("2,,6");
        assertThat(csv.values()).isEqualTo("1,2,3\n2,4,6\n");
    }

    @Test
    void theFormulasOfACsvFileAreAsIfTyped() throws IOException {
        Path file = Files.writeString(
                folder.resolve("typed.csv"), "2024-01-15,=A1+30,=B1+1,=A1:A2-A1\n2024-02-01,=A2+30,=B2+1,\n");
        assertThat(new Fixture(file).values())
                .isEqualTo("2024-01-15,2024-02-14,2024-02-15,0\n2024-02-01,2024-03-02,2024-03-03,17\n");
    }

    @Test
    void aWorkbookMayRoundAsDisplayed() throws IOException {
        Cells cells = cells(numbers("<c><f>A1/3</f></c><c><f>B1*300</f></c>", "")
                .change("xl/workbook.xml", xml -> xml.replace("</sheets>", "</sheets><calcPr fullPrecision=\"0\"/>")));
        assertThat(cells.text("C1")).isEqualTo("100");
        cells.sheet().format(Range.of("B1"), NumberFormat.of("0.00"));
        assertThat(cells.text("C1")).isEqualTo("99");
        cells.enter("A1", "1.6").sheet().format(Range.of("A1:B1"), NumberFormat.of("0"));
        assertThat(Stream.of("A1", "B1", "C1").map(cells::text)).containsExactly("2", "1", "300");
    }

    @Test
    void aNameOfTheFileItselfIsNotForeign() throws IOException {
        Cells cells = cells(numbers("<c><f>[0]!Rate*2</f><v>5</v></c>", ""));
        cells.workbook().define("Rate", "=Data!$A$2");
        assertThat(cells.text("B1")).isEqualTo("4");
    }

    /** The table Sales in A1:C3, whose last column is calculated. */
    private Fixture sales() throws IOException {
        return Fixture.build(folder, (book, sheet) -> {
            Map.of("A1", "Qty", "B1", "Unit price", "C1", "Total")
                    .forEach((place, text) -> cell(sheet, place).setCellValue(text));
            Map.of("A2", 1, "B2", 10, "A3", 2, "B3", 20)
                    .forEach((place, number) -> cell(sheet, place).setCellValue(number));
            XSSFTable table = sheet.createTable(new AreaReference("A1:C3", SpreadsheetVersion.EXCEL2007));
            table.setName("Sales");
            table.setDisplayName("Sales");
            book.setCellFormulaValidation(false);
            Stream.of("C2", "C3")
                    .forEach(place -> cell(sheet, place)
                            .setCellFormula("Sales[[#This Row],[Qty]]*Sales[[#This Row],[Unit price]]"));
            cell(sheet, "F1").setCellFormula("SUM(Sales[Total])");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =SUM(sales)                             | 83
            =SUM(Sales[[Qty]:[Unit price]])         | 33
            =Sales[@Qty]                            | 2
            =ROWS(Sales[#All])                      | 3
            =ROWS(Sales[[#Headers],[#Data],[Qty]])  | 3
            =Sales[[#Headers],[Total]]              | Total
            =SUM(INDIRECT("Sales[Qty]"))            | 3
            =Sales[#Totals]                         | #REF!
            =Sales[Cost]                            | #REF!
            =[@Qty]                                 | #NAME?
            """)
    void aPartOfATableIsItsCells(String formula, String expected) throws IOException {
        assertThat(cells(sales()).enter("H3", formula).text("H3")).isEqualTo(expected);
    }

    @Test
    void referencesFollowATableThroughEditsAndUndo() throws IOException {
        Cells cells = cells(sales()).enter("A1", "Count");
        assertThat(cells.input("C2")).isEqualTo("=Sales[@Count]*Sales[@[Unit price]]");
        cells.sheet().shift(new Shift(Shift.Axis.ROWS, 2, 1));
        assertThat(cells.enter("C3", "5").text("F1")).isEqualTo("55");
        cells.sheet().move(new SheetRange(0, Range.of("A1:C4")), Address.of("B6"));
        assertThat(cells.enter("B7", "3").text("F1")).isEqualTo("75");
        cells.sheet().shift(new Shift(Shift.Axis.COLUMNS, 3, -1));
        assertThat(cells.input("E1")).isEqualTo("=SUM(#REF!)");
        cells.workbook().undo();
        assertThat(cells.text("F1")).isEqualTo("75");
        assertThat(cells.enter("B7", "={1,2}").text("B7")).isEqualTo("#SPILL!");
        assertThatThrownBy(() -> cells.enter("B6", "=1")).hasMessageContaining("heading");
    }

    @Test
    void aTableTakesInARowThatIsTypedBelowIt() throws IOException {
        Fixture saved = sales().edit((book, sheet) ->
                new Cells(book, sheet).enter("A4", "3").enter("B4", "30").enter("B2", "=[@Qty]*5"));
        assertThat(cells(saved).text("F1")).isEqualTo("135");
        assertThat(saved.poi().getSheetAt(0).getTables().get(0).getCTTable().getRef())
                .isEqualTo("A1:C4");
        assertThat(saved.sheet()).contains("<f>Sales[[#This Row],[Qty]]*5</f>");
    }
}
