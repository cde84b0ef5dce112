package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;

/** Applies operators with Excel's coercions. An error in an operand is the result, the left one first. */
final class Operators {
    static final Value.Fault DIVISION_BY_ZERO =
            ErrorCode.DIV_ZERO.because("A number is divided by zero or by an empty cell.");

    private Operators() {}

    /** Returns what {@code operator} makes of two values. */
    static Value apply(Operator operator, Value left, Value right, EvalContext context) {
        if (left instanceof Value.Fault) {
            return left;
        }
        return switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER -> arithmetic(operator, left, right, context);
            case JOIN ->
                right instanceof Value.Fault ? right : Coercion.bounded(Coercion.text(left) + Coercion.text(right));
            default ->
                right instanceof Value.Fault
                        ? right
                        : new Value.Logical(holds(operator, order(orEmpty(left, right), orEmpty(right, left))));
        };
    }

    /** Tells whether a comparison is true of two values that are in this order. */
    static boolean holds(Operator comparison, int order) {
        return switch (comparison) {
            case EQUAL -> order == 0;
            case UNEQUAL -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
            default -> throw new IllegalArgumentException(comparison + " is no comparison.");
        };
    }

    /** Fractions that cancel but for their last bits give 0, so that 0.1 + 0.2 - 0.3 does. */
    static double add(double a, double b) {
        double sum = a + b;
        return Math.abs(sum) < 1 && Math.abs(sum) <= 4 * Math.ulp(a) && Double.isFinite(a) ? 0 : sum;
    }

    static Value power(double base, double exponent) {
        if (base == 0 && exponent <= 0) {
            return exponent == 0 ? ErrorCode.NUM.because("0^0 has no value.") : DIVISION_BY_ZERO;
        }
        boolean oddRoot = base < 0 && Math.abs(1 / exponent) % 2 == 1;
        return Value.of(oddRoot ? -Math.pow(-base, exponent) : Math.pow(base, exponent));
    }

    private static Value arithmetic(Operator operator, Value left, Value right, EvalContext context) {
        Value first = Coercion.toNumber(left, context);
        Value second = Coercion.toNumber(right, context);
        if (!(first instanceof Value.Numeric a && second instanceof Value.Numeric b)) {
            return first instanceof Value.Fault ? first : second;
        }
        return switch (operator) {
            case ADD -> Value.of(add(a.number(), b.number()));
            case SUBTRACT -> Value.of(add(a.number(), -b.number()));
            case MULTIPLY -> Value.of(a.number() * b.number());
            case DIVIDE -> b.number() == 0 ? DIVISION_BY_ZERO : Value.of(a.number() / b.number());
            default -> power(a.number(), b.number());
        };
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

    /** Unlike lookups, operators take numbers that agree in 15 digits for equal. */
    private static int order(Value left, Value right) {
        return left instanceof Value.Numeric a && right instanceof Value.Numeric b
                ? Numbers.compare(a.number(), b.number())
                : Ordering.compare(left, right);
    }
}
