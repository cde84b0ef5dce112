package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.book.FormulaPool;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.Value;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeptFormulasTest {
    private final WorkbookBuilder builder = new WorkbookBuilder();
    private final SheetBuilder sheet = builder.addSheet(0, "Test");

    private Cells open(String formula) {
        sheet.put(Address.A1, Content.Constant.of(Value.of(1)));
        put("A2", "=A1*2", 2);
        put("B1", formula, 42);
        put("C1", "=IF(TRUE,B1+1)", 43);
        return Cells.of(builder.build(false, 1));
    }

    private void put(String cell, String formula, double saved) {
        sheet.putFormula(Address.of(cell), new FormulaPool().lenient(formula, Address.of(cell)), Value.of(saved));
    }

    @Test
    void aSavedValueHoldsExactlyWhileItsInputsDo() {
        Cells cells = open("=MYSTERY(A2:A3)");
        assertThat(cells.enter("D9", "5").text("C1")).isEqualTo("43");
        cells.enter("A1", "7");
        assertThat(Stream.of("B1", "C1").map(cells::text)).containsOnly("#OUTDATED!");
        assertThat(((Value.Fault) cells.value("B1")).reason()).contains("42", "no function MYSTERY");
        assertThat(cells.enter("A1", "1").text("C1")).isEqualTo("43");
        assertThat(cells.enter("A3", "0").text("C1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void itFollowsItsInputsWhenTheyMoveButACopyHasNoSavedValue() {
        Cells cells = open("=MYSTERY(A2)");
        cells.sheet().shift(new Shift(Shift.Axis.ROWS, 0, 1));
        assertThat(cells.input("B2")).isEqualTo("=MYSTERY(A3)");
        assertThat(cells.text("B2")).isEqualTo("42");
        cells.sheet().paste(Range.of("B5"), cells.sheet().data(), Range.of("B2"));
        assertThat(cells.text("B5")).isEqualTo("#NAME?");
    }

    @Test
    void anInputThatNowGivesAnotherResultThanTheFileHasOutdatesItFromTheStart() {
        put("A3", "=1+1", 3);
        assertThat(open("=MYSTERY(A3)").text("B1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void soDoesTheClock() {
        assertThat(open("=MYSTERY(TODAY())").text("B1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void soDoesTheClockAnywhereIfTheInputsAreUnknown() {
        put("A3", "=TODAY()", 3);
        assertThat(open("=MYSTERY(OFFSET(A2,1,0))").text("B1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void aRangeThatSumifExtendsIsAnInputInFull() {
        assertThat(open("=MYSTERY(SUMIF(A1:A2,2,D1))").enter("D2", "5").text("B1"))
                .isEqualTo("#OUTDATED!");
    }

    @Test
    void anyEditOutdatesAFormulaWhoseInputsAreUnknown() {
        Cells cells = open("=MYSTERY(INDIRECT(\"A2\"))");
        cells.sheet().setWidth(Range.of("A:A"), 20);
        assertThat(cells.text("B1")).isEqualTo("42");
        assertThat(cells.enter("Z9", "1").text("B1")).isEqualTo("#OUTDATED!");
        cells.workbook().undo();
        assertThat(cells.text("B1")).isEqualTo("42");
        cells.sheet().rename("Other");
        assertThat(cells.text("B1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void namesAreLookedThrough() {
        builder.define("odd", DefinedName.GLOBAL, "=MYSTERY(Test!$A$2)");
        Cells cells = open("=odd+1");
        assertThat(cells.text("B1")).isEqualTo("42");
        assertThat(cells.enter("A1", "2").text("B1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void redefiningANameOutdatesIt() {
        builder.define("rate", DefinedName.GLOBAL, "=5");
        Cells cells = open("=MYSTERY(rate)");
        assertThat(cells.text("B1")).isEqualTo("42");
        cells.workbook().define("rate", "=6");
        assertThat(cells.text("B1")).isEqualTo("#OUTDATED!");
    }

    @Test
    void anArrayOfSeveralCellsStaysWhole() {
        Range array = Range.of("E1:E2");
        Content formula = Content.typed("{=MYSTERY(A1:A2)}", array.first());
        sheet.putArrayCell(array.first(), array, formula, Value.of(5));
        sheet.putArrayCell(array.last(), array, formula, Value.of(10));
        Cells cells = open("=1");
        assertThat(cells.input("E2")).isEqualTo("{=MYSTERY(A1:A2)}");
        assertThatThrownBy(
                        () -> cells.sheet().paste(Range.of("G1"), cells.sheet().data(), Range.of("E1")))
                .hasMessageContaining("E1:E2");
        assertThatThrownBy(() -> cells.enter("E2", "1")).hasMessageContaining("E1:E2");
        assertThatThrownBy(() -> cells.sheet().shift(new Shift(Shift.Axis.ROWS, 1, 1)))
                .hasMessageContaining("E1:E2");
        cells.sheet().shift(new Shift(Shift.Axis.ROWS, 0, 1));
        assertThat(cells.text("E3")).isEqualTo("10");
        assertThat(cells.enter("A2", "3").text("E3")).isEqualTo("#OUTDATED!");
    }
}
