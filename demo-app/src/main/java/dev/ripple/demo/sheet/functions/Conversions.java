package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;
import static dev.ripple.demo.sheet.functions.SheetFunction.textual;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that turn numbers into text and back. */
final class Conversions {
    private static final int MOST_DECIMALS = 127;

    private Conversions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "TEXT" -> textual(2, 2, Conversions::text);
            case "FIXED" -> textual(1, 3, call -> fixed(call, call.truth(2) ? "0%s" : "#,##0%s"));
            case "DOLLAR" -> textual(1, 2, call -> fixed(call, "$#,##0%s;($#,##0%s)"));
            case "VALUE" -> numeric(1, 1, Conversions::value);
            case "VALUETOTEXT" -> textual(1, 2, call -> spelled(call.value(0), TextSplitting.flag(call, 1)));
            case "ARRAYTOTEXT" -> textual(1, 2, Conversions::arrayToText);
            case "CHAR" -> textual(1, 1, Conversions::character);
            case "CODE" -> numeric(1, 1, Conversions::code);
            case "UNICHAR" -> textual(1, 1, Conversions::unicodeCharacter);
            case "UNICODE" -> numeric(1, 1, Conversions::firstCharacter);
            default -> null;
        };
    }

    private static String text(Call call) {
        Value value = Failure.unlessError(call.value(0));
        require(!(call.value(1) instanceof Value.Logical), ErrorCode.VALUE, "A truth value is no number format.");
        Value number = value instanceof Value.Logical ? value : Coercion.toNumber(value, call.context());
        return write(call, number instanceof Value.Fault ? value : number, call.text(1));
    }

    private static String write(Call call, Value value, String code) {
        NumberFormat format = call.once(code, () -> NumberFormat.of(code));
        return format.write(value, call.context().from1904())
                .orElseThrow(() ->
                        new Failure(ErrorCode.VALUE, format.problem().orElse("The format cannot show this number.")));
    }

    private static String fixed(Call call, String code) {
        double number = call.number(0);
        int decimals = call.option(1, 2);
        require(decimals <= MOST_DECIMALS, ErrorCode.VALUE, "There may be " + MOST_DECIMALS + " decimals.");
        Value rounded = Failure.unlessError(Value.of(Rounding.round(number, decimals, RoundingMode.HALF_UP)));
        return write(call, rounded, code.replace("%s", decimals > 0 ? "." + "0".repeat(decimals) : ""));
    }

    private static double value(Call call) {
        require(!(call.value(0) instanceof Value.Logical), ErrorCode.VALUE, "A truth value spells no number.");
        return call.number(0);
    }

    /** The strict form is as a formula would write the value. */
    private static String spelled(Value value, boolean strict) {
        if (value instanceof Value.Numeric) {
            return Coercion.text(value);
        }
        return strict && value instanceof Value.Text ? '"' + value.text().replace("\"", "\"\"") + '"' : value.text();
    }

    private static String arrayToText(Call call) {
        Matrix array = call.matrix(0);
        boolean strict = TextSplitting.flag(call, 1);
        var text = new StringBuilder();
        for (int at = 0; at < Operands.size(array); at++) {
            int column = at % array.width();
            text.append(at == 0 ? "" : !strict ? ", " : column == 0 ? ";" : ",");
            Coercion.checkLength(text.append(spelled(array.get(at / array.width(), column), strict))
                    .length());
        }
        return strict ? "{" + text + "}" : text.toString();
    }

    private static String character(Call call) {
        int code = call.integer(0);
        require(code >= 1 && code <= 255, ErrorCode.VALUE, "CHAR takes a code from 1 to 255.");
        return Western.LETTERS.substring(code, code + 1);
    }

    private static double code(Call call) {
        int code = Western.LETTERS.indexOf(firstCharacter(call));
        return code < 0 ? '?' : code;
    }

    private static String unicodeCharacter(Call call) {
        int code = call.integer(0);
        require(code >= 1 && Character.isValidCodePoint(code), ErrorCode.VALUE, "No character has this number.");
        require(Character.getType(code) != Character.SURROGATE, ErrorCode.NOT_AVAILABLE, "This is half a character.");
        return Character.toString(code);
    }

    private static int firstCharacter(Call call) {
        String text = call.text(0);
        require(!text.isEmpty(), ErrorCode.VALUE, "Empty text has no first character.");
        return text.codePointAt(0);
    }

    /** Windows-1252, in which Excel gives the five unassigned codes the control characters of the same number. */
    private static final class Western {
        static final String LETTERS =
                IntStream.range(0, 256).mapToObj(Western::letter).collect(Collectors.joining());

        private Western() {}

        private static String letter(int code) {
            return new String(new byte[] {(byte) code}, Charset.forName("windows-1252")).replace('\uFFFD', (char) code);
        }
    }
}
