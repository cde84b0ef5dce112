package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;
import static dev.ripple.demo.sheet.functions.SheetFunction.textual;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions of numbers that are written in other bases, in Roman numerals or with other marks. */
final class Numerals {
    /** A number in another base has at most so many digits. With that many, the first bit is the sign. */
    private static final int DIGITS = 10;

    private static final String LETTERS = "MDCLXVI";
    private static final int[] WORTH = {1000, 500, 100, 50, 10, 5, 1};

    private Numerals() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "DEC2BIN" -> textual(1, 2, call -> toBase(call, 1));
            case "DEC2HEX" -> textual(1, 2, call -> toBase(call, 4));
            case "HEX2DEC" -> numeric(1, 1, call -> fromBase(call, 4));
            case "OCT2DEC" -> numeric(1, 1, call -> fromBase(call, 3));
            case "ROMAN" -> textual(1, 2, Numerals::roman);
            case "NUMBERVALUE" -> numeric(1, 3, Numerals::withMarks);
            default -> null;
        };
    }

    private static String toBase(Call call, int bits) {
        long number = (long) call.strictNumber(0);
        long all = 1L << (bits * DIGITS);
        require(number >= -all / 2 && number < all / 2, ErrorCode.NUM, "The number needs more than ten digits.");
        String digits = Long.toString(number & (all - 1), 1 << bits).toUpperCase(Locale.ROOT);
        if (call.isOmitted(1)) {
            return digits;
        }
        int places = (int) call.strictNumber(1);
        require(
                places >= (number < 0 ? 1 : digits.length()) && places <= DIGITS,
                ErrorCode.NUM,
                "The places are too few, or more than ten.");
        return "0".repeat(Math.max(0, places - digits.length())) + digits;
    }

    private static double fromBase(Call call, int bits) {
        require(!(call.value(0) instanceof Value.Logical), ErrorCode.VALUE, "A truth value has no digits.");
        String digits = call.text(0);
        require(
                digits.length() <= DIGITS
                        && digits.chars().allMatch(digit -> digit < 128 && Character.digit(digit, 1 << bits) >= 0),
                ErrorCode.NUM,
                "The text is no number of up to ten digits in that base.");
        long number = Long.parseLong("0" + digits, 1 << bits);
        long all = 1L << (bits * DIGITS);
        return (double) (number < all / 2 ? number : number - all);
    }

    /** Each higher form lets a letter one step smaller be subtracted: 499 is CDXCIX, LDVLIV, XDIX, VDIV or ID. */
    private static String roman(Call call) {
        double number = call.number(0);
        int form = call.value(1) instanceof Value.Logical classic ? (classic.truth() ? 0 : 4) : call.integer(1);
        require(
                number >= 0 && number < 4000 && form >= 0 && form <= 4,
                ErrorCode.VALUE,
                "ROMAN takes 0 to 3999, and a form from 0 to 4.");
        var text = new StringBuilder();
        int left = (int) number;
        for (int letter = 0; letter < WORTH.length; letter++) {
            text.append(LETTERS.substring(letter, letter + 1).repeat(left / WORTH[letter]));
            left %= WORTH[letter];
            int classic = letter + 2 - letter % 2;
            for (int less = Math.min(classic + form, WORTH.length - 1); less >= classic; less--) {
                if (left >= WORTH[letter] - WORTH[less]) {
                    text.append(LETTERS.charAt(less)).append(LETTERS.charAt(letter));
                    left -= WORTH[letter] - WORTH[less];
                    break;
                }
            }
        }
        return text.toString();
    }

    /** Spaces count for nothing, and each percent sign at the end divides by 100. */
    private static double withMarks(Call call) {
        String text = call.text(0).replaceAll("\\s", "");
        String point = mark(call, 1, ".");
        String group = mark(call, 2, point.equals(",") ? " " : ",");
        int at = text.indexOf(point);
        require(
                !point.equals(group) && (at < 0 || (text.indexOf(point, at + 1) < 0 && text.indexOf(group, at) < 0)),
                ErrorCode.VALUE,
                "A number has one decimal mark, and no group mark after it.");
        String plain = text.replace(group, "").replace(point, ".");
        int end = plain.length();
        while (plain.startsWith("%", end - 1)) {
            end--;
        }
        require(!plain.contains(","), ErrorCode.VALUE, "The text has a comma that is neither of the marks.");
        return plain.isEmpty()
                ? 0
                : Coercion.number(new Value.Text(plain.substring(0, end)), call.context())
                        / Math.pow(100, plain.length() - end);
    }

    private static String mark(Call call, int index, String byDefault) {
        String text = call.isOmitted(index) ? byDefault : call.text(index);
        require(!text.isEmpty(), ErrorCode.VALUE, "A mark cannot be empty.");
        return text.substring(0, 1);
    }
}
