package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.value.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fits text in one font into a width. */
record TextFitter(TextMetrics metrics, CellFont font) {
    /** The most characters of a cell that are drawn. */
    static final int LONGEST_TEXT = 2_000;

    private static final int LONGEST_NUMBER = 16;
    private static final Pattern WORD = Pattern.compile("[^ -]*+-*+ *+");

    double width(String text) {
        return metrics.width(text, font);
    }

    /** Ends a text that is too wide with an ellipsis. */
    String shorten(String text, double room) {
        String trimmed = text.stripTrailing();
        return width(trimmed) <= room ? trimmed : text.substring(0, fitting(text, room - width("…"))) + "…";
    }

    /** Rounds a number with no format until it fits, as far as that can be done. */
    String round(double number, String text, double room) {
        String fitted = text;
        int most = (int) Math.min(LONGEST_NUMBER, room / width("0") + 1);
        for (int length = most; length > 0 && width(fitted) > room; length--) {
            fitted = Numbers.general(number, length);
        }
        return fitted;
    }

    String hashes(double room) {
        return "#".repeat((int) Math.max(1, room / width("#")));
    }

    /** Breaks a text after spaces and hyphens, and within a word that is wider than a line. */
    List<String> wrap(String text, double room) {
        var lines = new ArrayList<String>();
        for (String paragraph : text.substring(0, Math.min(text.length(), LONGEST_TEXT))
                .replace('\t', ' ')
                .split("\\R", -1)) {
            var line = new StringBuilder();
            double used = 0;
            for (Matcher words = WORD.matcher(paragraph); words.find(); ) {
                String word = words.group();
                if (!line.isEmpty() && !word.isBlank() && used + width(word.stripTrailing()) > room) {
                    lines.add(line.toString().stripTrailing());
                    line.setLength(0);
                    used = 0;
                }
                while (word.strip().length() > 1 && width(word.stripTrailing()) > room) {
                    int end = Math.max(word.offsetByCodePoints(0, 1), fitting(word, room));
                    lines.add(word.substring(0, end));
                    word = word.substring(end);
                }
                line.append(word);
                used += width(word);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** Returns the length of the longest start of a text that fits. */
    private int fitting(String text, double room) {
        double left = room;
        int end = 0;
        while (end < text.length()) {
            int next = text.offsetByCodePoints(end, 1);
            left -= width(text.substring(end, next));
            if (left < 0) {
                break;
            }
            end = next;
        }
        return end;
    }
}
