package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.cell;
import static dev.ripple.demo.sheet.formula.Shift.Axis.COLUMNS;
import static dev.ripple.demo.sheet.formula.Shift.Axis.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Shift;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFClientAnchor;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFTable;
import org.apache.poi.xssf.usermodel.XSSFTableColumn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the model does not hold follows the cells and sheets that it does. */
class XlsxFollowingTest {
    private static final String CHART = "xl/charts/chart1.xml";

    @TempDir
    Path folder;

    @Test
    void mergesRulesLinksAndCommentsFollowInsertedRowsAndColumns() throws IOException {
        XSSFSheet sheet = decorated()
                .edit((book, data) -> {
                    data.shift(new Shift(ROWS, 0, 2));
                    data.shift(new Shift(COLUMNS, 0, 1));
                    book.sheet("Lists").orElseThrow().rename("My lists");
                })
                .poi()
                .getSheetAt(0);
        assertThat(sheet.getMergedRegions()).containsExactly(CellRangeAddress.valueOf("C4:D5"));
        var format = sheet.getSheetConditionalFormatting().getConditionalFormattingAt(0);
        assertThat(format.getFormattingRanges()).containsExactly(CellRangeAddress.valueOf("B4:B7"));
        assertThat(format.getRule(0).getFormula1()).isEqualTo("B4>$F$11");
        var validation = sheet.getDataValidations().get(0);
        assertThat(validation.getRegions().getCellRangeAddresses()).containsExactly(CellRangeAddress.valueOf("E4"));
        assertThat(validation.getValidationConstraint().getFormula1()).isEqualTo("'My lists'!$A$1:$A$3");
        assertThat(sheet.getHyperlink(new CellAddress("E4")).getLocation()).isEqualTo("'My lists'!A1");
        assertThat(sheet.getCellComments()).containsOnlyKeys(new CellAddress("E4"));
        assertThat(sheet.getCellComment(new CellAddress("E4")).getClientAnchor().getRow1())
                .isEqualTo(3);
        assertThat(sheet.getCTWorksheet().getAutoFilter().getRef()).isEqualTo("B3:C7");
        assertThat(sheet.getRowBreaks()).containsExactly(8);
        assertThat(sheet.getPaneInformation().getHorizontalSplitPosition()).isEqualTo((short) 3);
        assertThat(sheet.getColumnWidth(2)).isEqualTo(30 * 256);
        assertThat(sheet.getColumnOutlineLevel(2)).isEqualTo(1);
    }

    @Test
    void whatLayOnDeletedCellsGoesWithThemAndLeavesNoEmptyList() throws IOException {
        Fixture saved = decorated().edit((book, data) -> {
            data.shift(new Shift(ROWS, 1, -1));
            data.shift(new Shift(COLUMNS, 2, -1));
        });
        assertThat(saved.sheet()).doesNotContain("mergeCell", "dataValidation", "hyperlink");
        XSSFSheet sheet = saved.poi().getSheetAt(0);
        assertThat(sheet.getCellComments()).isEmpty();
        assertThat(sheet.getSheetConditionalFormatting()
                        .getConditionalFormattingAt(0)
                        .getRule(0)
                        .getFormula1())
                .as("a rule whose first cell is gone")
                .isEqualTo("A2>$D$8");
    }

    @Test
    void anUndoneShiftMovesNothing() throws IOException {
        Fixture saved = decorated().edit((book, data) -> {
            data.shift(new Shift(ROWS, 0, -5));
            book.undo();
        });
        assertThat(saved.poi().getSheetAt(0).getMergedRegions()).containsExactly(CellRangeAddress.valueOf("B2:C3"));
    }

    @Test
    void aChartFollowsItsDataAndCarriesItsCurrentValues() throws IOException {
        Fixture saved = charted().edit((book, data) -> {
            data.shift(new Shift(ROWS, 1, 1));
            data.enter(Address.of("A2"), "=6*7");
            data.rename("Q 1");
            book.sheet("Chart").orElseThrow().shift(new Shift(COLUMNS, 0, 2));
        });
        XSSFChart chart =
                saved.poi().getSheet("Chart").getDrawingPatriarch().getCharts().get(0);
        var series = chart.getCTChart()
                .getPlotArea()
                .getLineChartArray(0)
                .getSerArray(0)
                .getVal()
                .getNumRef();
        assertThat(series.getF()).isEqualTo("'Q 1'!$A$1:$A$3");
        assertThat(series.getNumCache().getPtList())
                .extracting(point -> point.getV())
                .containsExactly("1", "42", "2");
        assertThat(saved.part("xl/drawings/drawing1.xml")).containsSubsequence("col>3<", "col>8<");
    }

    @Test
    void aRemovedSheetTakesItsPartsAlongAndLeavesNoReferenceToIt() throws IOException {
        Fixture withoutChart = charted().edit((book, data) -> {
            book.sheet("Chart").orElseThrow().remove();
            book.addSheet("Chart");
        });
        assertThat(withoutChart.parts() + withoutChart.part("[Content_Types].xml"))
                .doesNotContain("chart", "drawing");
        assertThat(withoutChart.poi().getNumberOfSheets()).isEqualTo(2);
        assertThat(charted().edit((book, data) -> data.remove()).part(CHART))
                .contains("#REF!")
                .doesNotContain("Data!");
    }

    @Test
    void aChartSheetKeepsItsPlace() throws IOException {
        Fixture saved = charted()
                .change(
                        "xl/_rels/workbook.xml.rels",
                        xml -> xml.replaceAll("(sheet2.xml[^>]*/)worksheet", "$1chartsheet"))
                .edit((book, data) -> {
                    assertThat(book.sheets()).hasSize(1);
                    book.addSheet("First").moveTo(0);
                    book.addSheet("Last");
                    data.rename("Renamed");
                });
        assertThat(saved.part("xl/workbook.xml")).containsSubsequence("First", "Renamed", "\"Chart\"", "Last");
        assertThat(saved.part(CHART)).contains("Renamed!$A$1:$A$2");
    }

    @Test
    void aTableFollowsItsColumnsAndHeadingsAndSoDoReferencesToThem() throws IOException {
        Fixture saved = tabled().edit((book, data) -> {
            data.enter(Address.of("A1"), "Item [new]");
            data.shift(new Shift(COLUMNS, 2, -1));
            data.shift(new Shift(COLUMNS, 1, 1));
            data.shift(new Shift(ROWS, 2, 3));
        });
        XSSFSheet sheet = saved.poi().getSheetAt(0);
        XSSFTable table = sheet.getTables().get(0);
        assertThat(table.getCTTable().getRef()).isEqualTo("A1:C6");
        assertThat(table.getColumns())
                .extracting(XSSFTableColumn::getName)
                .containsExactly("Item [new]", "Column1", "Price");
        assertThat(cell(sheet, "B1").getStringCellValue()).isEqualTo("Column1");
        assertThat(cell(sheet, "F1").getCellFormula())
                .isEqualTo("COUNT(Sales[Item '[new']],Sales[[#All],[Price]],#REF!)");
    }

    @Test
    void aTableGoesWithItsLastCell() throws IOException {
        Fixture saved = tabled().edit((book, data) -> data.shift(new Shift(COLUMNS, 0, -3)));
        assertThat(saved.parts() + saved.sheet()).doesNotContain("table", "Sales");
    }

    @Test
    void aPivotTableFollowsItsSource() throws IOException {
        Fixture saved = Fixture.build(folder, (book, sheet) -> {
                    cell(sheet, "A1").setCellValue("Item");
                    cell(sheet, "A2").setCellValue(1);
                    sheet.createPivotTable(area("A1:A2"), new CellReference("D5"));
                })
                .edit((book, data) -> {
                    data.shift(new Shift(ROWS, 0, 1));
                    data.rename("Sales");
                });
        assertThat(saved.part("xl/pivotCache/pivotCacheDefinition1.xml")).contains("ref=\"A2:A3\" sheet=\"Sales\"");
        assertThat(saved.part("xl/pivotTables/pivotTable1.xml")).contains("ref=\"D6:");
    }

    private Fixture decorated() throws IOException {
        return Fixture.build(folder, (book, sheet) -> {
            book.createSheet("Lists");
            sheet.addMergedRegion(CellRangeAddress.valueOf("B2:C3"));
            var formats = sheet.getSheetConditionalFormatting();
            formats.addConditionalFormatting(
                    new CellRangeAddress[] {CellRangeAddress.valueOf("A2:A5")},
                    formats.createConditionalFormattingRule("A2>$E$9"));
            var rules = sheet.getDataValidationHelper();
            sheet.addValidationData(rules.createValidation(
                    rules.createFormulaListConstraint("Lists!$A$1:$A$3"), new CellRangeAddressList(1, 1, 3, 3)));
            var link = book.getCreationHelper().createHyperlink(HyperlinkType.DOCUMENT);
            link.setAddress("Lists!A1");
            cell(sheet, "D2").setHyperlink(link);
            sheet.createDrawingPatriarch().createCellComment(new XSSFClientAnchor(0, 0, 0, 0, 3, 1, 5, 4));
            sheet.setAutoFilter(CellRangeAddress.valueOf("A1:B5"));
            sheet.setRowBreak(6);
            sheet.createFreezePane(0, 1);
            sheet.setColumnWidth(1, 30 * 256);
            sheet.groupColumn(1, 1);
        });
    }

    private Fixture charted() throws IOException {
        return Fixture.build(folder, (book, sheet) -> {
            cell(sheet, "A1").setCellValue(1);
            cell(sheet, "A2").setCellValue(2);
            XSSFChart chart = book.createSheet("Chart")
                    .createDrawingPatriarch()
                    .createChart(new XSSFClientAnchor(0, 0, 0, 0, 1, 1, 6, 12));
            var values = XDDFDataSourcesFactory.fromNumericCellRange(sheet, CellRangeAddress.valueOf("A1:A2"));
            var data = chart.createData(
                    ChartTypes.LINE,
                    chart.createCategoryAxis(AxisPosition.BOTTOM),
                    chart.createValueAxis(AxisPosition.LEFT));
            data.addSeries(values, values);
            chart.plot(data);
        });
    }

    private Fixture tabled() throws IOException {
        return Fixture.build(folder, (book, sheet) -> {
            Map.of("A1", "Item", "B1", "Price", "C1", "Tax")
                    .forEach((place, text) -> cell(sheet, place).setCellValue(text));
            XSSFTable table = sheet.createTable(area("A1:C3"));
            table.setName("Sales");
            table.setDisplayName("Sales");
            book.setCellFormulaValidation(false);
            cell(sheet, "F1").setCellFormula("COUNT(Sales[Item],Sales[[#All],[Price]],Sales[Tax])");
        });
    }

    private static AreaReference area(String range) {
        return new AreaReference(range, SpreadsheetVersion.EXCEL2007);
    }
}
