package dev.ripple.demo.sheet.book;

import java.util.List;

/**
 * How a cell is drawn, apart from its number format.
 *
 * @param fill is written as {@code #rrggbb}, or is empty for none
 */
public record Appearance(CellFont font, String fill, List<CellBorder> borders, CellAlignment alignment) {
    /** The appearance of a cell that comes from no workbook file. */
    public static final Appearance PLAIN = new Appearance(CellFont.PLAIN, "", List.of(), CellAlignment.PLAIN);
}
