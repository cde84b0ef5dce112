package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.book.ChartData;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.Sorting;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.apache.poi.xssf.usermodel.XSSFClientAnchor;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a file has on its cells goes with them when they are cut or sorted, and a user's chart is saved. */
class XlsxMovingTest {
    @TempDir
    Path folder;

    private Fixture decorated() throws IOException {
        return Fixture.build(folder, (book, sheet) -> {
            for (int row = 1; row <= 4; row++) {
                cell(sheet, "A" + row).setCellValue(5 - row);
            }
            var comment =
                    sheet.createDrawingPatriarch().createCellComment(new XSSFClientAnchor(0, 0, 0, 0, 1, 1, 3, 4));
            comment.setString("note");
            comment.setAuthor("Author");
            cell(sheet, "A2").setCellComment(comment);
            var link = book.getCreationHelper().createHyperlink(HyperlinkType.URL);
            link.setAddress("https://example.org/");
            cell(sheet, "A1").setHyperlink(link);
            var formats = sheet.getSheetConditionalFormatting();
            formats.addConditionalFormatting(
                    new CellRangeAddress[] {CellRangeAddress.valueOf("A1:A4")},
                    formats.createConditionalFormattingRule("A1>$F$1"));
            var helper = sheet.getDataValidationHelper();
            sheet.addValidationData(helper.createValidation(
                    helper.createCustomConstraint("A2>0"), new CellRangeAddressList(1, 1, 0, 0)));
            sheet.addMergedRegion(CellRangeAddress.valueOf("B1:C1"));
        });
    }

    private static void move(Sheet from, String cells, Sheet to, String corner) {
        to.move(new SheetRange(from.id(), Range.of(cells)), Address.of(corner));
    }

    private static List<String> rules(XSSFSheet sheet) {
        var formats = sheet.getSheetConditionalFormatting();
        return Stream.concat(
                        IntStream.range(0, formats.getNumConditionalFormattings())
                                .mapToObj(formats::getConditionalFormattingAt)
                                .map(format -> format.getFormattingRanges()[0].formatAsString() + " "
                                        + format.getRule(0).getFormula1()),
                        sheet.getDataValidations().stream()
                                .map(rule ->
                                        rule.getRegions().getCellRangeAddress(0).formatAsString() + " "
                                                + rule.getValidationConstraint().getFormula1()))
                .toList();
    }

    @Test
    void allThatIsOnCellsMovesWithThemBetweenInsertions() throws IOException {
        XSSFSheet saved = decorated()
                .edit((workbook, sheet) -> {
                    sheet.shift(new Shift(Shift.Axis.ROWS, 0, 1));
                    move(sheet, "A2:C3", sheet, "H10");
                    sheet.shift(new Shift(Shift.Axis.COLUMNS, 6, 1));
                })
                .poi()
                .getSheetAt(0);

        assertThat(saved.getCellComments()).containsOnlyKeys(new CellAddress("I11"));
        assertThat(saved.getCellComment(new CellAddress("I11"))
                        .getClientAnchor()
                        .getRow1())
                .isEqualTo(10);
        assertThat(saved.getHyperlink(new CellAddress("I10")).getAddress()).isEqualTo("https://example.org/");
        assertThat(saved.getMergedRegions()).containsExactly(CellRangeAddress.valueOf("J10:K10"));
        assertThat(rules(saved)).containsExactlyInAnyOrder("I10:I11 I10>$F$2", "A4:A5 A4>$F$2", "I11 I11>0");
    }

    @Test
    void itMovesToANewSheetAndOutlivesItsOwn() throws IOException {
        XSSFWorkbook both = decorated()
                .edit((workbook, sheet) -> move(sheet, "A1:C2", workbook.addSheet("New"), "B2"))
                .poi();
        assertThat(both.getSheet("Data").getCellComments()).isEmpty();
        assertThat(rules(both.getSheet("New"))).containsExactly("B2:B3 B2>Data!$F$1", "B3 B3>0");

        XSSFSheet alone = decorated()
                .edit((workbook, sheet) -> {
                    move(sheet, "A1:C2", workbook.addSheet("New"), "B2");
                    sheet.remove();
                })
                .poi()
                .getSheetAt(0);
        var comment = alone.getCellComment(new CellAddress("B3"));
        assertThat(List.of(comment.getString().getString(), comment.getAuthor()))
                .containsExactly("note", "Author");
        assertThat(comment.getClientAnchor().getRow1()).isEqualTo(2);
        assertThat(alone.getHyperlink(new CellAddress("B2")).getAddress()).isEqualTo("https://example.org/");
    }

    @Test
    void whatIsPastedOverGoesAndAnUndoneMoveChangesNothing() throws IOException {
        assertThat(decorated()
                        .edit((workbook, sheet) -> move(sheet, "A4", sheet, "A2"))
                        .poi()
                        .getSheetAt(0)
                        .getCellComments())
                .isEmpty();
        assertThat(decorated()
                        .edit((workbook, sheet) -> {
                            move(sheet, "A2", sheet, "D9");
                            workbook.undo();
                        })
                        .poi()
                        .getSheetAt(0)
                        .getCellComments())
                .containsOnlyKeys(new CellAddress("A2"));
    }

    @Test
    void commentsAndLinksStayWithTheirRowsInASort() throws IOException {
        XSSFSheet saved = decorated()
                .edit((workbook, sheet) -> workbook.edit(
                        "Sort",
                        book -> Sorting.apply(
                                book,
                                new SheetRange(0, Range.of("A1:A4")),
                                row -> sheet.value(new Address(row, 0)),
                                false)))
                .poi()
                .getSheetAt(0);
        assertThat(cell(saved, "A3").getNumericCellValue()).isEqualTo(3);
        assertThat(saved.getCellComments()).containsOnlyKeys(new CellAddress("A3"));
        assertThat(saved.getHyperlink(new CellAddress("A4"))).isNotNull();
    }

    @Test
    void aUsersChartIsSavedWithItsLabelsAndKnownAgain() throws IOException {
        Fixture saved = Fixture.ofRows(folder, "").edit((workbook, sheet) -> {
            sheet.paste(
                    Address.A1,
                    List.of(List.of("Day", "R&D"), List.of("2024-01-01", "1"), List.of("2024-01-05", "=B2*3")));
            sheet.edit(
                    "Chart", data -> data.with(data.layout().withCharts(List.of(new ChartData(Range.of("A:B"), "")))));
        });
        assertThat(saved.poi().getSheetAt(0).getDrawingPatriarch().getCharts())
                .singleElement()
                .satisfies(
                        chart -> assertThat(chart.getCTChartSpace().validate()).isTrue());
        assertThat(saved.part("xl/charts/chart1.xml"))
                .contains("dateAx", "Data!$A$2:$A$3", "Data!$B$2:$B$3", "R&amp;D", "<v>3</v>");
        assertThat(saved.open().firstSheet().layout().charts())
                .map(ChartData::range)
                .containsExactly(Range.of("A1:B3"));

        Fixture moved = saved.edit((workbook, sheet) -> move(sheet, "A1:B3", sheet, "D5"));
        assertThat(moved.part("xl/charts/chart1.xml")).contains("Data!$D$6:$D$7", "Data!$E$6:$E$7");
        Fixture series = moved.edit((workbook, sheet) -> move(sheet, "E5:E7", workbook.addSheet("Other one"), "A1"));
        assertThat(series.part("xl/charts/chart1.xml")).contains("'Other one'!$A$2:$A$3");
    }

    @Test
    void aChartThatTheUserRemovesLeavesTheFile() throws IOException {
        Fixture saved = decorated()
                .edit((workbook, sheet) -> sheet.edit(
                        "Chart",
                        data -> data.with(data.layout().withCharts(List.of(new ChartData(Range.of("A1:A4"), ""))))))
                .edit((workbook, sheet) ->
                        sheet.edit("Remove", data -> data.with(data.layout().withCharts(List.of()))));
        assertThat(saved.parts()).noneMatch(part -> part.contains("chart"));
        assertThat(saved.poi().getSheetAt(0).getDrawingPatriarch().getShapes()).isEmpty();
    }
}
