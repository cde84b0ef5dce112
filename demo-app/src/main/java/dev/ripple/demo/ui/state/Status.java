package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Summary;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Deferred;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;

/** What there is to say about cells: how one comes by its value, and the totals of the selected ones. All is tracked. */
public final class Status {
    private final ViewState viewState;
    private final ShownValues values;
    private final Calculation calculation;
    private final Messages messages;
    private final Signal<Range> selected;
    private final Deferred<String> totals;

    Status(ViewState viewState, ShownValues values, Calculation calculation, Messages messages) {
        this.viewState = viewState;
        this.values = values;
        this.calculation = calculation;
        this.messages = messages;
        selected = Signal.computed(() -> viewState.selectsOneCell()
                ? Range.of(viewState.active())
                : viewState.selection().range());
        totals = calculation.defer(this::addUp, "");
    }

    /** Returns the value of the active cell, which while it is being calculated is its last one. */
    public Value activeValue() {
        return values.at(viewState.active()).value();
    }

    /** Names the active cell and what it shows, for a screen reader. */
    public String spoken() {
        return viewState.active() + ", "
                + (values.isWaiting(viewState.active())
                        ? "being calculated"
                        : values.at(viewState.active()).text());
    }

    /** Returns the cells of the spill that the active cell starts or lies in. */
    public Optional<Range> activeSpill() {
        return values.spill(viewState.active());
    }

    /** Returns the formula that spills into the active cell, or else an empty text. */
    public String spillingFormula() {
        return activeSpill()
                .map(Range::first)
                .filter(source -> !source.equals(viewState.active()))
                .map(source -> RowLayout.oneLine(viewState.sheet().input(source)))
                .orElse("");
    }

    /** Says how many formulas have run since the last edit, once those on show have. */
    public String news() {
        int count = viewState.workbook().activity().formulasRun();
        return calculation.waiting().getAsBoolean()
                ? ""
                : messages.lastEdit()
                        .map(label -> String.format(
                                Locale.ROOT,
                                "%s: %,d %s recomputed",
                                label,
                                count,
                                count == 1 ? "formula" : "formulas"))
                        .orElse("");
    }

    /** Explains a formula or an error. It is empty for any other cell. */
    public String explain(Address cell) {
        Sheet sheet = viewState.sheet();
        Content content = sheet.data().content(cell);
        Value value = values.at(cell).value();
        if (values.isWaiting(cell)) {
            return content instanceof Content.Constant
                    ? ""
                    : RowLayout.oneLine(cell + ":  " + sheet.input(cell) + "  is being calculated");
        }
        Address source = values.spill(cell).map(Range::first).orElse(cell);
        if (!source.equals(cell)) {
            return RowLayout.oneLine(cell + " is filled by " + source + ":  " + sheet.input(source));
        }
        if (value instanceof Value.Fault fault && !fault.reason().isEmpty()) {
            return RowLayout.oneLine(cell + ":  " + fault.text() + "  " + fault.reason());
        }
        return RowLayout.oneLine(sheet.obstacle(cell)
                .map(reason -> cell
                        + (content instanceof Content.Kept ? " shows the value that was saved with it. " : ":  ")
                        + reason)
                .orElseGet(() -> content instanceof Content.Constant
                        ? ""
                        : cell + ":  " + sheet.input(cell) + "  gives  " + value.text()));
    }

    /** Returns the sum, average and count of the selection, in the active cell's format. It is empty for one cell. */
    public Deferred<String> totals() {
        return totals;
    }

    private String addUp() {
        Sheet sheet = viewState.sheet();
        if (selected.get().isCell()) {
            return "";
        }
        Summary summary = sheet.values(selected.get()).map(Table::summary).orElse(null);
        if (summary == null || summary.filled() == 0) {
            return "";
        }
        String count = String.format(Locale.ROOT, "Count %,d", summary.filled());
        if (summary.numbers() == 0 || summary.error() != null) {
            return count;
        }
        return "Sum " + written(summary.sum()) + "     Average " + written(summary.sum() / summary.numbers()) + "     "
                + count;
    }

    private String written(double number) {
        NumberFormat format = viewState.sheet().format(viewState.active());
        if (format.equals(NumberFormat.GENERAL) && Math.abs(number) < 1e15) {
            // Ten digits or all the whole ones, in groups of three.
            int whole = new BigDecimal((long) number).precision();
            var rounded = BigDecimal.valueOf(number)
                    .round(new MathContext(Math.max(10, whole)))
                    .stripTrailingZeros();
            return Math.abs(number) < 1
                    ? Numbers.general(number, 12)
                    : String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
        }
        Value value = Value.of(number);
        return format.write(value, viewState.workbook().book().from1904())
                .map(String::strip)
                .orElseGet(value::text);
    }
}
