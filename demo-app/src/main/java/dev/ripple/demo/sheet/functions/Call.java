package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one call of a function. Each is evaluated only when it is asked for, so what is never asked for is no
 * dependency. An argument that is left out, or is past the last, is blank.
 *
 * <p>If a function asks for one {@link #value} and gets an array, it is called again for each element, and its result
 * is an array. So no function needs code for that.
 */
final class Call {
    static final Code OMITTED = (site, arrays) -> Value.BLANK;

    private final Code[] arguments;
    private final Site site;
    private final boolean arrays;
    private final @Nullable Operand[] evaluated;
    private int height = 1;
    private int width = 1;
    private int row;
    private int column;

    Call(Code[] arguments, Site site, boolean arrays) {
        this.arguments = arguments;
        this.site = site;
        this.arrays = arrays;
        evaluated = new Operand[arguments.length];
    }

    Operand apply(SheetFunction.Body body) {
        Operand result = body.apply(this);
        // A later element can reveal a larger array, as in a branch that the first did not take.
        for (long done = 1; done < (long) height * width; ) {
            done = (long) height * width;
            result = Matrix.of(height, width, (down, across) -> {
                row = down;
                column = across;
                return Operands.element(body.apply(this), down, across);
            });
        }
        return result;
    }

    Site site() {
        return site;
    }

    int count() {
        return arguments.length;
    }

    boolean isOmitted(int index) {
        return index >= arguments.length || arguments[index] == OMITTED;
    }

    /** Tells whether the call is part of an array formula, or of an argument that is taken as an array. */
    boolean inArray() {
        return arrays;
    }

    /** Returns an argument as one value. */
    Value value(int index) {
        if (index < arguments.length && arguments[index] instanceof References.Cell cell) {
            return cell.value(site);
        }
        Operand operand = operand(index);
        if (!(operand instanceof Table) || (!arrays && operand instanceof Area)) {
            return Operands.single(operand, site);
        }
        height = Math.max(height, Operands.height(operand));
        width = Math.max(width, Operands.width(operand));
        return Operands.element(operand, row, column);
    }

    /** Returns an argument with a reference left as it is. */
    Operand operand(int index) {
        return evaluate(index, arrays);
    }

    /** Returns an argument evaluated as in an array formula. */
    Operand array(int index) {
        return evaluate(index, true);
    }

    private Operand evaluate(int index, boolean asArray) {
        if (index >= arguments.length) {
            return Value.BLANK;
        }
        Operand operand = evaluated[index];
        if (operand == null) {
            evaluated[index] = operand = arguments[index].evaluate(site, asArray);
        }
        return operand;
    }
}
