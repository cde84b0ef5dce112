package dev.ripple.fx.forms;

import java.util.regex.Pattern;

/** Locales write numbers and dates with characters that keyboards lack. */
final class TypedText {
    private static final Pattern DIRECTION_MARKS = Pattern.compile("\\p{Cf}");
    private static final Pattern SPACES = Pattern.compile("\\h");

    private TypedText() {}

    /** Returns a text as it would be typed: with plain spaces and apostrophes, and no marks of direction. */
    static String typed(String text) {
        String visible = DIRECTION_MARKS.matcher(text).replaceAll("");
        return SPACES.matcher(visible).replaceAll(" ").replace('\u2019', '\'').strip();
    }
}
