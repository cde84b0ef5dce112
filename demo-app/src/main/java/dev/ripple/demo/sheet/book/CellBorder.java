package dev.ripple.demo.sheet.book;

/**
 * The line along one side of a cell.
 *
 * @param width is in pixels
 * @param colour is written as {@code #rrggbb}, or is empty for the usual colour of text
 */
public record CellBorder(Side side, Stroke stroke, int width, String colour) {
    /** A side of a cell. */
    public enum Side {
        LEFT,
        RIGHT,
        TOP,
        BOTTOM
    }

    /** How a line is drawn. */
    public enum Stroke {
        SOLID,
        DASHED,
        DOTTED,
        DOUBLE
    }
}
