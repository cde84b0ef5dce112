package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.formula.Mention;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that is being typed for a cell, selected from {@code anchor} to {@code caret}. */
public record EditText(String text, int anchor, int caret) {
    /** Stands for a line break, which a text field would drop. */
    static final String LINE_BREAK = "\u240A";

    /** Unicode has a picture of each control character, from here on. */
    private static final char PICTURES = '\u2400';

    private static final String BEFORE_OPERAND = "-+*/^&=<>(,;:";
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|'[^']*'");
    private static final Pattern CORNER = Pattern.compile("(?=[$\\w])(?:(\\$?)([A-Za-z]+))?(?:(\\$?)(\\d+))?");

    /** Keeps the selection within the text. */
    public EditText {
        anchor = Math.min(anchor, text.length());
        caret = Math.min(caret, text.length());
    }

    /** Returns a cell's input with the caret at its end. */
    static EditText of(String input) {
        return new EditText(shift(input, '\0', PICTURES), input.length(), input.length());
    }

    /** Returns what is to be entered. */
    String input() {
        return shift(text, PICTURES, '\0');
    }

    /** Supplies the closing brackets that a formula lacks at its end, as Excel does. */
    static String withBracketsClosed(String input) {
        String bare = input.startsWith("=") ? QUOTED.matcher(input).replaceAll("") : "";
        int open = bare.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
        return bare.contains("\"") ? input : input + ")".repeat(Math.max(0, open));
    }

    int start() {
        return Math.min(anchor, caret);
    }

    int end() {
        return Math.max(anchor, caret);
    }

    EditText withCaret(int position) {
        return new EditText(text, position, position);
    }

    EditText replace(int from, int to, String part) {
        int after = from + part.length();
        return new EditText(text.substring(0, from) + part + text.substring(to), after, after);
    }

    /** Returns the references, in the order in which they are written. */
    List<Mention> mentions() {
        return Mention.in(input());
    }

    /** Tells whether this is a formula in which a reference could be written at the caret. */
    boolean awaitsOperand() {
        String before = input().substring(0, start()).stripTrailing();
        return before.startsWith("=")
                && BEFORE_OPERAND.indexOf(before.charAt(before.length() - 1)) >= 0
                && before.chars().filter(character -> character == '"').count() % 2 == 0;
    }

    /** Takes the reference at the caret on to the next of {@code A1}, {@code $A$1}, {@code A$1} and {@code $A1}. */
    EditText withNextDollars() {
        return mentions().stream()
                .filter(mention -> mention.start() <= caret && caret <= mention.end())
                .findFirst()
                .map(mention -> replace(
                        mention.cells(), mention.end(), nextDollars(text.substring(mention.cells(), mention.end()))))
                .orElse(this);
    }

    private static String nextDollars(String cells) {
        Matcher corner = CORNER.matcher(cells);
        if (!corner.find()) {
            return cells;
        }
        boolean column = "$".equals(corner.group(1));
        boolean row = "$".equals(corner.group(3));
        boolean isCell = corner.group(2) != null && corner.group(4) != null;
        String beforeLetters = column ? "" : "\\$";
        String beforeDigits = (isCell ? column == row : !row) ? "\\$" : "";
        return cells.replace("$", "")
                .replaceAll("[A-Za-z]+", beforeLetters + "$0")
                .replaceAll("\\d+", beforeDigits + "$0");
    }

    /** Moves the 32 characters that start at {@code from} to those that start at {@code to}. */
    private static String shift(String text, char from, char to) {
        var result = new StringBuilder(text.length());
        text.chars().forEach(c -> result.append((char) (c >= from && c < from + ' ' ? c - from + to : c)));
        return result.toString();
    }
}
