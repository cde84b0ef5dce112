package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.CellAlignment;
import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.formula.Address;
import java.util.Set;

/**
 * The text of a cell, fitted to a box. The box lies {@code x} pixels into the sheet, and {@code y} below the top of its row.
 *
 * @param text has a line break between its lines
 * @param alignment is never {@code GENERAL} or {@code CENTRE_ACROSS}
 * @param before is the distance from the left of the box to that of the room that the text is aligned in
 * @param after is the same on the right
 */
public record CellText(
        Address address,
        String text,
        CellFont font,
        Box box,
        CellAlignment alignment,
        double before,
        double after,
        Set<Mark> marks) {
    /** A rectangle in pixels. */
    public record Box(long x, long y, long width, long height) {}

    /** What sets a cell apart. */
    public enum Mark {
        /** Its value is an error. */
        FAULT,
        /** It has a formula that cannot be evaluated here. */
        KEPT,
        /** Its formula has run since the last edit. */
        RECOMPUTED,
        /** Its value is still being calculated, so it shows the last one. */
        WAITING,
        /** It has a fill, which is the same in the light and the dark theme. */
        FILLED,
        /** Its text runs over grid lines, which it has to hide. */
        RUNS_OVER
    }
}
