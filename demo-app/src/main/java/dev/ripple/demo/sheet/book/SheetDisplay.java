package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Shift;

/**
 * How a sheet as a whole is shown.
 *
 * @param usualStyle is the style of a cell that has none, and whose row and column have none
 * @param frozen is the first cell that scrolls. The rows above it and the columns before it stay in view.
 * @param hidden says that the sheet has no tab
 */
public record SheetDisplay(Style usualStyle, Address frozen, boolean gridLines, boolean hidden) {
    /** How a new sheet is shown. */
    public static final SheetDisplay PLAIN = new SheetDisplay(Style.PLAIN, Address.A1, true, false);

    SheetDisplay shifted(PositionMap positions) {
        Address corner = frozen;
        for (Shift.Axis axis : Shift.Axis.values()) {
            int count = axis.of(frozen);
            if (count > 0) {
                int last = positions.index(axis, count - 1);
                corner = axis.with(
                        corner, last >= 0 ? Math.min(last + 1, axis.size() - 1) : positions.edge(axis, count - 1));
            }
        }
        return new SheetDisplay(usualStyle, corner, gridLines, hidden);
    }
}
