package dev.ripple.demo.sheet.book;

/**
 * Where a cell's text lies.
 *
 * @param indent counts levels, each about as wide as a digit and a half
 * @param rotation is in degrees, against the clock
 */
public record CellAlignment(Horizontal horizontal, Vertical vertical, Overflow overflow, int indent, int rotation) {
    /** The alignment of a cell that has been given none. */
    public static final CellAlignment PLAIN =
            new CellAlignment(Horizontal.GENERAL, Vertical.BOTTOM, Overflow.RUN_OVER, 0, 0);

    /** The side that a text keeps to. */
    public enum Horizontal {
        /** Text to the left, numbers to the right, and the rest in the middle. */
        GENERAL,
        LEFT,
        CENTRE,
        RIGHT,
        /** In the middle of this cell and the empty ones to its right that are aligned alike. */
        CENTRE_ACROSS
    }

    /** The height at which a text lies. */
    public enum Vertical {
        TOP,
        CENTRE,
        BOTTOM
    }

    /** What a text does that is wider than its cell. */
    public enum Overflow {
        RUN_OVER,
        WRAP,
        SHRINK
    }
}
