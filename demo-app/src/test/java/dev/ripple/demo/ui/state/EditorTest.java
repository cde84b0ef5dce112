package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorTest extends Bench {
    @ParameterizedTest
    @CsvSource({"=OR()", "=2+", "=1+*2"})
    void aRefusedFormulaKeepsItsTextAndIsNeverEntered(String formula) {
        given("5");
        type(formula);
        navigator.advance(Direction.DOWN);
        assertThat(List.of(editor.draft().text(), selected(), input("A1"))).containsExactly(formula, "A1", "5");
        assertThat(notice()).contains("at character");
        assertThat(editor.arrowsLeave()).isFalse();
        editor.cancel();
        assertThat(List.of(editor.draft().text(), notice())).containsExactly("5", "");
    }

    @Test
    void arrowsPointWhereAnOperandIsDueAndOtherwiseEnterTheDraft() {
        given("1|2", "3|4");
        select("C2");
        type("=SUM(");
        navigator.step(Direction.LEFT, false);
        navigator.step(Direction.UP, true);
        navigator.jump(Direction.LEFT, true);
        assertThat(editor.draft().text()).isEqualTo("=SUM(A1:B2");
        type(")");
        navigator.step(Direction.DOWN, false);
        assertThat(List.of(shown("C2").get(0), selected())).containsExactly("10", "C3");
    }

    @Test
    void pointingAtAnotherSheetNamesItAndEnterComesBack() {
        Sheet other = viewState.workbook().addSheet("My data");
        other.enter(Address.of("B2"), "21");
        type("=A2+2*");
        navigator.turnSheet(1);
        select("B2");
        assertThat(editor.typesIn(Editor.Field.BAR)).isTrue();
        assertThat(editor.references()).map(Editor.Reference::shown).containsExactly(null, Range.of("B2"));
        navigator.advance(Direction.DOWN);
        assertThat(List.of(input("A1"), shown("A1").get(0), selected()))
                .containsExactly("=A2+2*'My data'!B2", "42", "A2");
    }

    @Test
    void equalReferencesShareAColourAndTextHasNone() {
        type("=B1+\"C1\"&C1+b1+SUM(D:D");
        assertThat(editor.references()).map(Editor.Reference::number).containsExactly(0, 1, 0, 2);
        editor.cancel();
        type("=\"a+");
        assertThat(editor.canPoint()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "=1+B2, =1+$B$2 =1+B$2 =1+$B2 =1+B2",
        "=Q1x!A1:B2, =Q1x!$A$1:$B$2 =Q1x!A$1:B$2 =Q1x!$A1:$B2",
        "=A:B, =$A:$B =A:B",
        "=1:2, =$1:$2 =1:2",
        "=12, =12"
    })
    void f4GoesRoundTheDollarSigns(String typed, String expected) {
        type(typed);
        for (String next : List.of(expected.split(" ", -1))) {
            editor.cycleDollars();
            assertThat(editor.draft().text()).isEqualTo(next);
        }
    }

    @Test
    void missingBracketsAreSupplied() {
        type("=IF(TRUE,\"(\",SUM(1");
        editor.commit();
        assertThat(input("A1")).isEqualTo("=IF(TRUE,\"(\",SUM(1))");
    }

    @Test
    void aDraftCanFillTheSelectionOrBeAnArrayFormula() {
        given("1", "2", "3");
        select("B1:B3");
        type("=A1:A3*5");
        editor.commit(Editor.Entry.ARRAY);
        assertThat(List.of(input("B3"), shown("B3").get(0))).containsExactly("{=A1:A3*5}", "15");
        type("=A1*2");
        editor.commit(Editor.Entry.EVERYWHERE);
        select("C1");
        type("=SUM(A1:A3*B1:B3)");
        editor.commit(Editor.Entry.ARRAY);
        assertThat(shown("B3", "C1")).containsExactly("6", "28");
        editor.begin(Editor.Field.CELL);
        assertThat(editor.draft().text()).startsWith("=");
        editor.commit();
        assertThat(input("C1")).isEqualTo("{=SUM(A1:A3*B1:B3)}");
    }

    @Test
    void aLineBreakSurvivesEditing() {
        type("two");
        editor.breakLine();
        editor.commit();
        editor.begin(Editor.Field.BAR);
        type("lines");
        editor.commit();
        assertThat(input("A1")).isEqualTo("two\nlines");
    }
}
