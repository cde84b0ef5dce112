package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds cells by address. It keeps short pages of each column, so empty space costs neither memory nor time. */
final class CellIndex {
    private static final int PAGE = 32;

    private final NavigableMap<Integer, NavigableMap<Integer, @Nullable Cell[]>> columns = new TreeMap<>();

    @Nullable Cell find(Address address) {
        var pages = columns.get(address.column());
        var page = pages == null ? null : pages.get(address.row() / PAGE);
        return page == null ? null : page[address.row() % PAGE];
    }

    Cell findOrCreate(Address address) {
        var page = columns.computeIfAbsent(address.column(), column -> new TreeMap<>())
                .computeIfAbsent(address.row() / PAGE, number -> new Cell[PAGE]);
        Cell cell = page[address.row() % PAGE];
        if (cell == null) {
            cell = new Cell(address);
            page[address.row() % PAGE] = cell;
        }
        return cell;
    }

    /** Returns the cells of a range that have, or once had, content, row by row. */
    List<Cell> within(Range range) {
        int top = range.first().row();
        int bottom = range.last().row();
        var found = new ArrayList<Cell>();
        for (var pages : columns.subMap(
                        range.first().column(), true, range.last().column(), true)
                .values()) {
            for (var page : pages.subMap(top / PAGE, true, bottom / PAGE, true).values()) {
                for (Cell cell : page) {
                    if (cell != null
                            && cell.everFilled()
                            && cell.address().row() >= top
                            && cell.address().row() <= bottom) {
                        found.add(cell);
                    }
                }
            }
        }
        found.sort(Comparator.comparing(Cell::address));
        return found;
    }
}
