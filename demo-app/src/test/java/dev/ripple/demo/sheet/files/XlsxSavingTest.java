package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFClientAnchor;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XlsxSavingTest {
    @TempDir
    Path folder;

    @Test
    void savesFormulasWithTheirCurrentValuesErrorsToo() throws IOException {
        Fixture saved = Fixture.ofRows(folder, "<row><c><v>1</v></c><c><f>A1*2</f><v>2</v></c></row>")
                .edit((book, sheet) -> {
                    sheet.enter(Address.A1, "21");
                    sheet.paste(Address.of("C1"), List.of(List.of("=1/0", "=\" <\"&A1", "=A1>1")));
                });
        XSSFSheet sheet = saved.poi().getSheetAt(0);
        assertThat(cell(sheet, "B1").getNumericCellValue()).isEqualTo(42);
        assertThat(cell(sheet, "C1").getCellFormula()).isEqualTo("1/0");
        assertThat(cell(sheet, "C1").getErrorCellString()).isEqualTo("#DIV/0!");
        assertThat(cell(sheet, "D1").getStringCellValue()).isEqualTo(" <21");
        assertThat(cell(sheet, "E1").getBooleanCellValue()).isTrue();
    }

    @Test
    void newerFunctionsGetThePrefixThatExcelNeeds() throws IOException {
        List<String> typed = List.of("=MINIFS(F1:F2,G1:G2,\"MINIFS(\")", "=SUM(SORT(F1:F2))", "=SUM(1)");
        Fixture saved = Fixture.ofRows(folder, "").edit((book, sheet) -> {
            sheet.paste(Address.A1, List.of(typed));
            sheet.fill(Range.of("A1:C1"), Range.of("A1:C2"));
        });
        assertThat(saved.sheet())
                .contains("<f>_xlfn.MINIFS(F1:F2,G1:G2,\"MINIFS(\")</f>", "<f>_xlfn.MINIFS(F2:F3,")
                .contains("<f>SUM(_xlfn._xlws.SORT(F1:F2))</f>", "<f>SUM(1)</f>");
        assertThat(saved.open().firstSheet().input(Address.A1)).isEqualTo(typed.get(0));
    }

    @Test
    void aValueThatMayNotBeCurrentIsNotSaved() throws IOException {
        Fixture file = Fixture.ofRows(folder, """
                <row><c><v>1</v></c><c><f>ADDIN(A1)</f><v>70</v></c><c><f>B1+1</f><v>71</v></c><c><f>[1]Far!A1</f><v>9</v></c></row>""");
        assertThat(file.edit((book, sheet) -> sheet.enter(Address.of("H9"), "unrelated"))
                        .sheet())
                .contains("<f>ADDIN(A1)</f><v>70</v>", "<f>B1+1</f><v>71</v>", "<f>[1]Far!A1</f><v>9</v>");
        Fixture saved = file.edit((book, sheet) -> {
            sheet.enter(Address.A1, "2");
            sheet.enter(Address.of("E1"), "=E1");
            sheet.enter(Address.of("F1"), "=ADDIN(3)");
        });
        assertThat(saved.sheet())
                .contains("<f>ADDIN(A1)</f></c>", "<f>B1+1</f></c>", "<f>E1</f></c>", "<f>ADDIN(3)</f></c>");
    }

    @Test
    void arrayFormulasAndDataTablesAreKeptAndMove() throws IOException {
        Fixture file = Fixture.ofRows(folder, """
                <row><c><v>2</v></c><c cm="1"><f t="array" ref="B1:B2">A1:A2*2</f><v>4</v></c>
                <c><f t="array" ref="C1">SUM(A1:A2*A1:A2)</f></c>
                <c><f t="dataTable" ref="D1:D2" dt2D="1" dtr="1" r1="A1" r2="A2"/><v>5</v></c></row>
                <row><c><v>3</v></c><c><v>6</v></c><c r="D2"><v>7</v></c></row>""");
        assertThat(file.values()).isEqualTo("2,4,13,5\n3,6,,7\n");
        assertThat(file.edit((book, sheet) -> sheet.shift(new Shift(Shift.Axis.ROWS, 0, 1)))
                        .sheet())
                .contains("cm=\"1\"><f t=\"array\" ref=\"B2:B3\">A2:A3*2</f><v>4</v>", "<c r=\"B3\"><v>6</v>")
                .contains("<f t=\"array\" ref=\"C2\">SUM(A2:A3*A2:A3)</f><v>13</v>")
                .contains("<f t=\"dataTable\" ref=\"D2:D3\" dt2D=\"1\" dtr=\"1\" r1=\"A2\" r2=\"A3\"/>");
        assertThat(file.edit((book, sheet) -> sheet.enter(Address.of("H9"), "1"))
                        .values())
                .as("a data table does not spell out what it reads")
                .startsWith("2,4,13,#OUTDATED!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "csv"})
    void textStaysTextAndNumbersKeepEveryBit(String format) throws IOException {
        List<Value> values = Stream.concat(
                        Stream.of(
                                        "=1+1",
                                        "007",
                                        "12345678901234567890",
                                        "12",
                                        "1/2/2024",
                                        " a\r\n\u0001<&_x0041_😀 ",
                                        "@SUM(A1)")
                                .map(Value.Text::new),
                        Stream.of(0.1 + 0.2, 1234567890123456.0, -1e-300).map(Value::of))
                .toList();
        var book = new WorkbookBuilder();
        SheetBuilder sheetData = book.addSheet(0, "Data");
        IntStream.range(0, values.size())
                .forEach(row -> sheetData.put(new Address(row, 0), Content.Constant.of(values.get(row))));
        Sheet reopened = Fixture.save(
                        Document.untitled(Workbook.of(book.build(false, 1))), folder.resolve("out." + format))
                .open()
                .firstSheet();
        assertThat(IntStream.range(0, values.size()).mapToObj(row -> reopened.value(new Address(row, 0))))
                .containsExactlyElementsOf(values);
    }

    @Test
    void stylesAndRichTextMoveWithTheirCellsAndOutliveANewFormat() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> {
            var bold = book.createFont();
            bold.setBold(true);
            var style = book.createCellStyle();
            style.setFont(bold);
            cell(sheet, "A1").setCellValue(1);
            cell(sheet, "A1").setCellStyle(style);
            var rich = new XSSFRichTextString("half bold");
            rich.applyFont(5, 9, bold);
            cell(sheet, "B1").setCellValue(rich);
            cell(sheet, "C1").setCellValue("a secret");
            cell(sheet, "D1").setCellFormula("TODAY()");
            sheet.getRow(0).setHeightInPoints(40);
            sheet.createRow(5).setRowStyle(style);
        });
        Fixture saved = file.edit((book, sheet) -> {
            sheet.enter(Address.of("C1"), "half bold");
            sheet.enter(Address.of("A6"), "in a bold row");
            sheet.format(Range.of("A1"), NumberFormat.of("0.000"));
            sheet.shift(new Shift(Shift.Axis.ROWS, 0, 2));
        });
        XSSFSheet sheet = saved.poi().getSheetAt(0);
        assertThat(cell(sheet, "A3").getCellStyle().getDataFormatString()).isEqualTo("0.000");
        assertThat(cell(sheet, "A3").getCellStyle().getFont().getBold()).isTrue();
        assertThat(cell(sheet, "A8").getCellStyle().getFont().getBold()).isTrue();
        assertThat(cell(sheet, "B3").getRichStringCellValue().getFontAtIndex(6).getBold())
                .isTrue();
        assertThat(cell(sheet, "C3").getRichStringCellValue().hasFormatting()).isFalse();
        assertThat(cell(sheet, "D3").getCellStyle().getDataFormatString()).isEqualTo("General");
        assertThat(sheet.getRow(2).getHeightInPoints()).isEqualTo(40);
        assertThat(saved.part("xl/sharedStrings.xml")).doesNotContain("secret");
    }

    @Test
    void patchesTheFileAsItWasOpenedHoweverOftenItIsSaved() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> sheet.addMergedRegion(CellRangeAddress.valueOf("A1:B1")));
        Document document = file.open();
        Files.writeString(file.path(), "changed by someone else");
        document.allowOverwriting(file.path());
        for (int round = 0; round < 2; round++) {
            document.firstSheet().shift(new Shift(Shift.Axis.ROWS, 0, 1));
            Workbook snapshot = document.workbook().snapshot().get();
            document = document.save(snapshot, snapshot.sheets().get(0), file.path(), Progress.NONE);
        }
        assertThat(file.poi().getSheetAt(0).getMergedRegions()).containsExactly(CellRangeAddress.valueOf("A3:B3"));
    }

    @Test
    void macrosStayInAnXlsmFileAndTheOrderOfCalculationInNone() throws IOException {
        Fixture file = Fixture.ofRows(folder, "")
                .change("xl/vbaProject.bin", none -> "the macros")
                .change("xl/calcChain.xml", none -> "<calcChain/>")
                .change("[Content_Types].xml", xml -> xml.replace("</Types>", """
                        <Default Extension="bin" ContentType="application/vnd.ms-office.vbaProject"/></Types>"""))
                .change("xl/_rels/workbook.xml.rels", xml -> xml.replace("</Relationships>", """
                        <Relationship Id="v" Target="vbaProject.bin" Type="http://schemas.microsoft.com/office/2006/relationships/vbaProject"/>
                        <Relationship Id="c" Target="calcChain.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/calcChain"/>
                        </Relationships>"""));
        Document document = file.open();
        Fixture with = Fixture.save(document, folder.resolve("out.xlsm"));
        assertThat(with.part("xl/vbaProject.bin")).isEqualTo("the macros");
        assertThat(with.poi().isMacroEnabled()).isTrue();
        assertThat(with.parts() + with.part("xl/_rels/workbook.xml.rels")).doesNotContain("calcChain");
        assertThat(document.losses(document.firstSheet(), with.path())).isEmpty();

        Fixture without = Fixture.save(document, folder.resolve("out.xlsx"));
        assertThat(without.parts()).doesNotContain("xl/vbaProject.bin");
        assertThat(document.losses(document.firstSheet(), without.path()))
                .singleElement()
                .asString()
                .contains("Macros");
    }

    @Test
    void aMalformedFormulaFromACsvFileIsSavedAsTextAndSaysSo() throws IOException {
        Document document = new Fixture(
                        Files.writeString(folder.resolve("a [very] long name, longer than a sheet's.csv"), "=OR(\n"))
                .open();
        Path target = folder.resolve("out.xlsx");
        assertThat(document.losses(document.firstSheet(), target))
                .singleElement()
                .asString()
                .contains("as text", "A1");
        XSSFSheet sheet = Fixture.save(document, target).poi().getSheetAt(0);
        assertThat(cell(sheet, "A1").getCellType()).isEqualTo(CellType.STRING);
        assertThat(sheet.getSheetName()).isEqualTo("a _very_ long name, longer than");
    }

    @Test
    void savingAsCsvSaysWhatIsLostAndKeepsTheValuesOfFormulasThatNeedIt() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> {
            cell(book.createSheet("Rates"), "A1").setCellValue(7);
            cell(sheet, "A1").setCellFormula("Rates!A1");
            cell(sheet, "B1").setCellFormula("Data!A1*2");
            cell(sheet, "B1").setCellComment(sheet.createDrawingPatriarch().createCellComment(new XSSFClientAnchor()));
        });
        Document document = file.open();
        document.workbook().define("rate", "=Rates!$A$1");
        Path target = folder.resolve("out.csv");
        assertThat(String.join("\n", document.losses(document.firstSheet(), target)))
                .contains("not Rates", "their values: Data!A1.", "number formats", "defined names", "comments");
        assertThat(Fixture.save(document, target).path()).hasContent("7,=A1*2");
    }
}
