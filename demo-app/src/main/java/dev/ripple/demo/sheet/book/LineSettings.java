package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Shift;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The sizes and styles of a sheet's columns, or of its rows. As in Excel, widths count digits and heights count points.
 *
 * @param sizes has the lines that have been given a size. A hidden column has 0.
 * @param styles apply to the cells that have no style of their own
 */
public record LineSettings(double usualSize, Map<Integer, Double> sizes, Map<Integer, Style> styles) {
    /** Copies the maps. */
    public LineSettings {
        sizes = Map.copyOf(sizes);
        styles = Map.copyOf(styles);
    }

    /** Returns settings with one size for all lines. */
    public static LineSettings of(double size) {
        return new LineSettings(size, Map.of(), Map.of());
    }

    /** Returns the size of a line. */
    public double size(int line) {
        return sizes.getOrDefault(line, usualSize);
    }

    LineSettings withSize(int first, int last, double size) {
        var next = new HashMap<>(sizes);
        IntStream.rangeClosed(first, last).forEach(line -> next.put(line, size));
        return new LineSettings(usualSize, next, styles);
    }

    LineSettings withStyles(IntStream lines, IntFunction<Style> style) {
        var next = new HashMap<>(styles);
        lines.forEach(line -> next.put(line, style.apply(line)));
        return new LineSettings(usualSize, sizes, next);
    }

    LineSettings shifted(PositionMap positions, Shift.Axis axis) {
        return new LineSettings(usualSize, positions.byLine(axis, sizes), positions.byLine(axis, styles));
    }
}
