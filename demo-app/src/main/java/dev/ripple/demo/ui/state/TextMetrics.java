package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.CellFont;

/** Measures text as the grid draws it, in pixels. */
@FunctionalInterface
public interface TextMetrics {
    /** The pixels in a point. */
    double POINT = 4.0 / 3;

    /** Returns the width of one line of text. */
    double width(String text, CellFont font);

    /** Returns the distance from one line of text to the next. */
    static double lineHeight(CellFont font) {
        return Math.rint(font.size() * POINT * 1.2);
    }
}
