package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Works out what separates the fields of a file. */
final class Separators {
    /** Ties go to the earlier one, as a comma is the likeliest to be part of a number or a sentence. */
    static final String KNOWN = "\t;,";

    private static final int LINES_SAMPLED = 1000;

    private Separators() {}

    /** Returns the separator that is outside quotation marks on the most lines, or a comma if none is. */
    static char detect(String text) {
        char commonest = commonest(text);
        // No semicolon occurs in such a file, so each line is read whole.
        return commonest == ',' && isColumnOfNumbers(text) ? ';' : commonest;
    }

    /** Tells whether a heading with no comma stands over lines whose commas are all inside one number, as in 1,5. */
    static boolean isColumnOfNumbers(String text) {
        String heading =
                text.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
        return !heading.contains(",")
                && !isNumber(heading)
                && !Content.isFormula(heading)
                && text.contains(",")
                && text.lines().allMatch(line -> !line.contains(";") && (!line.contains(",") || isNumber(line)));
    }

    /** Tells whether a space follows every separator that has an unquoted field after it, as people type lists. It is then no part of the field. */
    static boolean isSpaced(String text, char separator) {
        boolean quoted = false;
        boolean anySpace = false;
        for (int at = 0; at < text.length() - 1; at++) {
            quoted ^= text.charAt(at) == '"';
            char next = text.charAt(at + 1);
            if (!quoted && text.charAt(at) == separator && next != separator) {
                if (" \"\r\n".indexOf(next) < 0) {
                    return false;
                }
                anySpace |= next == ' ';
            }
        }
        return anySpace;
    }

    private static boolean isNumber(String line) {
        return DecimalMark.COMMA.readsAsNumber(line) || DecimalMark.POINT.readsAsNumber(line);
    }

    private static char commonest(String text) {
        var lines = new int[KNOWN.length()];
        var lastSeenOn = new int[KNOWN.length()];
        boolean quoted = false;
        boolean mayOpenQuote = true;
        for (int at = 0, line = 1; at < text.length() && line <= LINES_SAMPLED; at++) {
            char c = text.charAt(at);
            int kind = KNOWN.indexOf(c);
            if (c == '"' && (quoted || mayOpenQuote)) {
                quoted = !quoted;
                mayOpenQuote = true;
            } else if (!quoted) {
                boolean endsLine = c == '\n' || c == '\r';
                if (kind >= 0 && lastSeenOn[kind] != line) {
                    lastSeenOn[kind] = line;
                    lines[kind]++;
                }
                line += endsLine && lastSeenOnAny(lastSeenOn, line) ? 1 : 0;
                mayOpenQuote = kind >= 0 || endsLine || (mayOpenQuote && c == ' ');
            }
        }
        int most = Arrays.stream(lines).max().orElseThrow();
        int first = IntStream.range(0, lines.length)
                .filter(kind -> lines[kind] == most)
                .findFirst()
                .orElseThrow();
        return most == 0 ? ',' : KNOWN.charAt(first);
    }

    /** Lines with no separator at all say nothing, so they do not use up the sample. */
    private static boolean lastSeenOnAny(int[] lastSeenOn, int line) {
        return Arrays.stream(lastSeenOn).anyMatch(seen -> seen == line);
    }
}
