package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.ChartData;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Deferred;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The commands for the charts of the sheet on show, and the choice among them. */
public final class Chart {
    private final ViewState viewState;
    private final EditActions edits;
    private final Var<Integer> chosen = Var.of(Integer.MAX_VALUE);
    private final Signal<Optional<Range>> range =
            Signal.computed(() -> ranges().isEmpty() ? Optional.empty() : Optional.of(ranges().get(index())));
    private final Deferred<Plot> plot;

    Chart(ViewState viewState, EditActions edits, Calculation calculation) {
        this.viewState = viewState;
        this.edits = edits;
        Signal<Optional<Range>> used = range.map(wanted -> wanted.map(
                cells -> ViewState.used(cells, viewState.sheet().filled(cells).extent())));
        plot = calculation.defer(
                () -> used.get().map(cells -> Plot.of(viewState.sheet(), cells)).orElse(Plot.EMPTY), Plot.EMPTY);
    }

    /** Returns the ranges of the sheet's charts. It is tracked. */
    public List<Range> ranges() {
        return viewState.sheet().layout().charts().stream()
                .map(ChartData::range)
                .toList();
    }

    /** Returns the index of the chart on show. It is tracked. */
    public int index() {
        return Math.min(chosen.get(), ranges().size() - 1);
    }

    /** Shows the chart with an index. */
    public void choose(int index) {
        chosen.set(index);
    }

    /** Charts the selected cells, or shows the chart that they have. */
    public void showSelection() {
        edits.apply((sheet, cells) -> {
            if (viewState.selectsOneCell()) {
                throw new IllegalArgumentException("Select the cells to chart first. Each column becomes a line.");
            }
            if (!ranges().contains(cells)) {
                change("Chart " + cells, charts -> charts.add(new ChartData(cells, "")));
            }
            choose(ranges().indexOf(cells));
        });
    }

    /** Deletes the chart on show. */
    public void delete() {
        edits.apply((sheet, cells) ->
                range.get().ifPresent(any -> change("Delete chart", charts -> charts.remove(index()))));
    }

    private void change(String label, Consumer<List<ChartData>> change) {
        var charts = new ArrayList<>(viewState.sheet().layout().charts());
        change.accept(charts);
        viewState.sheet().edit(label, data -> data.with(data.layout().withCharts(charts)));
    }

    /** Names the range of the chart on show, if there is one. It is tracked. */
    public Optional<String> title() {
        return range.get().map(cells -> Sheets.of(viewState.sheet().name()).prefix() + cells);
    }

    /** Returns what the chart on show draws. */
    public Deferred<Plot> plot() {
        return plot;
    }
}
