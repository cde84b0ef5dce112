package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;

/**
 * Some selected cells.
 *
 * @param anchor the corner that stays when the selection is extended
 * @param head the corner that moves
 * @param active the cell that typing goes into
 * @param range the cells between the corners, and the rest of any merged cell among them
 */
public record CellSelection(Address anchor, Address head, Address active, Range range) {
    /** Selects the cells between two corners. */
    public CellSelection(Address anchor, Address head, Address active) {
        this(anchor, head, active, new Range(anchor, head));
    }

    /** Selects one cell. */
    public static CellSelection of(Address cell) {
        return new CellSelection(cell, cell, cell);
    }

    /** Selects a range, with its first cell active. */
    public static CellSelection of(Range range) {
        return new CellSelection(range.first(), range.last(), range.first());
    }

    /** Grows until it cuts through no merged cell. Whole rows and columns stay as they are. */
    CellSelection covering(SheetLayout layout) {
        Range whole = new Range(anchor, head);
        for (Range before = null; !whole.equals(before) && !isWholeColumns() && !isWholeRows(); ) {
            before = whole;
            for (Range merge : layout.merges()) {
                whole = merge.overlap(whole).isPresent() ? whole.span(merge) : whole;
            }
        }
        Address first = layout.merged(active).first();
        return new CellSelection(anchor, head, whole.contains(first) ? first : active, whole);
    }

    /** Moves the head. The active cell stays, unless that would leave it outside. */
    public CellSelection extendedTo(Address corner) {
        return new CellSelection(anchor, corner, new Range(anchor, corner).contains(active) ? active : anchor);
    }

    /** Selects all of the columns that this selection is in. */
    public CellSelection wholeColumns() {
        return new CellSelection(new Address(0, anchor.column()), new Address(Address.ROWS - 1, head.column()), active);
    }

    /** Selects all of the rows that this selection is in. */
    public CellSelection wholeRows() {
        return new CellSelection(new Address(anchor.row(), 0), new Address(head.row(), Address.COLUMNS - 1), active);
    }

    /** Tells whether every row is selected. */
    public boolean isWholeColumns() {
        return range().height() == Address.ROWS;
    }

    /** Tells whether every column is selected. */
    public boolean isWholeRows() {
        return range().width() == Address.COLUMNS;
    }

    /** Moves the active cell on within the range, as Enter and Tab do, from the end of one line to the start of the next. */
    CellSelection cycled(Direction direction) {
        Range range = range();
        boolean down = direction.isVertical();
        long row = (long) active.row() - range.first().row();
        long column = (long) active.column() - range.first().column();
        int length = down ? range.height() : range.width();
        long place =
                Math.floorMod((down ? column * length + row : row * length + column) + direction.sign(), range.size());
        int along = (int) (place % length);
        int across = (int) (place / length);
        return new CellSelection(
                anchor, head, range.first().moved(down ? along : across, down ? across : along), range);
    }
}
