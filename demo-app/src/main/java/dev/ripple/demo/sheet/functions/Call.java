package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one call of a function. Each is evaluated only when it is asked for, so what is never asked for is no
 * dependency. An argument that is left out, or is past the last, is blank.
 *
 * <p>If a function asks for one {@link #value} and gets an array, it is called again for each element, and its result
 * is an array. So no function needs code for that.
 */
final class Call {
    static final Code OMITTED = (context, scope) -> Value.BLANK;

    /** An argument with a plus sign before it. */
    record Signed(Code argument) implements Code {
        @Override
        public Operand evaluate(EvalContext context, Scope scope) {
            return argument.evaluate(context, scope);
        }
    }

    private final Code[] arguments;
    private final int position;
    private final EvalContext context;
    private final Scope scope;
    private final @Nullable Operand[] evaluated;
    private int held;
    private @Nullable ArrayBroadcast broadcast;

    Call(Code[] arguments, int position, EvalContext context, Scope scope) {
        this.arguments = arguments;
        this.position = position;
        this.context = context;
        this.scope = scope;
        evaluated = new Operand[arguments.length];
    }

    Operand apply(SheetFunction.Body body) {
        Operand result = attempt(body);
        return broadcast == null ? result : broadcast.repeat(() -> attempt(body));
    }

    private Operand attempt(SheetFunction.Body body) {
        try {
            return body.apply(this);
        } catch (Failure failure) {
            return failure.fault();
        }
    }

    EvalContext context() {
        return context;
    }

    int count() {
        return arguments.length;
    }

    boolean isOmitted(int index) {
        return index >= arguments.length || arguments[index] == OMITTED;
    }

    /** Tells whether the call is part of an array formula, or of an argument that is taken as an array. */
    boolean inArray() {
        return scope.arrays();
    }

    /** Tells whether the function is being called for each element of an array. */
    boolean isBroadcast() {
        return broadcast != null;
    }

    /** Returns an argument as one value, which may be an error. */
    Value value(int index) {
        if (index < arguments.length && arguments[index] instanceof References.Cell cell) {
            return cell.value(context);
        }
        Operand operand = operand(index);
        return scope.arrays() || operand instanceof Matrix ? element(index) : Operands.single(operand, context);
    }

    double number(int index) {
        return Coercion.number(value(index), context);
    }

    /** The default is for a call that ends before this argument. One that is left empty is 0. */
    double number(int index, double byDefault) {
        return index < count() ? number(index) : byDefault;
    }

    /** Drops the fraction, and stops at the ends of {@code int}. */
    int integer(int index) {
        return (int) number(index);
    }

    /** The default is also for an argument that is left empty. */
    int option(int index, int byDefault) {
        return isOmitted(index) ? byDefault : integer(index);
    }

    /** The functions that came from Excel's Analysis ToolPak take no truth value and no range for a number. */
    double strictNumber(int index) {
        require(!isOmitted(index), ErrorCode.NOT_AVAILABLE, "An argument is missing.");
        boolean range = !(scope.arrays() && arguments[index] instanceof Signed)
                && operand(index) instanceof Area area
                && !area.range().isCell();
        require(
                !range,
                ErrorCode.VALUE,
                "This function takes no range here. Put + before it to take each of its cells.");
        require(!(value(index) instanceof Value.Logical), ErrorCode.VALUE, "A number is needed here.");
        return number(index);
    }

    String text(int index) {
        return Coercion.text(value(index));
    }

    boolean truth(int index) {
        return Coercion.truth(value(index));
    }

    /** Returns an argument with a reference left as it is. */
    Operand operand(int index) {
        return evaluate(index, scope);
    }

    /** Returns an argument evaluated as in an array formula. */
    Operand array(int index) {
        return evaluate(index, scope.withArrays());
    }

    /** As {@link #operand}, but an array of references, as OFFSET can give, is taken one at a time. */
    Operand reference(int index) {
        Operand operand = operand(index);
        return operand instanceof Matrix matrix && matrix.holdsReferences()
                ? broadcast().reference(index, matrix)
                : operand;
    }

    /** Returns an argument as an array. A single value, even an error, is an array of one. */
    Matrix matrix(int index) {
        Operand operand = array(index);
        return operand instanceof Value value ? Matrix.holding(value) : Operands.matrix(operand);
    }

    /** Returns what calls an argument that is a function of so many parameters. */
    Function<List<Operand>, Operand> function(int index, int parameters) {
        if (!(Failure.unlessError(array(index)) instanceof Lambda lambda)) {
            throw new Failure(ErrorCode.VALUE, "Argument " + (index + 1) + " must be a LAMBDA.");
        }
        Failure.raise(lambda.objectionTo(parameters));
        return given -> scope.call(lambda, given, context);
    }

    Area area(int index) {
        if (Failure.unlessError(reference(index)) instanceof Area area) {
            return area;
        }
        throw new Failure(ErrorCode.VALUE, "Argument " + (index + 1) + " must be a range of cells.");
    }

    /** Returns an argument that becomes the result, as a branch of IF does. In an array a blank becomes 0. */
    Operand pass(int index) {
        if (broadcast == null) {
            return operand(index);
        }
        Value value = element(index);
        return value instanceof Value.Blank ? value.toNumber() : value;
    }

    /** Works something out once for all elements of an array. Equal keys must stand for results of one type. */
    <T> T once(Object key, Supplier<T> work) {
        return broadcast == null ? work.get() : broadcast.once(key, work);
    }

    /** Counts steps towards the limit on the work for all elements of an array. */
    void spend(long steps) {
        if (broadcast != null) {
            broadcast.spend(steps);
        }
    }

    /** Returns a number from 0 up to 1 that is another for each call in the formula, and for each element. */
    double random() {
        return context.random(
                scope.draw() + ((long) position << Integer.SIZE | (broadcast == null ? 0 : broadcast.place())));
    }

    private Value element(int index) {
        Operand operand = operand(index);
        boolean many = operand instanceof Table table && (table.height() > 1 || table.width() > 1);
        Value value = many ? broadcast().value(index, (Table) operand) : Operands.element(operand, 0, 0);
        if (value instanceof Value.Text text) {
            spend(text.text().length());
        }
        return value;
    }

    private ArrayBroadcast broadcast() {
        if (broadcast == null) {
            broadcast = new ArrayBroadcast(arguments.length);
        }
        return broadcast;
    }

    private Operand evaluate(int index, Scope within) {
        if (index >= arguments.length) {
            return Value.BLANK;
        }
        Operand operand = evaluated[index];
        if (operand == null) {
            operand = arguments[index].evaluate(context, within);
            held += operand instanceof Matrix matrix ? matrix.storedValues() : 0;
            LimitException.refuseIf(held > 2 * Matrix.MOST_VALUES);
            evaluated[index] = operand;
        }
        return operand;
    }
}
