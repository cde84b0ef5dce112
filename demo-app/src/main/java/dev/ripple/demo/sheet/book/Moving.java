package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        UnseenCells.requireUnfiltered(from, source.range());
        UnseenCells.requireUnfiltered(to, target);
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
        return withLayoutsMoved(
                        emptied.with(sheet.with(contents.finish(), styles.finish())),
                        source,
                        new SheetRange(sheetId, target))
                .after(new Relocation.Move(Relocation.Cells.of(from, source.range()), Relocation.Cells.of(to, target)));
    }

    /** Takes along the merged cells and the charts that lie within the source. */
    private static WorkbookData withLayoutsMoved(WorkbookData book, SheetRange source, SheetRange target) {
        Address corner = source.range().first();
        UnaryOperator<Range> move = range -> Copying.placed(
                range,
                target.range()
                        .first()
                        .moved(range.first().row() - corner.row(), range.first().column() - corner.column()));
        SheetData from = book.sheet(source.sheetId());
        List<Range> merges =
                from.layout().merges().stream().filter(source.range()::contains).toList();
        Map<Boolean, List<ChartData>> charts = from.layout().charts().stream()
                .collect(Collectors.partitioningBy(chart -> source.range().contains(chart.range())));
        WorkbookData left = book.with(from.with(from.layout()
                .withMerges(from.layout().merges().stream()
                        .filter(merge -> !source.range().contains(merge))
                        .toList())
                .withCharts(charts.getOrDefault(false, List.of()))));
        SheetData to = left.sheet(target.sheetId());
        SheetLayout cleared = target.range().isCell()
                        && to.layout()
                                .merged(target.range().first())
                                .first()
                                .equals(target.range().first())
                ? to.layout()
                : to.layout().unmerged(target.range());
        Stream<ChartData> moved = charts.getOrDefault(true, List.of()).stream()
                .map(chart -> new ChartData(move.apply(chart.range()), from.id() == to.id() ? chart.part() : ""));
        return left.with(to.with(cleared.withMoreMerges(
                        merges.stream().map(move).toList())
                .withCharts(Stream.concat(cleared.charts().stream(), moved).toList())));
    }

    /** Tells whether a reference in a formula on {@code home} is to {@code sheet} alone. */
    static boolean pointsTo(SheetData sheet, @Nullable SheetData home, Target target) {
        Sheets sheets = target.sheets();
        return sheets == null
                ? home != null && home.id() == sheet.id()
                : sheets.isOne() && sheets.first().equalsIgnoreCase(sheet.name());
    }
}
