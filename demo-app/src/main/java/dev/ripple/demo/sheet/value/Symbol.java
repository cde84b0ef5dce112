package dev.ripple.demo.sheet.value;

import java.util.List;

/** One unit of a format code. Its text is what it prints, where it has no other meaning. */
record Symbol(Kind kind, String text) {
    enum Kind {
        LITERAL,
        /** One of {@code 0 # ?}. */
        DIGIT,
        POINT,
        COMMA,
        PERCENT,
        SLASH,
        /** {@code E+} or {@code E-}. */
        EXPONENT,
        /** {@code @}. */
        TEXT,
        GENERAL,
        /** A run of one of the letters of dates and times, in lower case. */
        DATE,
        /** The same, in brackets: {@code [h]}. */
        ELAPSED,
        /** {@code AM/PM} or {@code A/P}. */
        HALF_DAY,
        /** What stands in the brackets of {@code [>100]}. */
        CONDITION,
        /** What stands in the brackets of {@code [Red]}, as {@code #rrggbb}. */
        COLOUR
    }

    /** Returns the place of the first symbol of a kind, or the list's size. */
    static int find(List<Symbol> symbols, Kind kind) {
        int at = 0;
        while (at < symbols.size() && symbols.get(at).kind != kind) {
            at++;
        }
        return at;
    }

    static int count(List<Symbol> symbols, Kind kind) {
        int count = 0;
        for (Symbol symbol : symbols) {
            count += symbol.kind == kind ? 1 : 0;
        }
        return count;
    }

    /** Prints the symbols, with {@code text} in place of {@code @} and {@code General}. */
    static String print(List<Symbol> symbols, String text) {
        StringBuilder out = new StringBuilder();
        for (Symbol symbol : symbols) {
            out.append(symbol.kind == Kind.TEXT || symbol.kind == Kind.GENERAL ? text : symbol.text);
        }
        return out.toString();
    }

    /** Returns what a digit's place shows when there is no digit for it. */
    String padding() {
        return text.equals("#") ? "" : text.equals("?") ? " " : "0";
    }
}
