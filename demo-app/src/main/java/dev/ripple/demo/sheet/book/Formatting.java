package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Changes the styles of cells. Whole rows and columns keep a change for the cells that are filled later. */
public final class Formatting {
    private Formatting() {}

    /** Gives cells a number format. */
    public static SheetData format(SheetData sheet, Range range, NumberFormat format) {
        SheetData formatted = restyle(sheet, range, style -> style.with(format));
        if (!format.equals(NumberFormat.GENERAL)) {
            return formatted;
        }
        GridBuilder<Style> styles = formatted.styles().draft();
        sheet.contents().forEach(range, (row, column, content) -> {
            if (content instanceof Content.Computed || !content.impliedFormat().equals(format)) {
                styles.set(
                        row, column, formatted.style(new Address(row, column)).with(Style.INSISTED_GENERAL));
            }
        });
        return formatted.with(formatted.contents(), styles.finish());
    }

    /** Switches an emphasis of the cells' fonts, such as bold, on or off. */
    public static SheetData emphasise(SheetData sheet, Range range, CellFont.Emphasis emphasis, boolean on) {
        return restyle(sheet, range, style -> style.with(emphasis, on));
    }

    private static SheetData restyle(SheetData sheet, Range range, UnaryOperator<Style> change) {
        var changed = new IdentityHashMap<Style, Style>();
        UnaryOperator<Style> once = style -> changed.computeIfAbsent(style, change);
        GridBuilder<Style> styles = sheet.styles().draft();
        Consumer<Address> restyle = cell -> styles.set(cell.row(), cell.column(), once.apply(sheet.style(cell)));
        SheetLayout layout = sheet.layout();
        if (range.height() < Address.ROWS && range.width() < Address.COLUMNS) {
            Entering.requireFew(range.size());
            Entering.forEach(range, restyle);
            return sheet.with(sheet.contents(), styles.finish());
        }
        sheet.styles().forEach(range, (row, column, style) -> restyle.accept(new Address(row, column)));
        Shift.Axis axis = range.height() == Address.ROWS ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
        Shift.Axis across = axis == Shift.Axis.ROWS ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
        Set<Integer> crossing = layout.lines(across).styles().keySet();
        SheetLayout next =
                restyle(layout, axis, IntStream.rangeClosed(axis.of(range.first()), axis.of(range.last())), once);
        if (range.equals(Range.ALL)) {
            next = restyle(next, across, crossing.stream().mapToInt(Integer::intValue), once);
        } else {
            // A cell where a styled row meets a styled column needs a style of its own to have both.
            Entering.requireFew(crossing.size() * (range.size() / across.size()));
            crossing.forEach(line -> Entering.forEach(
                    new Range(across.with(range.first(), line), across.with(range.last(), line)), restyle));
        }
        return sheet.with(sheet.contents(), styles.finish()).with(next);
    }

    private static SheetLayout restyle(
            SheetLayout layout, Shift.Axis axis, IntStream lines, UnaryOperator<Style> change) {
        return layout.with(
                axis, layout.lines(axis).withStyles(lines, line -> change.apply(layout.lineStyle(axis, line))));
    }
}
