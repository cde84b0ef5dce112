package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.formula.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Inserts and deletes rows and columns. */
public final class Shifting {
    /** Each run of deleted rows costs a step for every reference in the workbook. */
    private static final int MOST_RUNS = 1_000;

    private Shifting() {}

    /**
     * Returns the book with the cells of a sheet shifted, and every reference to them following. A deletion of rows
     * spares those that a filter hides.
     *
     * @throws IllegalArgumentException if filled cells would be pushed off the sheet, or an array formula be split
     */
    public static WorkbookData apply(WorkbookData book, int sheetId, Shift shift) {
        SheetData sheet = book.sheet(sheetId);
        if (shift.count() > 0 && !sheet.contents().isEmpty(lastOnes(shift))) {
            throw new IllegalArgumentException(
                    "That would push filled cells off the end of the sheet. Clear them first.");
        }
        return apply(
                book,
                sheet,
                new PositionMap(
                        shift.count() < 0 && shift.axis() == Shift.Axis.ROWS
                                ? aroundFilter(sheet, shift)
                                : List.of(shift)));
    }

    /** Returns the deletions of the rows that no filter hides, from the bottom up. */
    private static List<Shift> aroundFilter(SheetData sheet, Shift deletion) {
        var shifts = new ArrayList<Shift>();
        sheet.layout()
                .hiddenRows()
                .unfiltered(deletion.range())
                .forEach(rows -> shifts.add(Shift.delete(Shift.Axis.ROWS, rows)));
        if (shifts.size() > MOST_RUNS) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "The filter splits these rows into %,d runs, and one edit may delete %,d. Select fewer.",
                    shifts.size(),
                    MOST_RUNS));
        }
        Collections.reverse(shifts);
        return shifts;
    }

    private static WorkbookData apply(WorkbookData book, SheetData sheet, PositionMap positions) {
        var rewriter = new Rewriter();
        Rewriter.Follow follow = (home, target) -> {
            if (!Moving.pointsTo(sheet, home, target)) {
                return target;
            }
            Range range = positions.range(target.range());
            return range == null ? null : new Target(target.sheets(), range);
        };
        Function<Target, @Nullable Target> followHere = target -> follow.apply(sheet, target);
        GridBuilder<Content> contents = Grid.<Content>empty().draft();
        sheet.contents().forEach(Range.ALL, (row, column, content) -> {
            var from = new Address(row, column);
            Address to = positions.cell(from);
            if (content instanceof Content.Kept || content instanceof Content.ArrayPart) {
                Range array = positions.range(content.cells(from));
                Entering.requireWhole(
                        content.cells(from),
                        array == null || array.size() == content.cells(from).size());
            }
            if (to != null) {
                contents.set(to.row(), to.column(), rewriter.redirect(content, from, to, followHere));
            }
        });
        var shifted = new SheetData(
                sheet.id(),
                sheet.name(),
                sheet.contents().changedTo(contents.finish()),
                sheet.styles().changedTo(shifted(sheet.styles(), positions)),
                sheet.layout().shifted(positions),
                Stream.concat(sheet.shifts().stream(), positions.shifts().stream())
                        .toList());
        return rewriter.redirectAll(book, sheet.id(), follow).with(shifted);
    }

    private static Range lastOnes(Shift shift) {
        return new Range(shift.axis().with(Address.A1, shift.axis().size() - shift.count()), Range.ALL.last());
    }

    /** New rows or columns look like the one before them, as in Excel, unless there are very many. */
    private static Grid<Style> shifted(Grid<Style> styles, PositionMap positions) {
        List<Shift> insertions =
                positions.shifts().stream().filter(shift -> shift.count() > 0).toList();
        GridBuilder<Style> next = Grid.<Style>empty().draft();
        long[] inherited = {0};
        styles.forEach(Range.ALL, (row, column, style) -> {
            Address to = positions.cell(new Address(row, column));
            if (to == null) {
                return;
            }
            next.set(to.row(), to.column(), style);
            for (Shift shift : insertions) {
                int count = shift.axis().of(to) == shift.at() - 1 ? shift.count() : 0;
                for (int added = 0; added < count && inherited[0]++ < Entering.MOST_CELLS; added++) {
                    Address fresh = shift.axis().with(to, shift.at() + added);
                    next.set(fresh.row(), fresh.column(), style);
                }
            }
        });
        return next.finish();
    }
}
