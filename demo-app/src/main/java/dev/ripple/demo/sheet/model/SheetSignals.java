package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.GridBuilder;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The signals of one sheet's cells. A formula has one from the start, and any other cell once something reads it. */
final class SheetSignals {
    final WorkbookSignals shared;
    final Ranges ranges = new Ranges(this);
    final Var<SheetData> sheet;
    final Var<TreeSet<Address>> subtotals = Var.of(new TreeSet<Address>()).named("subtotals");
    final Var<SheetLayout> layout = Var.of(SheetLayout.PLAIN).named("layout");

    private final GridBuilder<Cell> made = Grid.<Cell>empty().draft();
    private final EmptyRanges vacancies = new EmptyRanges();
    /** A copy that formulas can read without depending on it. */
    private SheetData current;

    private String prefix;
    private int formulaCount;

    SheetSignals(WorkbookSignals shared, int id, String name) {
        this.shared = shared;
        current = SheetData.empty(id, name);
        prefix = prefix();
        sheet = Var.of(current).named("page");
    }

    SheetData current() {
        return current;
    }

    int formulaCount() {
        return formulaCount;
    }

    /** Most workbooks have one sheet, so the signals of the first go without its name. */
    private String prefix() {
        return current.id() == 0 ? "" : Sheets.of(current.name()).prefix();
    }

    String nameOf(Range range) {
        return prefix.isEmpty() ? range.toString() : prefix + range;
    }

    @Nullable Cell find(int row, int column) {
        return made.get(row, column);
    }

    Cell at(int row, int column) {
        Cell cell = made.get(row, column);
        if (cell == null) {
            Value value = current.contents().get(row, column) instanceof Content.Constant constant
                    ? constant.value()
                    : Value.BLANK;
            cell = new Cell(this, row, column, value);
            made.set(row, column, cell);
        }
        return cell;
    }

    boolean isVacant(Range range) {
        return vacancies.isVacant(range, current.contents());
    }

    /** Writes to the signals of the cells that differ in {@code next}. Call it in a batch. */
    void follow(SheetData next) {
        SheetData old = current;
        current = next;
        sheet.set(next);
        layout.set(next.layout());
        prefix = prefix();
        old.contents().forEachChange(next.contents(), this::change);
    }

    private void change(int row, int column, @Nullable Content old, @Nullable Content next) {
        formulaCount += (isFormula(next) ? 1 : 0) - (isFormula(old) ? 1 : 0);
        if (old == null) {
            vacancies.fill(row, column);
        }
        if (isSubtotal(old) != isSubtotal(next)) {
            var address = new Address(row, column);
            subtotals.mutate(isSubtotal(next) ? all -> all.add(address) : all -> all.remove(address));
        }
        Cell cell = find(row, column);
        if (cell == null && isFormula(next)) {
            cell = at(row, column);
            if (shared.activity.hasEdits()) {
                // A Var that no computed has read is in no graph, so a trace would miss its first formula.
                Signal.computed(cell::get).peek();
            }
        }
        if (cell != null) {
            cell.fill(next == null ? Content.EMPTY : next);
        }
    }

    private static boolean isFormula(@Nullable Content content) {
        return content != null && !(content instanceof Content.Constant);
    }

    private static boolean isSubtotal(@Nullable Content content) {
        Content source = content instanceof Content.Kept kept ? kept.source() : content;
        return source instanceof Content.Computed computed && computed.program().isSubtotal();
    }
}
