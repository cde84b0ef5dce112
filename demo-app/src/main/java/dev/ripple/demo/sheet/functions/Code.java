package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** A compiled part of a formula. It has no state, so all cells with the same formula share it. */
interface Code {
    /**
     * Evaluates the part, and leaves a reference as it is.
     *
     * @param arrays says that operators and functions take ranges element by element, as in an array formula
     */
    Operand evaluate(EvalContext context, boolean arrays);

    /** Evaluates the part where one value is needed. */
    default Value value(EvalContext context) {
        return Operands.single(evaluate(context, false), context);
    }
}
