package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.model.ArrayFormula.Spill;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What has spilled into a sheet's empty cells. Nothing is written there: reading such a cell reads the formulas that could
 * reach it, so a spill that grows, shrinks or is blocked is an ordinary dependency.
 */
final class Spills {
    private final SheetValues values;
    private final Function<Address, Signal<Value>> cells;
    private final Function<Range, Signal<List<Spill>>> ranges;

    Spills(SheetValues values) {
        this.values = values;
        cells = Signals.family(cell -> Extensions.namedBy(
                Signal.computed(() -> valueAt(cell)),
                () -> values.nameOf(Range.of(cell), canReach(cell) ? "" : "spilled value")));
        ranges = Signals.family(range -> values.helper(range, "spills", () -> over(range, null), List::equals));
    }

    /**
     * Tells whether a cell is empty and within reach of a formula that may spill. The signal of what spills there then
     * stands for the cell, and bears its name. Nothing is read.
     */
    boolean canReach(Address cell) {
        Grid<Content> contents = values.sheet.current().contents();
        return values.sheet.sources.inUse()
                && contents.get(cell) == null
                && !values.sheet.sources.reaching(Range.of(cell), contents).isEmpty();
    }

    Signal<Value> signalAt(Address cell) {
        return cells.apply(cell);
    }

    /** As {@link #valueAt}, through a signal that spares its readers when only other cells change. */
    Value sharedValueAt(int row, int column) {
        return values.sheet.sources.inUse() ? signalAt(new Address(row, column)).get() : Value.BLANK;
    }

    /** Returns the value of a cell with no content. */
    Value valueAt(Address cell) {
        Spill spill = at(cell);
        return spill == null
                ? Value.BLANK
                : values.sheet.asDisplayed(cell.row(), cell.column(), spill.at(cell.row(), cell.column()));
    }

    /** Returns the spill that fills a cell with no content, or null. */
    @Nullable Spill at(Address cell) {
        List<Spill> found = values.sheet.sources.inUse() ? over(Range.of(cell), null) : List.of();
        return found.isEmpty() ? null : found.get(0);
    }

    /** Returns the spills that fill any of a range with no content. */
    List<Spill> in(Range range) {
        return values.sheet.sources.inUse() ? ranges.apply(range).get() : List.of();
    }

    /** Asks only the formulas before a cell, if one is given. */
    private List<Spill> over(Range range, @Nullable Address before) {
        values.sheet.sources.track(range);
        var found = new ArrayList<Spill>(1);
        for (Address source :
                values.sheet.sources.reaching(range, values.sheet.current().contents())) {
            ArrayFormula formula = before != null && source.compareTo(before) > 0
                    ? null
                    : values.at(source.row(), source.column()).array();
            Spill spill = formula == null ? null : formula.over(range);
            if (spill != null && spill.range().contains(range)) {
                // No two spills share a cell.
                return List.of(spill);
            }
            if (spill != null) {
                found.add(spill);
            }
        }
        return found;
    }

    /** Says what keeps the formula in a range's first cell from filling it, or returns null. An earlier spill wins. */
    @Nullable String obstacle(Range range) {
        SheetSignals sheet = values.sheet;
        sheet.sources.track(range);
        Address filled = SpillSources.firstInWay(range, sheet.current().contents());
        String needs = "The result needs " + range + ", but ";
        if (filled != null) {
            return needs + filled + " is not empty.";
        }
        if (sheet.layout.get().merges().stream()
                .anyMatch(merge -> merge.overlap(range).isPresent())) {
            return needs + "some cells there are merged.";
        }
        for (TableDefinition table : values.shared.names.get().tables()) {
            if (table.sheet() == sheet.current().id()
                    && table.range().overlap(range).isPresent()) {
                return needs + "nothing can spill in the table " + table.name() + ".";
            }
        }
        List<Spill> others = over(range, range.first());
        return others.isEmpty()
                ? null
                : needs + "the result of " + others.get(0).range().first() + " fills some of it.";
    }
}
