package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.logical;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Powers, logarithms, angles, divisors and factorials. */
final class Arithmetic {
    private static final double LARGEST_ANGLE = 1 << 27;
    private static final double LARGEST_QUOTIENT = 1.1259e12;

    private Arithmetic() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "ABS" -> unary(Math::abs);
            case "EXP" -> unary(Math::exp);
            case "SQRT" -> unary(Math::sqrt);
            case "LN" -> unary(Math::log);
            case "LOG10" -> unary(Math::log10);
            case "LOG" -> numeric(1, 2, call -> log(call.number(0), call.number(1, 10)));
            case "POWER" -> general(2, 2, call -> Operators.power(call.number(0), call.number(1)));
            case "MOD" -> binary(Arithmetic::mod);
            case "PI" -> numeric(0, 0, call -> Math.PI);
            case "RADIANS" -> unary(Math::toRadians);
            case "SIN" -> unary(angle -> Math.sin(checked(angle)));
            case "COS" -> unary(angle -> Math.cos(checked(angle)));
            case "TAN" -> unary(angle -> Math.tan(checked(angle)));
            case "ASINH" -> unary(Arithmetic::areaSine);
            case "TANH" -> unary(Math::tanh);
            case "COMBIN" -> binary(Arithmetic::combinations);
            case "ATAN2" -> binary(Arithmetic::angle);
            case "GCD" -> numeric(1, MANY, call -> wholeNumbers(call).reduce(0, Arithmetic::divisor));
            case "LCM" -> numeric(1, MANY, call -> wholeNumbers(call).reduce(1, Arithmetic::commonMultiple));
            case "ACOS" -> unary(Math::acos);
            case "ASIN" -> unary(Math::asin);
            case "ATAN" -> unary(Math::atan);
            case "SINH" -> unary(Math::sinh);
            case "COSH" -> unary(Math::cosh);
            case "ACOSH" -> unary(number -> Math.log(number + Math.sqrt(number - 1) * Math.sqrt(number + 1)));
            case "ATANH" -> unary(number -> (Math.log1p(number) - Math.log1p(-number)) / 2);
            case "DEGREES" -> unary(Math::toDegrees);
            case "SIGN" -> unary(Math::signum);
            case "SQRTPI" -> numeric(1, 1, call -> Math.sqrt(call.strictNumber(0) * Math.PI));
            case "FACT" -> unary(number -> factorial(number, 1));
            case "FACTDOUBLE" -> numeric(1, 1, call -> factorial(call.strictNumber(0), 2));
            case "QUOTIENT" -> numeric(2, 2, call -> quotient(call.strictNumber(0), call.strictNumber(1)));
            case "DELTA" ->
                numeric(1, 2, call -> call.strictNumber(0) == (call.isOmitted(1) ? 0 : call.strictNumber(1)) ? 1 : 0);
            case "ISEVEN", "ISODD" ->
                logical(1, 1, call -> (Math.abs(call.strictNumber(0)) % 2 < 1) == name.equals("ISEVEN"));
            default -> null;
        };
    }

    private static SheetFunction unary(DoubleUnaryOperator function) {
        return numeric(1, 1, call -> function.applyAsDouble(call.number(0)));
    }

    private static SheetFunction binary(DoubleBinaryOperator function) {
        return numeric(2, 2, call -> function.applyAsDouble(call.number(0), call.number(1)));
    }

    private static DoubleStream wholeNumbers(Call call) {
        return Arrays.stream(Aggregates.numbers(call, Aggregates.tables(call, 0, call.count())))
                .map(Arithmetic::whole);
    }

    private static double whole(double number) {
        require(number >= 0 && number < 0x1p53, ErrorCode.NUM, "Divisors and multiples are of numbers from 0 to 2^53.");
        return Math.floor(number);
    }

    private static double divisor(double one, double other) {
        return other == 0 ? one : divisor(other, one % other);
    }

    private static double commonMultiple(double one, double other) {
        return one == 0 ? 0 : whole(one / divisor(one, other) * other);
    }

    private static double log(double number, double base) {
        require(number > 0 && base > 0, ErrorCode.NUM, "Only positive numbers have logarithms.");
        Failure.raise(base == 1 ? Operators.DIVISION_BY_ZERO : null);
        return base == 10 ? Math.log10(number) : Math.log(number) / Math.log(base);
    }

    /** The result has the divisor's sign. */
    private static double mod(double number, double divisor) {
        Failure.raise(divisor == 0 ? Operators.DIVISION_BY_ZERO : null);
        require(Math.abs(number / divisor) < LARGEST_QUOTIENT, ErrorCode.NUM, "The quotient is too large for MOD.");
        double rest = number % divisor;
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
    }

    private static double quotient(double number, double divisor) {
        Failure.raise(divisor == 0 ? Operators.DIVISION_BY_ZERO : null);
        return Rounding.round(number / divisor, 0, RoundingMode.DOWN);
    }

    private static double factorial(double number, int step) {
        require(number >= 0, ErrorCode.NUM, "A negative number has no factorial.");
        double product = 1;
        for (int factor = (int) number; factor > 1 && Double.isFinite(product); factor -= step) {
            product *= factor;
        }
        return product;
    }

    private static double checked(double angle) {
        require(Math.abs(angle) < LARGEST_ANGLE, ErrorCode.NUM, "The angle is too large.");
        return angle;
    }

    private static double areaSine(double number) {
        double size = Math.abs(number);
        // Near zero the logarithm of a sum would have few digits left.
        return Math.copySign(Math.log1p(size + size * (size / (1 + Math.hypot(size, 1)))), number);
    }

    private static double combinations(double things, double chosen) {
        double all = Math.floor(things);
        double fewer = Math.min(Math.floor(chosen), all - Math.floor(chosen));
        require(fewer >= 0, ErrorCode.NUM, "So many cannot be chosen.");
        double ways = 1;
        // Each step at least doubles the count, so it soon ends or overflows.
        for (int step = 1; step <= fewer && Double.isFinite(ways); step++) {
            ways = Math.rint(ways / step * (all - fewer + step));
        }
        return ways;
    }

    private static double angle(double x, double y) {
        require(x != 0 || y != 0, ErrorCode.DIV_ZERO, "The origin has no angle.");
        return Math.atan2(y, x);
    }
}
