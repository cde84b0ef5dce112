package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;
import java.util.function.IntPredicate;

/** Applies operators with Excel's coercions. An error in an operand is the result, the left one first. */
public final class Operators {
    private static final Value DIVISION_BY_ZERO =
            ErrorCode.DIV_ZERO.because("A number is divided by zero or by an empty cell.");

    private Operators() {}

    /** Returns what {@code operator} makes of two values. */
    public static Value apply(Operator operator, Value left, Value right) {
        if (left instanceof Value.Fault) {
            return left;
        }
        return switch (operator) {
            case ADD -> arithmetic(left, right, (a, b) -> Value.of(add(a, b)));
            case SUBTRACT -> arithmetic(left, right, (a, b) -> Value.of(add(a, -b)));
            case MULTIPLY -> arithmetic(left, right, (a, b) -> Value.of(a * b));
            case DIVIDE -> arithmetic(left, right, (a, b) -> b == 0 ? DIVISION_BY_ZERO : Value.of(a / b));
            case POWER -> arithmetic(left, right, Operators::power);
            case JOIN -> join(left, right);
            case EQUAL -> comparison(left, right, order -> order == 0);
            case UNEQUAL -> comparison(left, right, order -> order != 0);
            case LESS -> comparison(left, right, order -> order < 0);
            case AT_MOST -> comparison(left, right, order -> order <= 0);
            case GREATER -> comparison(left, right, order -> order > 0);
            case AT_LEAST -> comparison(left, right, order -> order >= 0);
            case INTERSECT, SPAN -> throw new IllegalArgumentException(operator + " takes references, not values.");
        };
    }

    /** Fractions that cancel but for their last bits give 0, so that 0.1 + 0.2 - 0.3 does. */
    static double add(double a, double b) {
        double sum = a + b;
        return Math.abs(sum) < 1 && Math.abs(sum) <= 4 * Math.ulp(a) && Double.isFinite(a) ? 0 : sum;
    }

    private static Value power(double base, double exponent) {
        if (base == 0 && exponent <= 0) {
            return exponent == 0 ? ErrorCode.NUM.because("0^0 has no value.") : DIVISION_BY_ZERO;
        }
        return Value.of(Math.pow(base, exponent));
    }

    private static Value arithmetic(Value left, Value right, Arithmetic operation) {
        Value first = left.toNumber();
        if (!(first instanceof Value.Numeric a)) {
            return first;
        }
        Value second = right.toNumber();
        return second instanceof Value.Numeric b ? operation.apply(a.number(), b.number()) : second;
    }

    private static Value join(Value left, Value right) {
        if (right instanceof Value.Fault) {
            return right;
        }
        String joined = left.text() + right.text();
        return joined.length() <= Value.Text.MAX_LENGTH
                ? new Value.Text(joined)
                : ErrorCode.VALUE.because("Joined text may have " + Value.Text.MAX_LENGTH + " characters.");
    }

    private static Value comparison(Value left, Value right, IntPredicate holds) {
        return right instanceof Value.Fault
                ? right
                : new Value.Logical(holds.test(order(orEmpty(left, right), orEmpty(right, left))));
    }

    /** A blank is the empty value of the kind that it is compared with. */
    private static Value orEmpty(Value value, Value other) {
        if (!(value instanceof Value.Blank)) {
            return value;
        }
        if (other instanceof Value.Text) {
            return new Value.Text("");
        }
        return other instanceof Value.Logical ? new Value.Logical(false) : value.toNumber();
    }

    /** Numbers come before text, whose case is ignored, and text before FALSE and TRUE. */
    private static int order(Value left, Value right) {
        if (left instanceof Value.Numeric a && right instanceof Value.Numeric b) {
            return Numbers.compare(a.number(), b.number());
        }
        int byKind = Integer.compare(rank(left), rank(right));
        return byKind != 0 ? byKind : left.text().compareToIgnoreCase(right.text());
    }

    private static int rank(Value value) {
        return value instanceof Value.Numeric ? 0 : value instanceof Value.Text ? 1 : 2;
    }

    private interface Arithmetic {
        Value apply(double a, double b);
    }
}
