package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.value.Value;

/** What was put into a cell. */
public sealed interface Content {
    /** The content of an empty cell. */
    Content EMPTY = new Constant("", Value.BLANK);

    /** Returns the text to edit. Typing it gives this content again. */
    String input();

    /** Reads what a user typed: {@code =} starts a formula, and an apostrophe makes the rest text. */
    static Content typed(String input) {
        if (input.isEmpty()) {
            return EMPTY;
        }
        if (input.startsWith("=") && input.length() > 1) {
            return new Formula(input);
        }
        return new Constant(input, input.startsWith("'") ? new Value.Text(input.substring(1)) : Value.parse(input));
    }

    /** Returns content that is this text, whatever it looks like. */
    static Content text(String text) {
        return typed(text) instanceof Constant plain && plain.value().equals(new Value.Text(text))
                ? plain
                : typed("'" + text);
    }

    /** A value, with the way it was written. */
    record Constant(@Override String input, Value value) implements Content {}

    /** The text of a formula, which may be malformed if it came from a file. */
    record Formula(@Override String input) implements Content {}
}
