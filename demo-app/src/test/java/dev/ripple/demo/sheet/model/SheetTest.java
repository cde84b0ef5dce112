package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.Trace;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SheetTest {
    private final Cells cells = Cells.empty();

    @Test
    void aCellIsANamedSignalThatEffectsFollow() {
        var seen = new ArrayList<String>();
        var workbook = Workbook.of(WorkbookData.withSheet("Order"));
        Sheet sheet = workbook.sheets().get(0);
        sheet.enter(Address.of("A1"), "20");
        sheet.enter(Address.of("B1"), "=A1*3");
        Effect.of(() -> seen.add(sheet.value(Address.of("B1")).text()));
        sheet.enter(Address.of("A1"), "25");
        assertThat(seen).containsExactly("60", "75");
        assertThat(sheet.node(Address.of("B1")).orElseThrow().name()).isEqualTo("B1");
    }

    @Test
    void anEditRecomputesJustItsDependentsAndStopsAtAnEqualValue() {
        cells.enter("A1", "1")
                .enter("B1", "=A1*0")
                .enter("C1", "=B1+1")
                .enter("D1", "=A1+1")
                .enter("E1", "=A2");
        cells.workbook().evaluate();
        assertThat(cells.enter("A1", "2").recomputed()).containsExactly("B1", "D1");
        assertThat(cells.workbook().activity().formulasRun()).isEqualTo(2);
    }

    @Test
    void aHugeRangeNoticesACellThatIsFilledLaterAndNoOther() {
        cells.enter("A1", "=SUM(B2:XFD1048576)").enter("A2", "=SUM(C:C)").enter("A3", "=D9");
        cells.workbook().evaluate();
        assertThat(cells.enter("C1000000", "4").recomputed()).containsExactly("A1", "A2");
        assertThat(cells.enter("D9", "3").recomputed()).containsExactly("A1", "A3");
        assertThat(cells.enter("B1", "100").recomputed()).isEmpty();
        assertThat(cells.text("A1")).isEqualTo("7");
        assertThat(cells.enter("C1000000", "").text("A1")).isEqualTo("3");
    }

    @Test
    void anObserverOfAnEmptyCellSeesItFilled() {
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(cells.text("C3")));
        cells.enter("C3", "=1+1");
        assertThat(seen).containsExactly("", "2");
    }

    @Test
    void aTraceSeesTheFirstFormulaOfACell() {
        try (var trace = Trace.start()) {
            cells.enter("C3", "=1+1");
            assertThat(trace.propagations().stream().flatMap(propagation -> propagation.steps().stream()))
                    .anyMatch(step -> step.kind() == Step.Kind.WRITTEN
                            && step.node().name().equals("C3"));
        }
    }

    @Test
    void aCycleShowsItsPathAndHeals() {
        cells.enter("A1", "=B1+1").enter("B1", "=C1+1").enter("C1", "=A1+1").enter("D1", "=C1");
        Value cycle = ErrorCode.CYCLE.because("A1 → C1 → B1 → A1");
        assertThat(Stream.of("A1", "B1", "C1", "D1").map(cells::value)).containsOnly(cycle);
        cells.enter("B1", "10");
        assertThat(Stream.of("A1", "C1", "D1").map(cells::text)).containsExactly("11", "12", "12");
    }

    @Test
    void rangesThatContainEachOtherAreACycle() {
        cells.enter("A1", "=SUM(B:B)").enter("B1", "=SUM(A:A)").enter("B2", "2");
        assertThat(cells.text("A1")).isEqualTo("#CYCLE!");
        assertThat(cells.enter("B1", "1").text("A1")).isEqualTo("3");
    }

    @Test
    void aLongRingNamesItsFirstCells() {
        for (int row = 1; row <= 10_000; row++) {
            cells.enter("A" + row, "=A" + (row % 10_000 + 1));
        }
        assertThat(((Value.Fault) cells.value("A1")).reason())
                .startsWith("A1 → A10000 → A9999 → ")
                .endsWith("A9990 → … → A1");
        assertThat(cells.enter("A10000", "7").text("A1")).isEqualTo("7");
    }

    @Test
    void aLongChainOfTheDeepestFormulasFitsOnTheStack() {
        for (int row = 1; row <= 1000; row++) {
            cells.enter("A" + row, "=" + "SUM(0+1*--".repeat(64) + "A" + (row + 1) + "^1)".repeat(64) + "+1");
        }
        assertThat(cells.text("A1")).isEqualTo("1000");
        assertThat(cells.enter("A1001", "5").text("A1")).isEqualTo("1005");
        assertThat(((Value.Fault) cells.enter("A3", "=A1").value("A1")).reason())
                .isEqualTo("A1 → A3 → A2 → A1");
    }

    @Test
    void theLastWriteOfABatchWins() {
        cells.enter("B1", "=A1");
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(cells.text("B1")));
        Signals.batch(() -> cells.enter("A1", "=5").enter("A1", "6"));
        assertThat(seen).containsExactly("0", "6");
    }
}
