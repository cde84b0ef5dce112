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
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** What there is to say about cells: how one comes by its value, and the totals of the selected ones. All is tracked. */
public final class Status {
    private final ViewState viewState;
    private final Signal<Range> selected;

    Status(ViewState viewState) {
        this.viewState = viewState;
        selected = Signal.computed(() -> viewState.selectsOneCell()
                ? Range.of(viewState.active())
                : viewState.selection().range());
    }

    /** Explains a formula or an error. It is empty for any other cell. */
    public String explain(Address cell) {
        Sheet sheet = viewState.sheet();
        Content content = sheet.data().content(cell);
        Value value = sheet.value(cell);
        if (value instanceof Value.Fault fault && !fault.reason().isEmpty()) {
            return RowLayout.oneLine(cell + ":  " + fault.text() + "  " + fault.reason());
        }
        return RowLayout.oneLine(sheet.obstacle(cell)
                .map(reason -> cell
                        + (content instanceof Content.Kept ? " shows the value that was saved with it. " : ":  ")
                        + reason)
                .orElseGet(() -> content instanceof Content.Constant
                        ? ""
                        : cell + ":  " + content.input(cell) + "  gives  " + value.text()));
    }

    /** Gives the sum, average and count of the selection, in the active cell's format. It is empty for one cell. */
    public String totals() {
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
        NumberFormat format = viewState.sheet().data().format(viewState.active());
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
