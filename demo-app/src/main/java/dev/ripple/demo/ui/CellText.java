package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;

/** What a cell shows on the screen. */
final class CellText {
    /** The characters of a number that fit in a column. */
    private static final int WIDEST_NUMBER = 12;

    private static final int LONGEST_TEXT = 300;

    private CellText() {}

    static String of(Content content, Value value) {
        if (value instanceof Value.Numeric numeric) {
            // A typed number looks as it was typed, such as 15% or $4.50.
            return fit(
                    content instanceof Content.Constant constant
                            ? constant.input().strip()
                            : value.text(),
                    numeric.number());
        }
        if (value instanceof Value.Fault fault && fault.code() == ErrorCode.CYCLE) {
            return fault.text() + " " + fault.reason();
        }
        return oneLine(value.text());
    }

    static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replaceAll("\\R|\\t", " ");
    }

    /** Rounds a number that is too wide. Cutting it off would show another number. */
    private static String fit(String preferred, double number) {
        String text = preferred;
        for (int digits = WIDEST_NUMBER; text.length() > WIDEST_NUMBER; digits--) {
            text = Numbers.format(number, digits);
        }
        return text;
    }
}
