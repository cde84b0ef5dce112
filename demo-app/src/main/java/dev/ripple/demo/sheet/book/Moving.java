package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves cells, as cutting and pasting does. */
public final class Moving {
    private Moving() {}

    /**
     * Returns the book with the cells of {@code source} at {@code corner} of a sheet. References to them follow, those to
     * the cells that they replace are lost, and their own formulas go on reading what they read.
     *
     * @throws IllegalArgumentException if they do not fit there, or an array formula would be split
     */
    public static WorkbookData apply(WorkbookData book, SheetRange source, int sheetId, Address corner) {
        SheetData from = book.sheet(source.sheetId());
        SheetData to = book.sheet(sheetId);
        Range target = Copying.placed(source.range(), corner);
        int down = corner.row() - source.range().first().row();
        int right = corner.column() - source.range().first().column();
        Rewriter.Follow follow = (home, old) -> {
            if (pointsTo(from, home, old) && source.range().contains(old.range())) {
                var range = new Range(
                        old.range().first().moved(down, right),
                        old.range().last().moved(down, right));
                return new Target(from.id() == to.id() ? old.sheets() : Sheets.of(to.name()), range);
            }
            return pointsTo(to, home, old) && target.contains(old.range()) ? null : old;
        };
        Function<Target, @Nullable Target> followMoved = old -> {
            Target next = follow.apply(from, old);
            if (next == null || from.id() == to.id()) {
                return next;
            }
            return new Target(
                    pointsTo(to, from, next) ? null : Objects.requireNonNullElse(next.sheets(), Sheets.of(from.name())),
                    next.range());
        };

        var rewriter = new Rewriter();
        WorkbookData emptied = book.with(Entering.erase(from, source.range()));
        emptied = rewriter.redirectAll(emptied.with(Entering.erase(emptied.sheet(sheetId), target)), -1, follow);
        SheetData sheet = emptied.sheet(sheetId);
        GridBuilder<Content> contents = sheet.contents().draft();
        GridBuilder<Style> styles = sheet.styles().draft();
        from.contents().forEach(source.range(), (row, column, content) -> {
            var old = new Address(row, column);
            contents.set(
                    row + down, column + right, rewriter.redirect(content, old, old.moved(down, right), followMoved));
        });
        Copying.stylesOf(from, source.range())
                .forEach(source.range(), (row, column, style) -> styles.set(row + down, column + right, style));
        return emptied.with(sheet.with(contents.finish(), styles.finish()));
    }

    /** Tells whether a reference in a formula on {@code home} is to {@code sheet} alone. */
    static boolean pointsTo(SheetData sheet, @Nullable SheetData home, Target target) {
        Sheets sheets = target.sheets();
        return sheets == null
                ? home != null && home.id() == sheet.id()
                : sheets.isOne() && sheets.first().equalsIgnoreCase(sheet.name());
    }
}
