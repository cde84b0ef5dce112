package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditingTest {
    private final Cells cells = Cells.empty();
    private final Sheet sheet = cells.sheet();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COLUMNS | 0 | -1 | =SUM(A1:B1)           | =SUM(A1:A1)
            COLUMNS | 0 | -1 | =A1+$B$1              | =#REF!+$A$1
            COLUMNS | 1 |  2 | =SUM(A:B,1:2)         | =SUM(A:D,1:2)
            ROWS    | 1 | -2 | =SUM(A2:A3)+SUM(A:A)  | =SUM(#REF!)+SUM(A:A)
            ROWS    | 1 | -2 | =SUM(A1:A2,A3:A$9)    | =SUM(A1:A1,A2:A$7)
            ROWS    | 0 |  1 | =SUM(A2:A1048576)     | =SUM(A3:A1048576)
            ROWS    | 0 |  1 | =test!A1 + Other!A1&"A1" | =test!A2 + Other!A1&"A1"
            ROWS    | 0 | -1 | =Test!A1              | =Test!#REF!
            """)
    void referencesFollowInsertionsAndDeletions(Axis axis, int at, int count, String before, String after) {
        var shift = new Shift(axis, at, count);
        cells.enter("Z99", before).sheet().shift(shift);
        assertThat(sheet.input(shift.apply(Address.of("Z99")))).isEqualTo(after);
    }

    @Test
    void widthsFormatsNamesAndOtherSheetsFollowAShift() {
        Cells other = cells.enter("B2", "0.5").addSheet("Other").enter("A1", "=Test!B2+rate+B2");
        cells.workbook().define("rate", "=Test!$B$2");
        sheet.format(Range.of("B2"), NumberFormat.of("0%"));
        sheet.setWidth(Range.of("B:B"), 30);
        sheet.shift(Shift.insert(Axis.COLUMNS, Range.of("A:A")));
        assertThat(sheet.text(Address.of("C2"))).isEqualTo("50%");
        assertThat(sheet.layout().width(2)).isEqualTo(30);
        assertThat(other.input("A1")).isEqualTo("=Test!C2+rate+B2");
        assertThat(other.text("A1")).isEqualTo("1");
    }

    @Test
    void anInsertionThatWouldLoseCellsIsRefused() {
        WorkbookData before = cells.enter("A1048576", "1").workbook().book();
        assertThatThrownBy(() -> sheet.shift(new Shift(Axis.ROWS, 5, 1))).hasMessageContaining("off the end");
        assertThat(cells.workbook().book()).isSameAs(before);
    }

    @Test
    void aCopyShiftsWhatNoDollarSignFixesAndRepeatsOverTheSelection() {
        cells.enter("B2", "=A1+$A1+A$1+$A$1");
        sheet.paste(Range.of("C3:C4"), sheet.data(), Range.of("B2"));
        sheet.paste(Range.of("B1"), sheet.data(), Range.of("B2"));
        assertThat(Stream.of("C3", "C4", "B1").map(cells::input))
                .containsExactly("=B2+$A2+B$1+$A$1", "=B3+$A3+B$1+$A$1", "=#REF!+#REF!+A$1+$A$1");
        assertThatThrownBy(() -> sheet.paste(Range.ALL, sheet.data(), Range.of("B2")))
                .hasMessageContaining("Select fewer");
        assertThatThrownBy(() -> sheet.paste(Range.of("A2"), sheet.data(), Range.of("B:B")))
                .hasMessageContaining("does not fit");
    }

    @Test
    void aMoveTakesReferencesAlongAndLosesThoseToWhatItReplaces() {
        cells.enter("A1", "2").enter("A2", "=A1*D1").enter("B1", "=A2+C1").enter("D1", "3");
        sheet.move(new SheetRange(0, Range.of("A1:A2")), Address.of("C1"));
        assertThat(Stream.of("A1", "C2", "B1").map(cells::input)).containsExactly("", "=C1*D1", "=C2+#REF!");
        Cells other = cells.addSheet("My data");
        other.sheet().move(new SheetRange(0, Range.of("C1:C2")), Address.A1);
        assertThat(other.input("A2")).isEqualTo("=A1*Test!D1");
        assertThat(other.text("A2")).isEqualTo("6");
        assertThat(cells.input("B1")).isEqualTo("='My data'!A2+#REF!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7                     | 7,7,7,7
            1,3                   | 1,3,5,7
            0.1,0.2               | 0.1,0.2,0.3,0.4
            5%,10%                | 5%,10%,15%,20%
            1%,1.25%              | 1%,1.25%,1.50%,1.75%
            Item 09               | Item 09,Item 10,Item 11,Item 12
            Nov                   | Nov,Dec,Jan,Feb
            Monday,Wednesday      | Monday,Wednesday,Friday,Sunday
            2024-02-28            | 2024-02-28,2024-02-29,2024-03-01,2024-03-02
            2024-01-15,2024-02-15 | 2024-01-15,2024-02-15,2024-03-15,2024-04-15
            a,=B2                 | a,=B2,a,=B4
            """)
    void aFillContinuesASeries(String start, String filled) {
        List<List<String>> rows = Stream.of(start.split(",")).map(List::of).toList();
        sheet.paste(Address.A1, rows);
        sheet.fill(Range.of("A1:A" + rows.size()), Range.of("A1:A4"));
        assertThat(Stream.of("A1", "A2", "A3", "A4").map(cells::input)).containsExactly(filled.split(","));
    }

    @Test
    void aFillGoesBackwardsAndSidewaysToo() {
        cells.enter("C1", "10").enter("D1", "20").sheet().fill(Range.of("C1:D1"), Range.of("A1:D1"));
        assertThat(Stream.of("A1", "B1").map(cells::text)).containsExactly("-10", "0");
    }

    @Test
    void pastedTextThatIsNoFormulaStaysText() {
        sheet.paste(Address.A1, List.of(List.of("=1+", "=1+1"), List.of("007")));
        assertThat(Stream.of("A1", "B1", "A2").map(cells::text)).containsExactly("=1+", "2", "007");
    }

    @Test
    void aCellsFormatDecidesWhatTypingMeans() {
        sheet.format(Range.of("A:A"), NumberFormat.of("@"));
        sheet.format(Range.of("B1"), NumberFormat.of("0.0%"));
        cells.enter("A500", "=1+1").enter("B1", "5");
        assertThat(cells.value("A500")).isEqualTo(new Value.Text("=1+1"));
        assertThat(cells.value("B1")).isEqualTo(Value.of(0.05));
    }

    @Test
    void aPercentageStaysOneThroughEditingUntilGeneralIsChosen() {
        cells.enter("A1", "1.5").sheet().format(Range.of("A1"), NumberFormat.of("0%"));
        assertThat(cells.input("A1")).isEqualTo("150%");
        assertThat(cells.enter("A1", "0.05").value("A1")).isEqualTo(Value.of(0.05));
        assertThat(cells.enter("B1", "4.5%").enter("B1", "6").value("B1")).isEqualTo(Value.of(0.06));
        sheet.format(Range.of("B:B"), NumberFormat.GENERAL);
        assertThat(sheet.text(Address.of("B1"))).isEqualTo("0.06");
    }

    @Test
    void onlyTheFixedPartsOfANameFollowAShift() {
        cells.workbook().define("price", "=Test!$A1*Test!A1*Test!$B$1");
        sheet.shift(new Shift(Axis.ROWS, 0, 1));
        sheet.shift(new Shift(Axis.COLUMNS, 0, 1));
        assertThat(cells.workbook().book().names().find(0, "price").definition().input(Address.A1))
                .isEqualTo("=Test!$B1*Test!A1*Test!$C$2");
    }

    @Test
    void datesThatCountFrom1904FillByMonthsToo() {
        var builder = new WorkbookBuilder();
        builder.addSheet(0, "Old");
        Cells old = Cells.of(builder.build(true, 1)).enter("A1", "2024-02-01").enter("A2", "2024-03-01");
        old.sheet().fill(Range.of("A1:A2"), Range.of("A1:A3"));
        assertThat(old.input("A3"))
                .isEqualTo("2024-04-01")
                .isEqualTo(old.sheet().text(Address.of("A3")));
    }

    @Test
    void sheetsAreRenamedAndRemovedInFormulasToo() {
        Cells jan = cells.addSheet("Jan").enter("A1", "1");
        cells.addSheet("Feb").enter("A1", "2");
        cells.addSheet("Mar").enter("A1", "4");
        assertThat(cells.enter("A1", "=SUM(Jan:Mar!A1)").enter("A2", "=jan!A1").text("A1"))
                .isEqualTo("7");
        jan.sheet().rename("It's 1");
        assertThat(Stream.of("A1", "A2").map(cells::input)).containsExactly("=SUM('It''s 1:Mar'!A1)", "='It''s 1'!A1");
        jan.sheet().remove();
        assertThat(Stream.of("A1", "A2").map(cells::input)).containsExactly("=SUM(Feb:Mar!A1)", "=#REF!");
        cells.workbook().undo();
        assertThat(Stream.of("A1", "A2").map(cells::text)).containsExactly("7", "1");
        cells.workbook().sheet("feb").orElseThrow().moveTo(9);
        assertThat(cells.text("A1")).isEqualTo("5");
    }

    @Test
    void badNamesAreRefused() {
        assertThatThrownBy(() -> cells.addSheet("TEST")).hasMessageContaining("already");
        assertThatThrownBy(() -> sheet.rename("a/b")).hasMessageContaining("cannot name a sheet");
        assertThatThrownBy(sheet::remove).hasMessageContaining("needs a visible sheet");
        assertThatThrownBy(() -> cells.workbook().define("Q1", "=1")).hasMessageContaining("do not spell a cell");
    }

    @Test
    void aSheetOrANameThatIsMissingCanComeLater() {
        var seen = new ArrayList<String>();
        cells.enter("A1", "=Later!A1+rate");
        Effect.of(() -> seen.add(cells.text("A1")));
        cells.addSheet("Later");
        cells.workbook().define("Rate", "=2*3");
        cells.workbook().define("rate", "=rate+1");
        assertThat(seen).containsExactly("#REF!", "#NAME?", "6", "#CYCLE!");
    }

    @Test
    void eachEditIsOneLabelledStepAndUndoShowsNoHalfWayState() {
        WorkbookData empty = cells.workbook().book();
        cells.enter("A1", "1").enter("B1", "=A1*2").sheet().shift(new Shift(Axis.ROWS, 0, 1));
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(cells.input("B1") + cells.text("B1")));
        assertThat(cells.workbook().undoLabel()).contains("Insert rows");
        assertThat(cells.workbook().undo()).contains(new SheetRange(0, Range.of("1:1")));
        assertThat(cells.workbook().undo()).contains(new SheetRange(0, Range.of("B1")));
        assertThat(seen).containsExactly("", "=A1*22", "");
        cells.workbook().undo();
        assertThat(cells.workbook().book()).isEqualTo(empty);
        assertThat(cells.workbook().undoLabel()).isEmpty();
        assertThat(cells.workbook().redoLabel()).contains("Typing in A1");
    }
}
