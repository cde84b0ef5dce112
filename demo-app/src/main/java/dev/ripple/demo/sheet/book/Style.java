package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.value.NumberFormat;

/**
 * How a cell looks.
 *
 * @param base is the index of the style that it has in its xlsx file, or 0. A save changes a copy of that style.
 */
public record Style(NumberFormat format, Appearance appearance, int base) {
    /** The style of a cell that has been given none. */
    public static final Style PLAIN = new Style(NumberFormat.GENERAL, Appearance.PLAIN, 0);

    /** Stands for General where that has been chosen over the format that the cell's content implies. */
    public static final NumberFormat INSISTED_GENERAL = NumberFormat.of("");

    /** Returns the font. */
    public CellFont font() {
        return appearance.font();
    }

    /** Returns this style with another number format. */
    public Style with(NumberFormat next) {
        return new Style(next, appearance, base);
    }

    /** Returns this style with an emphasis of its font on or off. */
    public Style with(CellFont.Emphasis emphasis, boolean on) {
        return new Style(
                format,
                new Appearance(
                        font().with(emphasis, on), appearance.fill(), appearance.borders(), appearance.alignment()),
                base);
    }
}
