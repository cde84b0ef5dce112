package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Area;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A range of a sheet, as functions read it. */
record SheetArea(SheetValues cells, @Override Range range) implements Area {
    @Override
    public String sheet() {
        return cells.shared.nameOf(cells.sheet);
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
    public Operand spill() {
        Address corner = range.first();
        Cell cell = cells.at(corner.row(), corner.column());
        ArrayFormula formula = cell.array();
        if (!range.isCell()
                || cell.content() instanceof Content.Constant
                || !cell.content().cells(corner).first().equals(corner)) {
            return ErrorCode.REF.because("# needs a cell with a formula before it, and " + this + " is none.");
        }
        if (formula == null || !formula.spills()) {
            return at(cell.content().cells(corner));
        }
        ArrayFormula.Spill spill = formula.spill();
        return spill.obstacle() == null
                ? at(spill.range())
                : ErrorCode.REF.because("The result of " + this + " cannot spill. "
                        + spill.obstacle().reason());
    }

    @Override
    public @Nullable String formula(int row, int column) {
        Address address = range.first().moved(row, column);
        // A range may be a whole column, whose cells are not worth a signal each.
        Content content = range.isCell()
                ? cells.sheet.content(address)
                : cells.sheet.sheet.get().content(address);
        return content instanceof Content.Constant ? null : content.input(address, cells.sheet.names());
    }

    @Override
    public Set<Address> subtotals() {
        return cells.sheet.subtotals.get().subSet(range.first(), true, range.last(), true).stream()
                .filter(range::contains)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<Integer> hiddenRows(boolean byHandToo) {
        SheetLayout layout = cells.sheet.layout.get();
        return byHandToo ? layout.hiddenRows().all() : layout.hiddenRows().filtered();
    }

    @Override
    public String toString() {
        return cells.sheet.nameOf(range);
    }
}
