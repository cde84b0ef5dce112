package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.CellAlignment;
import dev.ripple.demo.sheet.book.CellAlignment.Horizontal;
import dev.ripple.demo.sheet.book.CellAlignment.Overflow;
import dev.ripple.demo.sheet.book.CellAlignment.Vertical;
import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Columns are 120 pixels wide here, which is 11 characters, and rows are 24 high. */
class DrawingTest extends Bench {
    private void open(Consumer<SheetBuilder> fill) {
        var book = new WorkbookBuilder();
        fill.accept(book.addSheet(0, sheet.name()));
        viewState.workbook().edit("Open", old -> old.with(book.build(false, 1).sheet(0)));
    }

    private static void put(SheetBuilder sheet, String cell, String text, Horizontal side, Overflow overflow) {
        sheet.put(Address.of(cell), Content.Constant.typed(text));
        sheet.style(
                Address.of(cell),
                new Style(
                        NumberFormat.GENERAL,
                        new Appearance(
                                CellFont.PLAIN,
                                "",
                                List.of(),
                                new CellAlignment(side, Vertical.BOTTOM, overflow, 0, 0)),
                        1));
    }

    private void merge(String range) {
        sheet.edit("Merge", data -> data.with(data.layout().withMerges(List.of(Range.of(range)))));
    }

    @Test
    void textRunsOverToTheSideThatItsAlignmentLeavesOpen() {
        open(sheet -> {
            put(sheet, "C1", "twenty letters long.", Horizontal.RIGHT, Overflow.RUN_OVER);
            put(sheet, "C2", "twenty letters long.", Horizontal.CENTRE, Overflow.RUN_OVER);
            put(sheet, "F3", "runs in from the right", Horizontal.RIGHT, Overflow.RUN_OVER);
        });
        assertThat(drawn(0).get(0).box()).isEqualTo(new CellText.Box(120, 0, 240, 24));
        assertThat(drawn(1).get(0).box()).isEqualTo(new CellText.Box(120, 0, 360, 24));
        assertThat(texts(2)).containsExactly("runs in from the right");
    }

    @Test
    void aRowWithNoHeightOfItsOwnGrowsAndShrinksWithItsWrappedText() {
        open(sheet -> put(sheet, "A1", "one two three four-five", Horizontal.GENERAL, Overflow.WRAP));
        assertThat(texts(0)).containsExactly("one two\nthree four-\nfive");
        assertThat(viewState.rows().lines().size(0)).isEqualTo(50);
        sheet.enter(Address.A1, "short");
        assertThat(viewState.rows().lines().size(0)).isEqualTo(24);
        edits.undo();
        session.widths().set(Range.of("A:A"), 160);
        assertThat(viewState.rows().lines().size(0)).isEqualTo(34);
    }

    @Test
    void aValueThatAlmostFitsIsDrawnSmallerAndAFormatMayColourIt() {
        given("-$1,234,567.0");
        edits.format(NumberFormat.of("0;[Red]-#,##0.00"));
        assertThat(texts(0)).containsExactly("-1,234,567.00");
        assertThat(drawn(0).get(0).font()).satisfies(font -> {
            assertThat(font.size()).isLessThan(CellFont.PLAIN.size());
            assertThat(font.colour()).isEqualTo("#ff0000");
        });
    }

    @Test
    void aMergedCellIsDrawnOnceAndIsOneCellToTheKeys() {
        given("", "|title");
        merge("B2:C4");
        viewState.rows().scrollTo(2 * 24);
        assertThat(drawn(2)).singleElement().extracting(CellText::box).isEqualTo(new CellText.Box(120, -24, 240, 72));
        assertThat(drawn(3)).isEmpty();

        select("C3");
        assertThat(List.of(selected(), viewState.active().toString())).containsExactly("B2:C4", "B2");
        navigator.step(Direction.RIGHT, false);
        assertThat(selected()).isEqualTo("D2");
        navigator.step(Direction.LEFT, true);
        assertThat(selected()).isEqualTo("B2:D4");
        type("x");
        editor.commit(Editor.Entry.EVERYWHERE);
        assertThat(shown("B2", "C2", "B3", "D4")).containsExactly("x", "", "", "x");
    }

    @Test
    void mergedCellsAreCopiedAndTakeOneValue() {
        given("a||b");
        merge("A1:B1");
        session.transfer().copy();
        select("A3");
        session.transfer().paste();
        select("C1");
        session.transfer().copy();
        select("A1");
        session.transfer().paste();
        assertThat(sheet.layout().merges()).containsExactly(Range.of("A1:B1"), Range.of("A3:B3"));
        assertThat(shown("A1", "B1", "A3")).containsExactly("b", "", "a");
    }

    @Test
    void frozenRowsStayWhileTheRestScrollUnderThem() {
        select("B3");
        edits.toggleFrozen();
        session.nameBox().enter("B50");
        Axis rows = viewState.rows();
        assertThat(rows.inView()).containsExactly(0, 1, 42, 43, 44, 45, 46, 47, 48, 49);
        assertThat(List.of(rows.lineAt(30), rows.lineAt(50))).containsExactly(1, 42);
        session.nameBox().enter("B40");
        assertThat(rows.edgeOf(39)).isEqualTo(48);
        session.nameBox().enter("A1");
        assertThat(rows.first()).isEqualTo(39);
        edits.insert(Shift.Axis.ROWS);
        assertThat(rows.fixed().inView()).containsExactly(0, 1, 2);
    }

    @Test
    void boldOnWholeRowsAndColumnsHoldsForLaterCellsAndWhereTheyCross() {
        select("2:2");
        edits.toggle(CellFont.Emphasis.BOLD);
        select("C:C");
        edits.format(NumberFormat.of("0.0"));
        given("", "1||2", "3||4");
        assertThat(Stream.of("A2", "C2", "C3")
                        .map(cell -> sheet.data().style(Address.of(cell)).font().has(CellFont.Emphasis.BOLD)))
                .containsExactly(true, true, false);
        assertThat(shown("A2", "C2", "C3")).containsExactly("1", "2.0", "4.0");
    }

    @Test
    void aChartSpacesItsPointsByTheirDates() {
        given("Day|Sold", "2024-01-01|1", "2024-01-02|2", "2024-01-11|3");
        select("A1:B4");
        session.chart().showSelection();
        Plot plot = session.chart().plot().get();
        assertThat(plot.series())
                .singleElement()
                .satisfies(line ->
                        assertThat(line.points()).map(Plot.Point::position).containsExactly(45292.0, 45293.0, 45302.0));
        assertThat(plot.labels()).containsEntry(45302.0, "2024-01-11");
        assertThat(openDocument.isModified()).isTrue();
    }
}
