package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.logical;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;
import static dev.ripple.demo.sheet.functions.SheetFunction.textual;

import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Functions that choose and test. A branch that is not taken is not evaluated, so it is no dependency. */
final class Logic {
    private static final Value NO_CASE = ErrorCode.NOT_AVAILABLE.because("None of the cases applies.");

    private Logic() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "IF" -> general(2, 3, Logic::branch);
            case "IFS" -> general(2, MANY, Logic::firstTrue).inPairs();
            case "SWITCH" -> general(3, MANY, Logic::firstEqual);
            case "CHOOSE" -> general(2, MANY, Logic::choose);
            case "IFERROR" -> general(2, 2, call -> unless(call, Value.Fault.class::isInstance));
            case "IFNA" -> general(2, 2, call -> unless(call, Logic::isNotAvailable));
            case "AND" -> logical(1, MANY, call -> tally(call)[0] == 0);
            case "OR" -> logical(1, MANY, call -> tally(call)[1] > 0);
            case "XOR" -> logical(1, MANY, call -> tally(call)[1] % 2 == 1);
            case "NOT" -> logical(1, 1, call -> !call.truth(0));
            case "TRUE" -> logical(0, 0, call -> true);
            case "FALSE" -> logical(0, 0, call -> false);
            case "NA" -> general(0, 0, call -> ErrorCode.NOT_AVAILABLE.because(""));
            case "ISBLANK" -> is(Value.Blank.class::isInstance);
            case "ISNUMBER" -> is(Value.Numeric.class::isInstance);
            case "ISTEXT" -> is(Value.Text.class::isInstance);
            case "ISNONTEXT" -> is(value -> !(value instanceof Value.Text));
            case "ISLOGICAL" -> is(Value.Logical.class::isInstance);
            case "ISERROR" -> is(Value.Fault.class::isInstance);
            case "ISNA" -> is(Logic::isNotAvailable);
            case "ISERR" -> is(value -> value instanceof Value.Fault && !isNotAvailable(value));
            case "ERROR.TYPE" -> numeric(1, 1, Logic::errorType);
            case "TYPE" -> numeric(1, 1, Logic::type);
            case "N" ->
                numeric(
                        1,
                        1,
                        call -> corner(call) instanceof Value.Text ? 0 : Coercion.number(corner(call), call.context()));
            case "T" ->
                textual(1, 1, call -> Failure.unlessError(corner(call)) instanceof Value.Text text ? text.text() : "");
            default -> null;
        };
    }

    private static Operand branch(Call call) {
        int branch = call.truth(0) ? 1 : 2;
        return branch < call.count() ? call.pass(branch) : new Value.Logical(false);
    }

    private static Operand firstTrue(Call call) {
        for (int index = 0; index < call.count(); index += 2) {
            if (call.truth(index)) {
                return call.pass(index + 1);
            }
        }
        return NO_CASE;
    }

    private static Operand firstEqual(Call call) {
        Value key = Failure.unlessError(call.value(0));
        for (int index = 1; index + 1 < call.count(); index += 2) {
            if (Coercion.truth(Operators.apply(Operator.EQUAL, key, call.value(index), call.context()))) {
                return call.pass(index + 1);
            }
        }
        return call.count() % 2 == 0 ? call.pass(call.count() - 1) : NO_CASE;
    }

    private static Operand choose(Call call) {
        int choice = call.integer(0);
        require(choice >= 1 && choice < call.count(), ErrorCode.VALUE, "CHOOSE has no choice with that number.");
        return call.pass(choice);
    }

    private static Value unless(Call call, Predicate<Value> caught) {
        Value value = call.value(0);
        return caught.test(value) ? call.value(1) : value;
    }

    /** Returns how many values are false and how many true. Text is passed over, unless it is a written-out truth. */
    private static long[] tally(Call call) {
        long[] counts = new long[2];
        for (int index = 0; index < call.count(); index++) {
            for (Operand part : Operands.parts(call.operand(index))) {
                if (part instanceof Table table) {
                    table.forEach((row, column, value) -> {
                        if (!(value instanceof Value.Text)) {
                            counts[Coercion.truth(value) ? 1 : 0]++;
                        }
                    });
                } else if (!(part instanceof Value.Text text) || Coercion.spellsTruth(text)) {
                    counts[Coercion.truth((Value) part) ? 1 : 0]++;
                }
            }
        }
        require(counts[0] + counts[1] > 0, ErrorCode.VALUE, "There is nothing here that is true or false.");
        return counts;
    }

    private static SheetFunction is(Predicate<Value> test) {
        return logical(1, 1, call -> test.test(call.value(0)));
    }

    private static boolean isNotAvailable(Value value) {
        return value instanceof Value.Fault fault && fault.code() == ErrorCode.NOT_AVAILABLE;
    }

    private static double errorType(Call call) {
        if (!(call.value(0) instanceof Value.Fault fault)) {
            throw new Failure(ErrorCode.NOT_AVAILABLE, "The value is no error.");
        }
        return fault.code().number();
    }

    private static double type(Call call) {
        Operand operand = call.operand(0);
        if (operand instanceof Lambda) {
            return 128;
        }
        if (operand instanceof Matrix
                || (call.inArray()
                        && operand instanceof Area area
                        && !area.range().isCell())) {
            return 64;
        }
        return switch (Ordering.kind(call.value(0))) {
            case Ordering.TEXTS -> 2;
            case Ordering.TRUTHS -> 4;
            case Ordering.ERRORS -> 16;
            default -> 1;
        };
    }

    /** N and T take a range's first cell, not the one beside the formula. */
    private static Value corner(Call call) {
        return call.operand(0) instanceof Area area ? area.get(0, 0) : call.value(0);
    }
}
