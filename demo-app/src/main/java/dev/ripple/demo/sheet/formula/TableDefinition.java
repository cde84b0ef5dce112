package dev.ripple.demo.sheet.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table of a workbook: where it is, and what its columns are called.
 *
 * @param sheet is the id of its sheet
 * @param range has the rows of headers and totals too
 * @param columns has one for each column of the range
 */
public record TableDefinition(
        String name, int sheet, Range range, boolean headers, boolean totals, List<Column> columns) {
    /**
     * A column of a table.
     *
     * @param id stays when the column is renamed or moved. The columns of a file have their index in it.
     */
    public record Column(int id, String name) {}

    /** Returns the place of a column among the table's, in any case, or -1. */
    public int indexOf(String column) {
        for (int index = 0; index < columns.size(); index++) {
            if (columns.get(index).name.equalsIgnoreCase(column)) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the cells that a reference takes from a formula in this row, or null if the table has no such part. */
    public @Nullable Range cells(TableRef ref, int homeRow) {
        List<String> named = ref.columns();
        int from = named.isEmpty() ? 0 : indexOf(named.get(0));
        int to = named.isEmpty() ? columns.size() - 1 : indexOf(named.get(named.size() - 1));
        int firstData = range.first().row() + (headers ? 1 : 0);
        int lastData = range.last().row() - (totals ? 1 : 0);
        int top =
                switch (ref.rows()) {
                    case ALL, HEADERS, HEADERS_AND_DATA -> range.first().row();
                    case DATA, DATA_AND_TOTALS -> firstData;
                    case TOTALS -> lastData + 1;
                    case THIS_ROW -> Math.max(firstData, homeRow);
                };
        int bottom =
                switch (ref.rows()) {
                    case ALL, TOTALS, DATA_AND_TOTALS -> range.last().row();
                    case DATA, HEADERS_AND_DATA -> lastData;
                    case HEADERS -> firstData - 1;
                    case THIS_ROW -> Math.min(lastData, homeRow);
                };
        int left = range.first().column();
        return from < 0 || to < 0 || top > bottom ? null : Range.of(top, left + from, bottom, left + to);
    }

    /** Returns this table with other cells and columns. */
    public TableDefinition with(Range nextRange, List<Column> nextColumns) {
        return new TableDefinition(name, sheet, nextRange, headers, totals, List.copyOf(nextColumns));
    }
}
