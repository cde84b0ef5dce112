package dev.ripple.demo.sheet.formula;

/** A piece of a formula's text. */
record Token(Kind kind, String text, int start) {
    enum Kind {
        NUMBER,
        /** With its quotation marks, of which the last may be missing. */
        STRING,
        ERROR,
        /** A sheet, or a run of sheets, with the exclamation mark. */
        SHEET,
        /** A cell, or two cells, columns or rows with a colon between. */
        REFERENCE,
        /** A function's name, which a bracket follows. */
        FUNCTION,
        /** A part of a table, as in {@code Sales[Total]}. */
        TABLE,
        WORD,
        /** An operator, a mark of punctuation, or any character that has no meaning. */
        SYMBOL,
        END
    }

    int end() {
        return start + text.length();
    }

    boolean is(String symbol) {
        return text.equals(symbol);
    }

    boolean separatesArguments() {
        return is(",") || is(";");
    }
}
