package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Functions that round. They work on the 15 digits that are shown, so 2.675 rounds up. */
final class Rounding {
    private static final int MOST_DECIMALS = 400;

    private Rounding() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "INT" -> numeric(1, 1, call -> round(call.number(0), 0, RoundingMode.FLOOR));
            case "ROUND" -> rounding(2, RoundingMode.HALF_UP);
            case "ROUNDUP" -> rounding(2, RoundingMode.UP);
            case "ROUNDDOWN" -> rounding(2, RoundingMode.DOWN);
            case "TRUNC" -> rounding(1, RoundingMode.DOWN);
            case "CEILING" -> numeric(2, 2, call -> signed(call.number(0), call.number(1), RoundingMode.CEILING));
            case "FLOOR" -> numeric(2, 2, call -> signed(call.number(0), call.number(1), RoundingMode.FLOOR));
            case "CEILING.MATH" -> numeric(1, 3, call -> unsigned(call, RoundingMode.CEILING));
            case "FLOOR.MATH" -> numeric(1, 3, call -> unsigned(call, RoundingMode.FLOOR));
            case "CEILING.PRECISE" -> numeric(1, 2, call -> unsigned(call, RoundingMode.CEILING));
            case "FLOOR.PRECISE" -> numeric(1, 2, call -> unsigned(call, RoundingMode.FLOOR));
            case "EVEN" -> numeric(1, 1, call -> multiple(call.number(0), 2, RoundingMode.UP));
            case "ODD" -> numeric(1, 1, call -> odd(call.number(0)));
            case "MROUND" -> numeric(2, 2, call -> nearest(call.strictNumber(0), call.strictNumber(1)));
            default -> null;
        };
    }

    static double round(double number, int decimals, RoundingMode mode) {
        if (!Double.isFinite(number) || (decimals >= 0 && number == Math.rint(number))) {
            return number;
        }
        int scale = Math.max(-MOST_DECIMALS, Math.min(decimals, MOST_DECIMALS));
        BigDecimal shown = Numbers.decimal(number);
        return (scale < shown.scale() ? shown.setScale(scale, mode) : shown).doubleValue();
    }

    private static SheetFunction rounding(int fewest, RoundingMode mode) {
        return numeric(fewest, 2, call -> round(call.number(0), call.integer(1), mode));
    }

    private static double odd(double number) {
        double whole = round(Math.abs(number), 0, RoundingMode.UP);
        return (whole % 2 == 0 ? whole + 1 : whole) * (number < 0 ? -1 : 1);
    }

    private static double nearest(double number, double step) {
        require(
                Math.signum(number) * Math.signum(step) >= 0,
                ErrorCode.NUM,
                "The number and the multiple need the same sign.");
        return step == 0 ? 0 : multiple(number, step, RoundingMode.HALF_UP);
    }

    private static double signed(double number, double step, RoundingMode mode) {
        if (number == 0 || (step == 0 && mode == RoundingMode.CEILING)) {
            return 0;
        }
        Failure.raise(step == 0 ? Operators.DIVISION_BY_ZERO : null);
        require(number < 0 || step > 0, ErrorCode.NUM, "A positive number cannot be rounded to a negative step.");
        return multiple(number, step, mode);
    }

    /** The sign of the step is ignored. A mode other than 0 rounds a negative number as if it were positive. */
    private static double unsigned(Call call, RoundingMode mode) {
        double number = call.number(0);
        double step = call.isOmitted(1) ? 1 : Math.abs(call.number(1));
        boolean mirrored = call.number(2) != 0 && number < 0;
        return step == 0 ? 0 : multiple(number, mirrored ? -step : step, mode);
    }

    private static double multiple(double number, double step, RoundingMode mode) {
        double multiple = round(number / step, 0, mode) * step;
        return round(multiple, MOST_DECIMALS, mode);
    }
}
