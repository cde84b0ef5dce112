package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Copies cells, with their styles, as pasting and filling do. */
public final class Copying {
    private Copying() {}

    /**
     * Returns the cells that a paste of {@code source} onto {@code selection} fills. The copy repeats along a side of the
     * selection that is a multiple of its own.
     *
     * @throws IllegalArgumentException if they do not fit on the sheet
     */
    public static Range pasted(Range source, Range selection) {
        Range once = placed(source, selection.first());
        return new Range(
                once.first(),
                new Address(
                        (selection.height() % source.height() == 0 ? selection : once)
                                .last()
                                .row(),
                        (selection.width() % source.width() == 0 ? selection : once)
                                .last()
                                .column()));
    }

    static Range placed(Range source, Address corner) {
        var range = new Range(corner, corner.moved(source.height() - 1, source.width() - 1));
        if (range.size() != source.size()) {
            throw new IllegalArgumentException(source + " does not fit on the sheet at " + corner + ".");
        }
        return range;
    }

    /** Returns {@code sheet} with the cells of {@code source} on {@code from} in the cells that {@link #pasted} names. */
    public static SheetData paste(SheetData sheet, Range selection, SheetData from, Range source) {
        Range target = target(sheet, selection, source);
        return repeat(sheet, target, target.first(), from, source, (content, address, turn) -> content);
    }

    /** Pastes the contents alone. The cells keep the styles that they have. */
    public static SheetData pasteContents(SheetData sheet, Range selection, SheetData from, Range source) {
        SheetData pasted =
                paste(sheet, selection, from.with(from.contents(), Grid.empty()).with(SheetLayout.PLAIN), source);
        return pasted.with(pasted.contents(), sheet.styles());
    }

    /** One cell goes into a merged cell once. Several rows cannot be fitted between filtered ones. */
    private static Range target(SheetData sheet, Range selection, Range source) {
        boolean oneCell =
                source.isCell() && sheet.layout().merged(selection.first()).equals(selection);
        Range target = oneCell ? Range.of(selection.first()) : pasted(source, selection);
        if (source.height() > 1) {
            UnseenCells.requireUnfiltered(sheet, target);
        }
        return target;
    }

    /**
     * Returns a sheet with the values and styles of a range, from its first cell on. Rows that a filter hides are left out.
     *
     * @param filled has the cells that show a value
     */
    public static Snapshot values(
            SheetData sheet,
            Range range,
            Grid<Content> filled,
            Function<Address, Value> shown,
            Function<Address, NumberFormat> format) {
        GridBuilder<Content> contents = Grid.<Content>empty().draft();
        GridBuilder<Style> styles = Grid.<Style>empty().draft();
        int height = 0;
        for (Range part : sheet.layout().hiddenRows().unfiltered(range)) {
            int up = part.first().row() - range.first().row() - height;
            sheet.styles().forEach(part, (row, column, style) -> styles.set(row - up, column, style));
            filled.forEach(part, (row, column, any) -> {
                var cell = new Address(row, column);
                boolean typed = sheet.contents().get(cell) instanceof Content.Constant;
                Value value = shown.apply(cell);
                contents.set(
                        row - up,
                        column,
                        typed ? sheet.content(cell) : value.equals(Value.BLANK) ? null : Content.Constant.of(value));
                styles.set(row - up, column, sheet.style(cell).with(format.apply(cell)));
            });
            height += part.height();
        }
        return new Snapshot(
                sheet.with(contents.finish(), styles.finish()).with(SheetLayout.PLAIN),
                new Range(range.first(), range.first().moved(Math.max(0, height - 1), range.width() - 1)));
    }

    /** Returns the sheet with the values of some spilled cells as their contents. Those copied without their formula paste as values. */
    public static SheetData withSpilledValues(SheetData sheet, Snapshot values, Predicate<Address> wanted) {
        GridBuilder<Content> contents = sheet.contents().draft();
        GridBuilder<Style> styles = sheet.styles().draft();
        values.sheet.contents().forEach(values.range, (row, column, value) -> {
            if (contents.get(row, column) == null && wanted.test(new Address(row, column))) {
                contents.set(row, column, value);
                styles.set(row, column, values.sheet.styles().get(row, column));
            }
        });
        return sheet.with(contents.finish(), styles.finish());
    }

    /** Cells as they were when they were copied. */
    public record Snapshot(SheetData sheet, Range range) {}

    /**
     * Returns the sheet with the cells of {@code source} continued over {@code whole}, which holds them and is longer in
     * one direction. Numbers, dates, numbered texts and the names of days and months form series; the rest repeats.
     */
    public static SheetData fill(SheetData sheet, Range source, Range whole, boolean from1904) {
        boolean vertical = whole.height() > source.height();
        if (!whole.contains(source) || (vertical && whole.width() > source.width())) {
            throw new IllegalArgumentException("A fill extends " + source + " along its rows or its columns.");
        }
        if (vertical && sheet.layout().hiddenRows().filtersAny(whole)) {
            // A series would have gaps, so the cells are repeated, as in Excel.
            return fillWithCopies(sheet, source, whole);
        }
        var series = new HashMap<Integer, Series>();
        return repeat(sheet, whole, source.first(), sheet, source, (content, address, turn) -> {
            Shift.Axis across = vertical ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
            Series line = series.computeIfAbsent(
                    across.of(address),
                    index -> new Series(
                            sheet,
                            from1904,
                            new Range(across.with(source.first(), index), across.with(source.last(), index))));
            return turn == 0 ? content : line.continued(content, address, turn);
        });
    }

    /** Returns the sheet with the cells of {@code source} repeated over {@code whole}, which holds them. */
    public static SheetData fillWithCopies(SheetData sheet, Range source, Range whole) {
        if (whole.height() > source.height()) {
            UnseenCells.requireUnfiltered(sheet, source);
        }
        return repeat(sheet, whole, source.first(), sheet, source, (content, address, turn) -> content);
    }

    /** Tiles the target with copies, of which one starts at {@code corner}. */
    private static SheetData repeat(
            SheetData sheet, Range target, Address corner, SheetData from, Range source, Variation variation) {
        Grid<Style> sourceStyles = stylesOf(from, source);
        long[] filled = {0};
        from.contents().forEach(source, (row, column, content) -> filled[0]++);
        sourceStyles.forEach(
                source, (row, column, style) -> filled[0] += from.contents().get(row, column) == null ? 1 : 0);
        Entering.requireFew(filled[0] * (target.size() / source.size()));

        SheetData emptied = Entering.erase(sheet, target);
        GridBuilder<Content> contents = emptied.contents().draft();
        GridBuilder<Style> styles = emptied.styles().draft();
        var rewriter = new Rewriter();
        var tiles = new Tiles(source, target, corner);
        from.contents()
                .forEach(
                        source,
                        (row, column, content) -> tiles.forEach(row, column, (to, turn) -> {
                            var address = new Address(row, column);
                            boolean stays =
                                    to.equals(address) && sheet.content(to).equals(content);
                            Content copy = stays ? content : rewriter.copy(variation.of(content, address, turn), to);
                            if (copy instanceof Content.ArrayPart) {
                                Range array = content.cells(address);
                                Entering.requireWhole(
                                        array,
                                        source.contains(array)
                                                && target.contains(copy.cells(to))
                                                && copy.cells(to).size() == array.size());
                            }
                            contents.set(to.row(), to.column(), copy);
                        }));
        sourceStyles.forEach(
                source,
                (row, column, style) ->
                        tiles.forEach(row, column, (to, turn) -> styles.set(to.row(), to.column(), style)));
        var merges = new ArrayList<Range>();
        from.layout().merges().stream().filter(source::contains).forEach(merge -> {
            Entering.requireFew(merges.size() + target.size() / source.size());
            tiles.forEach(
                    merge.first().row(),
                    merge.first().column(),
                    (to, turn) -> merges.add(new Range(to, to.moved(merge.height() - 1, merge.width() - 1))));
        });
        merges.removeIf(
                merge -> !target.contains(merge) || sheet.layout().hiddenRows().filtersAny(merge));
        return sheet.with(contents.finish(), styles.finish())
                .with(
                        target.isCell()
                                ? sheet.layout()
                                : sheet.layout().unmerged(target).withMoreMerges(merges));
    }

    /** Returns the sheet's styles, with that of its row or column given to each filled cell of the range that has none. */
    static Grid<Style> stylesOf(SheetData sheet, Range range) {
        GridBuilder<Style> styles = sheet.styles().draft();
        sheet.contents().forEach(range, (row, column, content) -> {
            Style ofLine = sheet.layout().style(row, column);
            if (styles.get(row, column) == null
                    && !ofLine.equals(sheet.layout().display().usualStyle())) {
                styles.set(row, column, ofLine);
            }
        });
        return styles.finish();
    }

    private interface Variation {
        /** Returns what becomes of the content at an address so many copies further on, or back. */
        Content of(Content content, Address address, int turn);
    }

    private interface Copy {
        void at(Address address, int turn);
    }

    private record Tiles(Range source, Range target, Address corner) {
        /** Visits the places of one cell's copies. */
        void forEach(int row, int column, Copy copy) {
            int homeRow = corner.row() + row - source.first().row();
            int homeColumn = corner.column() + column - source.first().column();
            int top = target.first().row() + (homeRow - target.first().row()) % source.height();
            int left = target.first().column() + (homeColumn - target.first().column()) % source.width();
            for (int down = top; down <= target.last().row(); down += source.height()) {
                for (int across = left; across <= target.last().column(); across += source.width()) {
                    copy.at(
                            new Address(down, across),
                            (down - homeRow) / source.height() + (across - homeColumn) / source.width());
                }
            }
        }
    }
}
