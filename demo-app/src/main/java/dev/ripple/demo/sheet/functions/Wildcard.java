package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern in which {@code ?} is any character, {@code *} any run of them and {@code ~} escapes the next. Case is
 * ignored. Matching never backtracks: the earliest place for each part between stars is always the best.
 */
record Wildcard(List<String> parts) {
    /** The most characters in a pattern with wildcards, as in Excel. */
    private static final int LONGEST = 255;

    /** Stands for {@code ?}. Unicode keeps it for uses such as this. */
    private static final char ANY = '\uFFFF';

    static Wildcard of(String pattern) {
        var parts = new ArrayList<String>();
        var part = new StringBuilder();
        boolean escaped = false;
        for (int at = 0; at < pattern.length(); at++) {
            char letter = pattern.charAt(at);
            if (!escaped && letter == '*') {
                parts.add(part.toString());
                part.setLength(0);
            } else if (escaped || letter != '~') {
                part.append(!escaped && letter == '?' ? ANY : Ordering.fold(letter));
            }
            escaped = !escaped && letter == '~';
        }
        parts.add(part.toString());
        var wildcard = new Wildcard(parts);
        require(
                pattern.length() <= LONGEST || wildcard.literal() != null,
                ErrorCode.VALUE,
                "A pattern with wildcards may have " + LONGEST + " characters.");
        return wildcard;
    }

    /** Returns the one text that this matches, in some case, or null if it has wildcards. */
    Value.@Nullable Text literal() {
        return parts.size() == 1 && parts.get(0).indexOf(ANY) < 0 ? new Value.Text(parts.get(0)) : null;
    }

    boolean matches(Value value) {
        if (!(value instanceof Value.Text)) {
            return false;
        }
        String text = value.text();
        String last = parts.get(parts.size() - 1);
        int tail = text.length() - last.length();
        if (parts.size() == 1) {
            return tail == 0 && fits(last, text, 0);
        }
        int end = fits(parts.get(0), text, 0) ? follow(text, parts.get(0).length(), parts.size() - 1) : -1;
        return end >= 0 && end <= tail && fits(last, text, tail);
    }

    /** Returns where the first match inside a text begins, or -1. */
    int find(String text, int from) {
        int start = indexOf(parts.get(0), text, from);
        return start >= 0 && follow(text, start + parts.get(0).length(), parts.size()) >= 0 ? start : -1;
    }

    /** Finds the parts from the second up to {@code count} in turn, and returns where they end, or -1. */
    private int follow(String text, int from, int count) {
        int at = from;
        for (int index = 1; index < count; index++) {
            at = indexOf(parts.get(index), text, at);
            if (at < 0) {
                return -1;
            }
            at += parts.get(index).length();
        }
        return at;
    }

    private static int indexOf(String part, String text, int from) {
        for (int at = from; at + part.length() <= text.length(); at++) {
            if (fits(part, text, at)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean fits(String part, String text, int at) {
        if (at + part.length() > text.length()) {
            return false;
        }
        for (int index = 0; index < part.length(); index++) {
            if (part.charAt(index) != ANY && part.charAt(index) != Ordering.fold(text.charAt(at + index))) {
                return false;
            }
        }
        return true;
    }
}
