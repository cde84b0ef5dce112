package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Shape;
import dev.ripple.signals.Trigger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Knows which formulas of a sheet may spill, and which of them could reach some cells with nothing in their way. */
final class SpillSources {
    private static final int BLOCK_ROWS = 1024;

    /** The shapes of those formulas by column and row. */
    private final NavigableMap<Integer, NavigableMap<Integer, Shape>> all = new TreeMap<>();
    /** The columns in which one may be, or has been, wider than a cell. */
    private final NavigableSet<Integer> wideColumns = new TreeSet<>();

    /** For blocks of rows in a column, by their last cell: fires when a cell up and to the left of that changes. */
    private final Map<Address, Trigger> changes = new HashMap<>();
    /** The top row and the left column of the changes that are yet to be told. */
    private @Nullable Address firstChange;

    private boolean inUse;

    /** Tells whether the sheet has ever had such a formula. Until then no reader needs to ask about spills. */
    boolean inUse() {
        return inUse;
    }

    /** Notes a cell's new content: the shape of a formula that may spill, or else null. */
    void put(int row, int column, @Nullable Shape shape, boolean filledOrEmptied) {
        boolean changed = filledOrEmptied;
        if (shape != null) {
            inUse = true;
            changed |= !shape.equals(
                    all.computeIfAbsent(column, absent -> new TreeMap<>()).put(row, shape));
            if (shape.wide()) {
                wideColumns.add(column);
            }
        } else if (inUse && all.containsKey(column)) {
            changed |= all.get(column).remove(row) != null;
        }
        if (changed && inUse) {
            var cell = new Address(row, column);
            firstChange = firstChange == null ? cell : new Range(firstChange, cell).first();
        }
    }

    @Nullable Shape get(int row, int column) {
        return all.getOrDefault(column, Collections.emptyNavigableMap()).get(row);
    }

    /** Tells the readers of the changes that were noted. */
    void publish() {
        Address first = firstChange;
        firstChange = null;
        if (first != null) {
            changes.forEach((last, trigger) -> {
                if (last.row() >= first.row() && last.column() >= first.column()) {
                    trigger.fire();
                }
            });
        }
    }

    /**
     * Depends on which cells are filled and which formulas may spill, up to a range's last row and column. Call it before
     * any read that those decide: the engine checks inputs in their order.
     */
    void track(Range range) {
        var last =
                new Address(range.last().row() | (BLOCK_ROWS - 1), range.last().column());
        changes.computeIfAbsent(last, absent -> Trigger.create().named("filled cells"))
                .track();
    }

    List<Address> all() {
        var found = new ArrayList<Address>();
        all.forEach((column, rows) -> rows.keySet().forEach(row -> found.add(new Address(row, column))));
        return found;
    }

    /** Tells whether a formula has an empty cell beside it to spill into. One that has none need not be run to know its spill. */
    boolean hasRoom(Address source, Grid<Content> contents) {
        Shape shape = get(source.row(), source.column());
        return shape != null
                && ((shape.tall() && contents.get(source.moved(1, 0)) == null)
                        || (shape.wide() && contents.get(source.moved(0, 1)) == null));
    }

    /** Returns, row by row, the formulas outside a range whose spills could reach into it. */
    List<Address> reaching(Range range, Grid<Content> contents) {
        var found = new ArrayList<Address>(2);
        Address corner = range.first();
        for (int column : wideColumns.headSet(corner.column())) {
            gather(column, range, range.last().row(), contents, found);
        }
        for (int column :
                all.subMap(corner.column(), true, range.last().column(), true).keySet()) {
            gather(column, range, corner.row() - 1, contents, found);
        }
        Collections.sort(found);
        return found;
    }

    /** Of a column's formulas above the range only the lowest counts, as it is in the way of the others. */
    private void gather(int column, Range range, int lastRow, Grid<Content> contents, List<Address> found) {
        NavigableMap<Integer, Shape> rows = all.getOrDefault(column, Collections.emptyNavigableMap());
        int top = range.first().row();
        int from = Objects.requireNonNullElse(rows.floorKey(Math.min(top, lastRow)), top);
        if (from > lastRow) {
            return;
        }
        rows.subMap(from, true, lastRow, true).forEach((row, shape) -> {
            Range way = Range.of(
                    row,
                    column,
                    Math.max(row, top),
                    Math.max(column, range.first().column()));
            if ((shape.tall() || way.height() == 1)
                    && (shape.wide() || way.width() == 1)
                    && firstInWay(way, contents) == null) {
                found.add(way.first());
            }
        });
    }

    /** Returns a filled cell of a range other than its first, or null. */
    static @Nullable Address firstInWay(Range range, Grid<Content> contents) {
        Address corner = range.first();
        for (int column = corner.column(); column <= range.last().column(); column++) {
            int from = corner.row() + (column == corner.column() ? 1 : 0);
            int row = from > range.last().row() ? -1 : contents.nearest(from, column, 1);
            if (row >= 0 && row <= range.last().row()) {
                return new Address(row, column);
            }
        }
        return null;
    }
}
