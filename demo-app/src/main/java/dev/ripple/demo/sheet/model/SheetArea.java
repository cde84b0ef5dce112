package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Area;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Value;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A range of a sheet, as functions read it. */
record SheetArea(SheetSignals cells, @Override Range range) implements Area {
    @Override
    public String sheet() {
        return cells.shared.nameOf(cells);
    }

    @Override
    public Area at(Range other) {
        return new SheetArea(cells, other);
    }

    @Override
    public Value get(int row, int column) {
        return cells.at(range.first().row() + row, range.first().column() + column)
                .get();
    }

    @Override
    public Table whole() {
        return cells.ranges.values(range);
    }

    @Override
    public <T> T shared(Function<Table, T> digest) {
        return cells.ranges.digest(range, digest);
    }

    @Override
    public Set<Address> subtotals() {
        return cells.subtotals.get().subSet(range.first(), true, range.last(), true).stream()
                .filter(range::contains)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<Integer> hiddenRows(boolean byHandToo) {
        SheetLayout layout = cells.layout.get();
        return byHandToo ? layout.hiddenRows().all() : layout.hiddenRows().filtered();
    }

    @Override
    public String toString() {
        return cells.nameOf(range);
    }
}
