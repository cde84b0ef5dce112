package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest extends Bench {
    @Test
    void undoAndRedoGoBackToWhereTheChangeWas() {
        select("C300");
        type("7");
        session.tabs().add();
        edits.undo();
        select("A1");
        edits.undo();
        assertThat(List.of(selected(), input("C300"))).containsExactly("C300", "");
        assertThat(viewState.inView().contains(viewState.active())).isTrue();
        assertThat(session.status().news()).startsWith("Undid typing in C300");
        assertThat(openDocument.isModified()).isFalse();
        edits.redo();
        edits.redo();
        assertThat(viewState.sheet().name()).isEqualTo("Sheet2");
    }

    @Test
    void undoingAWidthGoesBackToItsColumn() {
        session.widths().set(session.widths().with(2), 300);
        session.tabs().add();
        edits.undo();
        edits.undo();
        assertThat(selected()).isEqualTo("C:C");
    }

    @Test
    void fillingCopiesOrContinues() {
        given("1|=A1*2", "2");
        select("A1:A2");
        edits.fillOver(edits.fillRange(Address.of("B5")));
        assertThat(selected()).isEqualTo("A1:A5");
        select("B1");
        edits.fillAlongside();
        select("A6:B6");
        edits.fill(Direction.DOWN);
        select("B6:C6");
        edits.fill(Direction.RIGHT);
        assertThat(shown("A5", "B5", "A6", "B6", "C6")).containsExactly("5", "10", "5", "10", "20");
    }

    @Test
    void aRefusedEditSaysWhyAndChangesNothing() {
        sheet.enter(Address.of("A1048576"), "last");
        WorkbookData before = viewState.workbook().book();
        edits.insert(edits.selectedAxis());
        assertThat(notice()).isNotEmpty();
        session.tabs().remove();
        assertThat(notice()).contains("needs a visible sheet");
        assertThat(viewState.workbook().book()).isSameAs(before);
    }

    @Test
    void editsPassOverRowsThatAFilterHides() {
        given("1", "hidden", "3", "4", "=COUNTA(A1:A4)");
        hideRows(Set.of(1));
        select("A1:A3");
        edits.fill(Direction.DOWN);
        assertThat(shown("A1", "A2", "A3")).containsExactly("1", "hidden", "1");
        type("9");
        editor.commit(Editor.Entry.EVERYWHERE);
        assertThat(shown("A1", "A2", "A3")).containsExactly("9", "hidden", "9");
        edits.clear();
        assertThat(shown("A1", "A2", "A3")).containsExactly("", "hidden", "");
        edits.delete(Shift.Axis.ROWS);
        assertThat(List.of(input("A1"), input("A2"), input("A3"))).containsExactly("hidden", "4", "=COUNTA(A1:A2)");
        assertThat(sheet.layout().hiddenRows().filtered()).containsExactly(0);
    }

    @Test
    void aCopyLeavesOutFilteredRowsAndAPasteNeverLandsOnThem() {
        given("1|=A1*2", "hidden", "3|=A3*2");
        hideRows(Set.of(1));
        select("A1:B3");
        session.transfer().copy();
        assertThat(clipboard).isEqualTo("1\t2\n3\t6\n");
        select("A1");
        session.transfer().paste();
        assertThat(notice()).contains("filter hides");
        select("D5");
        session.transfer().paste();
        assertThat(Stream.of("D5", "E5", "D6", "E6", "A2").map(this::input))
                .containsExactly("1", "2", "3", "6", "hidden");
    }

    @Test
    void pastingValuesLeavesOutFormulasAndFormats() {
        given("2|=A1*2|'007");
        select("B1");
        edits.changeDecimals(1);
        select("B1:C1");
        session.transfer().copy();
        select("A2");
        session.transfer().pasteValues();
        assertThat(List.of(input("A2"), shown("A2").get(0), input("B2"))).containsExactly("4", "4", "'007");
    }

    @Test
    void copiedCellsKeepFormulasAndFormatsAndOthersGetTheirText() {
        given("1|=A1*2", "a\tb|5\" \"x\"", "\"q|");
        select("B1");
        edits.changeDecimals(1);
        select("A:B");
        session.transfer().copy();
        assertThat(clipboard).isEqualTo("1\t2.0\n\"a\tb\"\t5\" \"x\"\n\"\"\"q\"\t\n");
        select("D1");
        session.transfer().paste();
        assertThat(List.of(input("E1"), shown("E1").get(0), selected())).containsExactly("=D1*2", "2.0", "D:E");

        put(clipboard, "another program");
        select("G2");
        session.transfer().paste();
        assertThat(Stream.of("H2", "G3", "H3", "G4").map(this::input))
                .containsExactly("2.0", "a\tb", "5\" \"x\"", "\"q");
        assertThat(selected()).isEqualTo("G2:H4");
    }

    @Test
    void pastedTextMayHaveBreaksEmptyRowsAndWindowsLineEnds() {
        put("\"two\nlines\"\t007\r\n\r\n#1\r\n", "another program");
        session.transfer().paste();
        assertThat(shown("A1", "B1", "A2", "A3")).containsExactly("two\nlines", "007", "", "#1");
        assertThat(selected()).isEqualTo("A1:B3");
    }

    @Test
    void aCopyFollowsItsCellsWhenRowsAreInsertedBeforeThePaste() {
        given("2|=$A$1*3");
        select("B1");
        session.transfer().copy();
        edits.insert(Shift.Axis.ROWS);
        select("B5");
        session.transfer().paste();
        assertThat(input("B5")).isEqualTo("=$A$2*3");
    }

    @Test
    void aCutMovesOnceAndIsRefusedIfItsCellsHaveShifted() {
        given("1|=A1");
        session.transfer().cut();
        select("A3");
        session.transfer().paste();
        assertThat(List.of(input("A1"), input("B1"))).containsExactly("", "=A3");
        assertThat(session.transfer().marked()).isEmpty();
        session.transfer().cut();
        edits.insert(Shift.Axis.ROWS);
        session.transfer().paste();
        assertThat(notice()).contains("Cut them again");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "General|1|0.000",
                "General|-1|0.0",
                "0.0%|-1|0%",
                "0|-1|0",
                "0.00E+00|1|0.000E+00",
                "$#,##0_);[Red]($#,##0)|1|$#,##0.0_);[Red]($#,##0.0)",
                "0 \"x10\"|1|0.0 \"x10\"",
                "yyyy-mm-dd|1|yyyy-mm-dd"
            })
    void decimalsComeAndGo(String code, int change, String expected) {
        assertThat(Formats.withDecimals(NumberFormat.of(code), Value.of(1.25), change)
                        .code())
                .isEqualTo(expected);
    }

    @Test
    void sheetsAreAddedRenamedMovedAndRemoved() {
        SheetActions tabs = session.tabs();
        tabs.add();
        tabs.add();
        assertThat(tabs.rename(viewState.sheet(), "sheet1")).isFalse();
        tabs.rename(viewState.sheet(), "Last");
        tabs.move(-5);
        assertThat(viewState.sheets()).map(Sheet::name).containsExactly("Last", "Sheet1", "Sheet2");
        tabs.remove();
        assertThat(viewState.sheet()).isEqualTo(sheet);
    }

    @Test
    void spilledCellsAreCopiedJumpedOverAndKeptFromASort() {
        given("=SEQUENCE(3)*2");
        navigator.jump(Direction.DOWN, false);
        assertThat(selected()).isEqualTo("A3");
        select("A2:A3");
        session.transfer().copy();
        assertThat(clipboard).isEqualTo("4\n6\n");
        select("C1");
        session.transfer().paste();
        select("A1:A3");
        session.transfer().copy();
        select("E1");
        session.transfer().paste();
        assertThat(Stream.of("C1", "C2", "E1", "E2").map(this::input)).containsExactly("4", "6", "=SEQUENCE(3)*2", "");
        session.sorting().sort(true);
        assertThat(notice()).contains("E1:E3", "cannot be sorted");
    }
}
