package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;

/** Turns a value into the kind that an operator or a function needs. */
final class Coercion {

    static final Value.Fault TOO_LONG =
            ErrorCode.VALUE.because("Text may have " + Value.Text.MAX_LENGTH + " characters.");

    private Coercion() {}

    /** Returns a number or an error. */
    static Value toNumber(Value value, EvalContext context) {
        return value instanceof Value.Text text ? text.toNumber(context.from1904()) : value.toNumber();
    }

    static double number(Value value, EvalContext context) {
        return ((Value.Numeric) Failure.unlessError(toNumber(value, context))).number();
    }

    static String text(Value value) {
        return value instanceof Value.Numeric numeric
                ? Numbers.spell(numeric.number())
                : Failure.unlessError(value).text();
    }

    static boolean truth(Value value) {
        if (value instanceof Value.Logical logical) {
            return logical.truth();
        }
        if (value instanceof Value.Text text) {
            if (!spellsTruth(text)) {
                throw new Failure(ErrorCode.VALUE, "The text " + text + " is used as TRUE or FALSE.");
            }
            return Boolean.parseBoolean(text.text());
        }
        return Failure.unlessError(value) instanceof Value.Numeric numeric && numeric.number() != 0;
    }

    static boolean spellsTruth(Value.Text text) {
        return text.text().equalsIgnoreCase("TRUE") || text.text().equalsIgnoreCase("FALSE");
    }

    static Value bounded(String text) {
        return text.length() <= Value.Text.MAX_LENGTH ? new Value.Text(text) : TOO_LONG;
    }

    /** Fails before text that would be too long is built. */
    static void checkLength(long length) {
        if (length > Value.Text.MAX_LENGTH) {
            throw new Failure(TOO_LONG);
        }
    }
}
