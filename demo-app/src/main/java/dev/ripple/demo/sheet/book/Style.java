package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.value.NumberFormat;

/**
 * How a cell looks.
 *
 * @param base is the index of the style that it has in its xlsx file, which holds all but the format, or 0
 */
public record Style(NumberFormat format, int base) {
    /** The style of a cell that has been given none. */
    public static final Style PLAIN = new Style(NumberFormat.GENERAL, 0);

    /** Stands for General where that has been chosen over the format that the cell's content implies. */
    public static final NumberFormat INSISTED_GENERAL = NumberFormat.of("");
}
