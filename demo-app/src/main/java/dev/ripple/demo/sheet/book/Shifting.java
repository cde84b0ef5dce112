package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.formula.Target;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Inserts and deletes rows and columns. */
public final class Shifting {
    private Shifting() {}

    /**
     * Returns the book with the cells of a sheet shifted, and every reference to them following.
     *
     * @throws IllegalArgumentException if filled cells would be pushed off the sheet, or an array formula be split
     */
    public static WorkbookData apply(WorkbookData book, int sheetId, Shift shift) {
        SheetData sheet = book.sheet(sheetId);
        if (shift.count() > 0 && !sheet.contents().isEmpty(lastOnes(shift))) {
            throw new IllegalArgumentException(
                    "That would push filled cells off the end of the sheet. Clear them first.");
        }
        var rewriter = new Rewriter();
        Rewriter.Follow follow = (home, target) -> {
            if (!Moving.pointsTo(sheet, home, target)) {
                return target;
            }
            Range range = shift.apply(target.range());
            return range == null ? null : new Target(target.sheets(), range);
        };
        Function<Target, @Nullable Target> followHere = target -> follow.apply(sheet, target);
        GridBuilder<Content> contents = Grid.<Content>empty().draft();
        sheet.contents().forEach(Range.ALL, (row, column, content) -> {
            var from = new Address(row, column);
            Address to = shift.apply(from);
            if (content instanceof Content.Kept kept) {
                Range array = shift.apply(kept.cells(from));
                Entering.requireWhole(
                        kept.cells(from),
                        array == null || array.size() == kept.cells(from).size());
            }
            if (to != null) {
                contents.set(to.row(), to.column(), rewriter.redirect(content, from, to, followHere));
            }
        });
        var shifted = new SheetData(
                sheetId,
                sheet.name(),
                sheet.contents().changedTo(contents.finish()),
                sheet.styles().changedTo(shifted(sheet.styles(), shift)),
                sheet.layout().shifted(shift),
                Stream.concat(sheet.shifts().stream(), Stream.of(shift)).toList());
        return rewriter.redirectAll(book, sheetId, follow).with(shifted);
    }

    private static Range lastOnes(Shift shift) {
        return new Range(shift.axis().with(Address.A1, shift.axis().size() - shift.count()), Range.ALL.last());
    }

    /** New rows or columns look like the one before them, as in Excel, unless there are very many. */
    private static Grid<Style> shifted(Grid<Style> styles, Shift shift) {
        GridBuilder<Style> next = Grid.<Style>empty().draft();
        long[] inherited = {0};
        styles.forEach(Range.ALL, (row, column, style) -> {
            Address to = shift.apply(new Address(row, column));
            if (to == null) {
                return;
            }
            next.set(to.row(), to.column(), style);
            if (shift.axis().of(to) == shift.at() - 1) {
                for (int added = 0; added < shift.count() && inherited[0]++ < Entering.MOST_CELLS; added++) {
                    Address fresh = shift.axis().with(to, shift.at() + added);
                    next.set(fresh.row(), fresh.column(), style);
                }
            }
        });
        return next.finish();
    }
}
