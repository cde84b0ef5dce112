package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** A compiled part of a formula. It has no state, so all cells with the same formula share it. */
interface Code {
    /**
     * Evaluates the part, and leaves a reference as it is.
     */
    Operand evaluate(EvalContext context, Scope scope);

    /** Evaluates the part where one value is needed. */
    default Value value(EvalContext context) {
        return Operands.single(evaluate(context, Scope.SINGLE), context);
    }
}
