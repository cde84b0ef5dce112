package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Operand;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A range of a sheet. Asking for its place or size reads no cell, {@link #get} depends on that one cell, and all else
 * on every cell in it. Areas of the same cells are equal.
 */
public interface Area extends Table {
    /** Returns the name of the sheet. */
    String sheet();

    /** Returns the cells. */
    Range range();

    /** Returns other cells of the same sheet. */
    Area at(Range range);

    /** Returns the values as they are now, for one dependency however many of them are then read. It never changes. */
    Table whole();

    /**
     * Returns what {@code digest} makes of the {@link #whole} values. It is worked out once for all formulas that pass an
     * equal digest, and kept while any of them needs it.
     */
    <T> T shared(Function<Table, T> digest);

    /** Returns the cells that the formula in the first cell fills, or an error. */
    Operand spill();

    /** Returns the formula in a cell of this area as it is typed, or null if it has none. No value is read. */
    @Nullable String formula(int row, int column);

    /** Returns the addresses in this area whose formulas call SUBTOTAL or AGGREGATE. */
    Set<Address> subtotals();

    /** Returns the sheet's rows that a filter hides, and if asked those that were hidden by hand. */
    Set<Integer> hiddenRows(boolean byHandToo);

    @Override
    default int height() {
        return range().height();
    }

    @Override
    default int width() {
        return range().width();
    }

    @Override
    default void forEach(Visitor visitor) {
        whole().forEach(visitor);
    }

    @Override
    default Summary summary() {
        return whole().summary();
    }
}
