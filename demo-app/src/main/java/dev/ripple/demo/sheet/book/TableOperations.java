package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.TableDefinition.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps tables in step with their cells, and formulas in step with the tables. */
public final class TableOperations {
    private TableOperations() {}

    /**
     * Returns an edited book whose tables have moved, grown and shrunk with their cells, and are named for their headings.
     *
     * @throws IllegalArgumentException if the edit does what a table does not allow
     */
    public static WorkbookData follow(WorkbookData before, WorkbookData edited) {
        List<TableDefinition> old = edited.names().tables();
        if (old.isEmpty() || !old.equals(before.names().tables())) {
            return edited;
        }
        WorkbookData book = edited;
        var tables = new ArrayList<TableDefinition>();
        for (TableDefinition table : old) {
            if (book.sheets().stream().noneMatch(sheet -> sheet.id() == table.sheet())) {
                continue;
            }
            SheetData was = before.sheet(table.sheet());
            SheetData sheet = book.sheet(table.sheet());
            List<Shift> shifts = sheet.shifts()
                    .subList(
                            Math.min(was.shifts().size(), sheet.shifts().size()),
                            sheet.shifts().size());
            TableDefinition next =
                    shifts.isEmpty() ? moved(table, before, edited) : shifted(table, new PositionMap(shifts));
            if (next != null && shifts.isEmpty() && before.relocations().equals(edited.relocations())) {
                requireTextHeadings(table, was, sheet);
                next = grown(table, was, sheet, edited.names());
                book = book.with(withCalculatedColumns(sheet, table, next));
            }
            if (next != null) {
                tables.add(named(next, sheet));
            }
        }
        return withTables(book, tables);
    }

    /** Returns a book whose tables' columns are named for their headings, as those of a file should be already. */
    static WorkbookData followHeadings(WorkbookData book) {
        return withTables(
                book,
                book.names().tables().stream()
                        .map(table -> named(table, book.sheet(table.sheet())))
                        .toList());
    }

    private static WorkbookData withTables(WorkbookData book, List<TableDefinition> tables) {
        WorkbookData next = book.with(book.names().withTables(tables));
        var changes = new TableChanges(book.names().tables(), next.names());
        return changes.isEmpty() ? next : new Rewriter().followTables(next, changes);
    }

    private static TableDefinition moved(TableDefinition table, WorkbookData before, WorkbookData edited) {
        List<Relocation> all = edited.relocations();
        if (all.size() > before.relocations().size()
                && all.get(all.size() - 1) instanceof Relocation.Move move
                && move.source().place().sheetId() == table.sheet()
                && move.source().place().range().contains(table.range())) {
            if (move.target().place().sheetId() != table.sheet()) {
                throw new IllegalArgumentException(
                        "The table " + table.name() + " cannot move to another sheet. Copy its cells instead.");
            }
            Address from = move.source().place().range().first();
            Address corner = table.range().first();
            Address to = move.target()
                    .place()
                    .range()
                    .first()
                    .moved(corner.row() - from.row(), corner.column() - from.column());
            return table.with(Copying.placed(table.range(), to), table.columns());
        }
        return table;
    }

    private static @Nullable TableDefinition shifted(TableDefinition table, PositionMap positions) {
        Range before = table.range();
        Range after = positions.range(before);
        if (after == null) {
            return null;
        }
        boolean headers = table.headers()
                && positions.index(Shift.Axis.ROWS, before.first().row()) >= 0;
        boolean totals = table.totals()
                && positions.index(Shift.Axis.ROWS, before.last().row()) >= 0
                && after.height() > (headers ? 2 : 1);
        var kept = new HashMap<Integer, Column>();
        int place = before.first().column();
        for (Column column : table.columns()) {
            kept.put(positions.index(Shift.Axis.COLUMNS, place++), column);
        }
        // The ids of new columns are negative, so that none is that of a column of the file.
        int[] unused = {table.columns().stream().mapToInt(Column::id).reduce(0, Math::min)};
        List<Column> columns = IntStream.rangeClosed(
                        after.first().column(), after.last().column())
                .mapToObj(column -> kept.computeIfAbsent(column, added -> new Column(--unused[0], "")))
                .toList();
        // A table has at least one row of data.
        Range range = after.span(Range.of(after.first().moved(headers ? 1 : 0, 0)));
        return new TableDefinition(table.name(), table.sheet(), range, headers, totals, columns);
    }

    private static void requireTextHeadings(TableDefinition table, SheetData was, SheetData sheet) {
        if (table.headers()) {
            sheet.contents().forEach(row(table, table.range().first().row()), (row, column, content) -> {
                if (!(content instanceof Content.Constant)
                        && was.content(new Address(row, column)) instanceof Content.Constant) {
                    throw new IllegalArgumentException(
                            "A heading of the table " + table.name() + " cannot be a formula.");
                }
            });
        }
    }

    /** A table takes in the values that are typed or pasted right below it. */
    private static TableDefinition grown(TableDefinition table, SheetData was, SheetData sheet, Names names) {
        int last = table.range().last().row();
        while (!table.totals() && last + 1 < Address.ROWS && was.contents().isEmpty(row(table, last + 1))) {
            Range next = row(table, last + 1);
            var typed = new boolean[1];
            sheet.contents().forEach(next, (row, column, content) -> typed[0] |= content instanceof Content.Constant);
            if (!typed[0]
                    || names.tables().stream()
                            .anyMatch(other -> other.sheet() == table.sheet()
                                    && other.range().overlap(next).isPresent())) {
                break;
            }
            last++;
        }
        return table.with(table.range().span(row(table, last)), table.columns());
    }

    /** Copies a formula that is the same in a column's first and last row to the empty cells of the new rows. */
    private static SheetData withCalculatedColumns(SheetData sheet, TableDefinition old, TableDefinition grown) {
        Range range = old.range();
        if (range.equals(grown.range())) {
            return sheet;
        }
        GridBuilder<Content> contents = sheet.contents().draft();
        var rewriter = new Rewriter();
        sheet.contents().forEach(row(old, range.last().row()), (last, column, content) -> {
            var top = new Address(range.first().row() + (old.headers() ? 1 : 0), column);
            if (content instanceof Content.Computed
                    && content.input(top).equals(sheet.content(top).input(top))) {
                for (int row = last + 1; row <= grown.range().last().row(); row++) {
                    if (contents.get(row, column) == null) {
                        contents.set(row, column, rewriter.copy(content, new Address(row, column)));
                    }
                }
            }
        });
        return sheet.with(contents.finish(), sheet.styles());
    }

    private static Range row(TableDefinition table, int row) {
        return Range.of(
                row, table.range().first().column(), row, table.range().last().column());
    }

    /** A column keeps its name if its heading still spells it. Any other takes its heading, with a number if need be. */
    private static TableDefinition named(TableDefinition table, SheetData sheet) {
        var columns = new ArrayList<>(table.columns());
        IntFunction<String> heading = at -> table.headers()
                        && sheet.content(table.range().first().moved(0, at)) instanceof Content.Constant constant
                ? constant.value().text()
                : table.columns().get(at).name();
        var taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        var changed = new ArrayList<Integer>();
        for (int at = 0; at < columns.size(); at++) {
            String name = columns.get(at).name();
            if (name.isEmpty()
                    || !(heading.apply(at).equals(name) || heading.apply(at).isEmpty())
                    || !taken.add(name)) {
                changed.add(at);
            }
        }
        for (int at : changed) {
            String wanted = heading.apply(at);
            String name = wanted.isEmpty() ? "Column1" : wanted;
            for (int number = 2; !taken.add(name); number++) {
                name = (wanted.isEmpty() ? "Column" : wanted) + number;
            }
            columns.set(at, new Column(columns.get(at).id(), name));
        }
        return table.with(table.range(), columns);
    }
}
