package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.FormulaPool;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Notation;
import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.Value;
import java.util.regex.Pattern;

/**
 * Reads a file's fields. CSV cannot mark text as text, so text that would be taken for something else is saved with an
 * apostrophe in front. Any other apostrophe, as in 'tis, is part of the text.
 */
final class Fields {
    /** Other spreadsheets take this for a formula that calls a function or a program. */
    private static final Pattern CALL = Pattern.compile("\\s*+[-+@=].*?[A-Za-z][(|!]", Pattern.DOTALL);

    /** A phone number needs no apostrophe, but people and earlier versions write one. */
    private static final Pattern PHONE = Pattern.compile("\\+[1-9](?:\\h?\\d){9,14}");

    private Fields() {}

    /** Reads all but a date that {@linkplain DateFields#isOrdered needs the order} of day and month. */
    static Content read(String field, DecimalMark mark, Address home, FormulaPool pool) {
        if (field.startsWith("'")) {
            return text(isEscape(field) ? field.substring(1) : field);
        }
        if (Content.isFormula(field)) {
            return pool.lenient(translate(field, mark.notation(), Notation.ENGLISH), home);
        }
        if (mark == DecimalMark.COMMA && mark.readsAsNumber(field)) {
            return Content.Constant.typed(mark.swap(field));
        }
        return mark == DecimalMark.COMMA && DecimalMark.POINT.readsAsNumber(field)
                ? text(field)
                : Content.Constant.typed(field);
    }

    /** Translates a formula, inside its braces if it has any. */
    static String translate(String input, Notation from, Notation to) {
        return input.startsWith("{")
                ? "{" + from.translate(input.substring(1, input.length() - 1), to) + "}"
                : from.translate(input, to);
    }

    private static Content text(String text) {
        return Content.Constant.of(new Value.Text(text));
    }

    /** Returns the field for a text. With {@code markInDoubt} it is text under either decimal mark. */
    static String quote(String text, DecimalMark mark, boolean markInDoubt) {
        boolean safe = isText(text, mark) && !isEscape(text) && (!markInDoubt || isText(text, mark.other()));
        return safe ? text : "'" + text;
    }

    private static boolean isEscape(String field) {
        int start = 0;
        while (field.startsWith("'", start)) {
            start++;
        }
        String rest = field.substring(start);
        return start > 0
                && (PHONE.matcher(rest).matches()
                        || !(isText(rest, DecimalMark.POINT) && isText(rest, DecimalMark.COMMA)));
    }

    private static boolean isText(String field, DecimalMark mark) {
        return !field.isEmpty()
                && !Content.isFormula(field)
                && !CALL.matcher(field).lookingAt()
                && !mark.readsAsNumber(field)
                && (Value.parse(field) instanceof Value.Text || DecimalMark.POINT.readsAsNumber(field))
                && !(DateFields.isOrdered(field)
                        && DateFields.read(field, DateOrder.DAY_FIRST).isPresent());
    }
}
