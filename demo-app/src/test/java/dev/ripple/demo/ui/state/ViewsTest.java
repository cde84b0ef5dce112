package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.inspect.Trace;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ViewsTest extends Bench {
    private final VirtualTime time = VirtualTime.install();

    @AfterEach
    void restoreTime() {
        time.close();
    }

    @Test
    void textRunsOverEmptyCellsOnlyEvenFromOutOfView() {
        given("a text that needs three columns||x", "a text that needs three columns");
        assertThat(texts(0)).containsExactly("a text that needs thre…", "x");
        viewState.columns().scrollTo(250);
        assertThat(texts(0)).containsExactly("x");
        assertThat(texts(1)).containsExactly("a text that needs three columns");
    }

    @Test
    void aNumberIsRoundedOrHashedButNeverCutOff() {
        given("=1/3|123456789012345|$1,234,567,890.00");
        assertThat(texts(0)).containsExactly("0.333333333", "1.23457E+14", "###########");
        session.widths().fit(Range.of("C:C"));
        assertThat(texts(0)).endsWith("$1,234,567,890.00");
    }

    @Test
    void aFormulaThatCannotBeEvaluatedIsMarkedAndExplained() {
        given("=NOSUCH(1)|=1/0");
        assertThat(drawn(0))
                .map(piece -> piece.marks().contains(CellText.Mark.KEPT))
                .containsExactly(true, false);
        assertThat(session.status().explain(Address.A1)).contains("NOSUCH");
    }

    @Test
    void aRowObservesOnlyTheColumnsInView() {
        given("1" + "|=$A1+1".repeat(40));
        Effect.of(() -> drawn(0));
        type("2");
        editor.commit();
        time.advance(Duration.ZERO);
        assertThat(session.status().news()).isEqualTo("Typing in A1: 4 formulas recomputed");
    }

    @Test
    void theTotalsFollowTheSelectionAndItsValues() {
        given("$1.50|x", "3|=A1");
        Signal<String> totals = session.status().totals();
        assertThat(totals.get()).isEmpty();
        navigator.selectAll();
        assertThat(totals.get()).isEqualToIgnoringWhitespace("Sum $6.00 Average $2.00 Count 4");
        sheet.enter(Address.of("Z99"), "=1/0");
        assertThat(totals.get()).isEqualTo("Count 5");
    }

    @Test
    void aChartFollowsItsValuesAndItsCells() {
        given("Name|Up|Down", "a|1|4", "b|2|3", "c|3|2");
        Chart chart = session.chart();
        select("A1:C4");
        chart.showSelection();
        Signal<List<Plot.Series>> series =
                Signal.computed(() -> chart.plot().get().series());
        assertThat(series.get()).map(Plot.Series::name).containsExactly("Up", "Down");
        select("A3");
        edits.insert(Shift.Axis.ROWS);
        sheet.enter(Address.of("B3"), "9");
        assertThat(series.get().get(0).points()).map(Plot.Point::value).containsExactly(1.0, 9.0, 2.0, 3.0);
        assertThat(chart.plot().get().labels()).containsEntry(1.0, "a").containsEntry(4.0, "c");
        edits.undo();
        edits.undo();
        assertThat(chart.title()).contains("Sheet1!A1:C4");
    }

    @Test
    void aLongLineHasFewPointsAndKeepsItsPeakAndAnEditCostsLittle() {
        sheet.enter(Range.of("A1:A50000"), Address.A1, "1");
        select("A:A");
        session.chart().showSelection();
        Signal<List<Plot.Series>> series =
                Signal.computed(() -> session.chart().plot().get().series());
        Effect.of(series::get);
        time.advance(Duration.ZERO);
        try (var trace = Trace.start()) {
            sheet.enter(Address.of("A31337"), "99");
            time.advance(Duration.ZERO);
            assertThat(trace.propagations().stream()
                            .mapToInt(each -> each.steps().size())
                            .sum())
                    .isBetween(1, 200);
        }
        assertThat(series.get().get(0).points()).hasSizeLessThan(520).anyMatch(point -> point.value() == 99);
    }
}
