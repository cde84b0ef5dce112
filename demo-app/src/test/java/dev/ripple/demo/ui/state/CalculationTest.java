package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.ui.state.CellText.Mark;
import dev.ripple.signals.Effect;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Column H is a long chain from A1, and B1 shows its end. Under virtual time a slice is a fixed number of steps. */
class CalculationTest extends Bench {
    private static final int CHAIN = 60_000;

    private final VirtualTime time = VirtualTime.install();
    private final Calculation calculation = session.calculation();

    @BeforeEach
    void watchTheFirstRows() {
        given("1|=H" + CHAIN + "||||||=A1");
        sheet.enter(Range.of("H2:H" + CHAIN), Address.of("H2"), "=H1+1");
        for (int row = 0; row < 3; row++) {
            int watched = row;
            Effect.of(() -> drawn(watched));
        }
        Effect.of(calculation.waiting()::getAsBoolean);
    }

    @AfterEach
    void restoreTime() {
        time.close();
    }

    private void enter(String cell, String input) {
        select(cell);
        type(input);
        editor.commit();
    }

    private List<String> waitingCells() {
        return Stream.of(0, 1, 2)
                .flatMap(row -> drawn(row).stream())
                .filter(text -> text.marks().contains(Mark.WAITING))
                .map(text -> text.address().toString())
                .toList();
    }

    @Test
    void onlyTheCellsThatWaitAreMarkedAndEditsAndUndoGoOnMeanwhile() {
        assertThat(texts(0)).containsExactly("1", "…");
        time.advance(Duration.ZERO);
        enter("A1", "2");
        assertThat(viewState.workbook().activity().formulasRun()).isZero();
        assertThat(texts(0)).containsExactly("2", "60000");

        enter("A2", "=A1*10");
        calculation.beforeFrame();
        assertThat(texts(1)).containsExactly("20");
        assertThat(waitingCells()).containsExactly("B1");
        assertThat(session.status().explain(Address.of("B1"))).contains("being calculated");

        edits.undo();
        enter("A1", "5");
        time.advance(Duration.ZERO);
        assertThat(texts(0)).containsExactly("5", "60004");
        assertThat(calculation.waiting().get()).isFalse();
        assertThat(session.status().news()).isEqualTo("Typing in A1: 60,001 formulas recomputed");
    }

    @Test
    void theTotalsAndTheChartWaitToo() {
        select("H:H");
        session.chart().showSelection();
        assertThat(List.of(
                        session.status().totals().pending().get(),
                        session.chart().plot().pending().get()))
                .containsOnly(true);
        assertThat(viewState.workbook().activity().formulasRun()).isZero();
        time.advance(Duration.ZERO);
        assertThat(session.status().totals().get()).endsWith("Count 60,000");
        assertThat(session.chart().plot().get().series()).hasSize(1);
    }

    @Test
    void aCopyOfSlowCellsIsRefusedUntilTheyAreDone() {
        sheet.enter(Range.of("J1:K" + CHAIN), Address.of("J1"), "=H1+1");
        select("J:K");
        session.transfer().copy();
        assertThat(notice()).contains("still being calculated");
        time.advance(Duration.ZERO);
        session.transfer().copy();
        assertThat(clipboard).startsWith("2\t1\n");
    }

    @Test
    void aSpillShowsItsOutlineAndItsFormulaAndIsBlockedByTyping() {
        enter("A2", "=SEQUENCE(2,2)");
        select("B3");
        time.advance(Duration.ZERO);
        assertThat(texts(2)).containsExactly("3", "4");
        assertThat(session.status().activeSpill()).contains(Range.of("A2:B3"));
        assertThat(List.of(session.status().spillingFormula(), editor.draft().text()))
                .containsExactly("=SEQUENCE(2,2)", "");

        enter("B3", "x");
        time.advance(Duration.ZERO);
        assertThat(List.of(texts(1), texts(2))).containsExactly(List.of("#SPILL!"), List.of("x"));
        edits.clear();
        time.advance(Duration.ZERO);
        assertThat(texts(1)).containsExactly("1", "2");
    }

    @Test
    void aJumpReachesTheEndOfASpillThatIsNotCalculatedYet() {
        sheet.enter(Address.of("C2"), "=SEQUENCE(500)");
        select("C2");
        navigator.jump(Direction.DOWN, false);
        assertThat(selected()).isEqualTo("C501");
    }
}
