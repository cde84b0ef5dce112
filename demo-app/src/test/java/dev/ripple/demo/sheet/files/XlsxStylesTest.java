package dev.ripple.demo.sheet.files;

import static dev.ripple.demo.sheet.files.Fixture.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.CellAlignment;
import dev.ripple.demo.sheet.book.CellBorder;
import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.Formatting;
import dev.ripple.demo.sheet.book.HiddenRows;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XlsxStylesTest {
    @TempDir
    Path folder;

    private Fixture styled() throws IOException {
        return Fixture.build(folder, (book, sheet) -> {
            var font = book.createFont();
            font.setFontName("Arial");
            font.setFontHeight(14.0);
            font.setItalic(true);
            font.setColor(IndexedColors.RED.getIndex());
            var tinted = new XSSFColor(new byte[] {0x4F, (byte) 0x81, (byte) 0xBD});
            tinted.setTint(-0.25);
            var style = book.createCellStyle();
            style.setFont(font);
            style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
            style.setFillForegroundColor(tinted);
            style.setBorderBottom(BorderStyle.MEDIUM_DASHED);
            style.setAlignment(HorizontalAlignment.RIGHT);
            style.setWrapText(true);
            cell(sheet, "B2").setCellStyle(style);
            sheet.getRow(1).setHeightInPoints(30);
            sheet.addMergedRegion(CellRangeAddress.valueOf("B2:C3"));
            sheet.createFreezePane(1, 2);
        });
    }

    @Test
    void readsHowCellsAndTheSheetLook() throws IOException {
        SheetData sheet = styled().open().firstSheet().data();
        assertThat(sheet.style(Address.of("B2")).appearance())
                .isEqualTo(new Appearance(
                        new CellFont("Arial", 14, "#ff0000", Set.of(CellFont.Emphasis.ITALIC)),
                        "#376092",
                        List.of(new CellBorder(CellBorder.Side.BOTTOM, CellBorder.Stroke.DASHED, 2, "")),
                        new CellAlignment(
                                CellAlignment.Horizontal.RIGHT,
                                CellAlignment.Vertical.BOTTOM,
                                CellAlignment.Overflow.WRAP,
                                0,
                                0)));
        assertThat(sheet.style(Address.of("Z9")).font().family()).isEqualTo("Calibri");
        assertThat(sheet.layout().rows().size(1)).isEqualTo(30);
        assertThat(sheet.layout().merges()).containsExactly(Range.of("B2:C3"));
        assertThat(sheet.layout().display().frozen()).hasToString("B3");
    }

    @Test
    void boldIsSavedWithTheRestOfTheStyleOnCellsAndRows() throws IOException {
        XSSFSheet saved = styled().edit((workbook, sheet) -> Stream.of("B2", "7:7")
                        .forEach(range -> sheet.edit(
                                "Bold",
                                data -> Formatting.emphasise(data, Range.of(range), CellFont.Emphasis.BOLD, true))))
                .poi()
                .getSheetAt(0);
        XSSFCellStyle style = cell(saved, "B2").getCellStyle();
        assertThat(List.of(
                        style.getFont().getBold(),
                        style.getFont().getItalic(),
                        style.getFont().getFontName(),
                        style.getBorderBottom()))
                .containsExactly(true, true, "Arial", BorderStyle.MEDIUM_DASHED);
        assertThat(saved.getRow(6).getRowStyle().getFont().getBold()).isTrue();
        assertThat(cell(saved, "A1").getCellStyle().getFont().getBold()).isFalse();
    }

    @Test
    void onlyTheRowsOfAFilteredTableCountAsFiltered() throws IOException {
        Fixture file = Fixture.build(folder, (book, sheet) -> {
                    cell(sheet, "A1").setCellValue("Qty");
                    Stream.of("A3", "A9")
                            .forEach(hidden -> cell(sheet, hidden).getRow().setZeroHeight(true));
                    sheet.createTable(new AreaReference("A1:A4", SpreadsheetVersion.EXCEL2007));
                })
                .change(
                        "xl/tables/table1.xml",
                        xml -> xml.replaceFirst(
                                "<tableColumns",
                                "<autoFilter ref=\"A1:A4\"><filterColumn colId=\"0\"><filters><filter val=\"4\"/></filters></filterColumn></autoFilter><tableColumns"));
        assertThat(file.open().firstSheet().layout().hiddenRows()).isEqualTo(new HiddenRows(Set.of(2, 8), Set.of(2)));
    }
}
