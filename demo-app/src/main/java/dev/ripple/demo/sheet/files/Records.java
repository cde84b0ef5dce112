package dev.ripple.demo.sheet.files;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;

/**
 * The rows of a text whose fields have a separator between them. Many programs write no quoting, so a quotation mark
 * that does not enclose its whole field, as in {@code "Big" Valley}, is part of the text.
 */
public final class Records {
    /** The most characters in a row. */
    static final int LONGEST_ROW = 16_000_000;

    private final String text;
    private final char separator;

    private Records(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /**
     * Returns a reader of every line, empty ones too.
     *
     * @throws IllegalArgumentException with the end of a sentence, if it is unclear where a field ends. With tabs it never is.
     */
    public static CsvReader<CsvRecord> of(String text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .build(
                        CsvRecordHandler.builder()
                                .maxFields(LONGEST_ROW)
                                .maxFieldSize(LONGEST_ROW)
                                .maxRecordSize(LONGEST_ROW)
                                .build(),
                        text.indexOf('"') < 0 ? text : new Records(text, separator).withStrayMarksQuoted());
    }

    private String withStrayMarksQuoted() {
        var quoted = new StringBuilder();
        int copied = 0;
        int row = 1;
        for (int start = 0, end; start < text.length(); start = end + 1) {
            int open = skipSpaces(start);
            boolean opens = text.startsWith("\"", open);
            end = opens ? endOfQuoted(open) : -1;
            if (end < 0) {
                end = endOfPlain(start);
                if (opens) {
                    quoted.append(text, copied, start).append(quote(text.substring(start, end), row));
                    copied = end;
                }
            }
            row += text.startsWith("\n", end) || (text.startsWith("\r", end) && !text.startsWith("\r\n", end)) ? 1 : 0;
        }
        return copied == 0 ? text : quoted.append(text, copied, text.length()).toString();
    }

    /** A mark with no partner may be meant to enclose a comma or a line break, but hardly a tab. */
    private String quote(String field, int row) {
        if (separator != '\t' && field.chars().filter(letter -> letter == '"').count() % 2 == 1) {
            throw new IllegalArgumentException("in row " + row + " the quotation mark that starts "
                    + field.substring(0, Math.min(field.length(), 40))
                    + " is not closed at the end of a field. Close it, and double any quotation mark inside the field");
        }
        return '"' + field.replace("\"", "\"\"") + '"';
    }

    /** Returns -1 if the closing mark is missing, or more text follows it. */
    private int endOfQuoted(int open) {
        int close = text.indexOf('"', open + 1);
        while (close >= 0 && text.startsWith("\"", close + 1)) {
            close = text.indexOf('"', close + 2);
        }
        int end = skipSpaces(close + 1);
        return close >= 0 && endsField(end) ? end : -1;
    }

    private int endOfPlain(int start) {
        int end = start;
        while (!endsField(end)) {
            end++;
        }
        return end;
    }

    private int skipSpaces(int from) {
        int at = from;
        while (!endsField(at) && text.charAt(at) <= ' ') {
            at++;
        }
        return at;
    }

    private boolean endsField(int at) {
        return at == text.length()
                || text.charAt(at) == separator
                || text.charAt(at) == '\n'
                || text.charAt(at) == '\r';
    }
}
