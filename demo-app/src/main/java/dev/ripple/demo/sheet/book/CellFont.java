package dev.ripple.demo.sheet.book;

import java.util.HashSet;
import java.util.Set;

/**
 * The font of a cell.
 *
 * @param family is empty for the window's own
 * @param size is in points
 * @param colour is written as {@code #rrggbb}, or is empty for the usual colour of text
 */
public record CellFont(String family, double size, String colour, Set<Emphasis> emphasis) {
    /** The font of a cell that comes from no workbook file. */
    public static final CellFont PLAIN = new CellFont("", 9.75, "", Set.of());

    /** What can be switched on and off in a font. */
    public enum Emphasis {
        BOLD,
        ITALIC,
        UNDERLINE,
        STRIKETHROUGH
    }

    /** Copies the set. */
    public CellFont {
        emphasis = Set.copyOf(emphasis);
    }

    /** Tells whether an emphasis is on. */
    public boolean has(Emphasis kind) {
        return emphasis.contains(kind);
    }

    /** Returns this font with an emphasis on or off. */
    public CellFont with(Emphasis kind, boolean on) {
        var next = new HashSet<>(emphasis);
        boolean changed = on ? next.add(kind) : next.remove(kind);
        return changed ? new CellFont(family, size, colour, next) : this;
    }
}
