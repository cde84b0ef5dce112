package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function as a value.
 *
 * @param parameters are in capitals, and the first {@code required} of them need an argument
 * @param levels is how much Java stack the body takes, as {@link EvalContext#deeply} counts it
 * @param closure are the names that were given where the function was written
 */
record Lambda(List<String> parameters, int required, Code body, int levels, Scope.@Nullable Local closure)
        implements Operand {
    /** What a parameter stands for if its argument is left out. It is a blank, which ISOMITTED knows by its identity. */
    static final Value OMITTED = new Value.Blank();

    /** What a function gives where a value is needed. */
    static final Value.Fault NO_VALUE =
            ErrorCode.CALC.because("A LAMBDA is not called. Put its arguments in brackets after it.");

    @SuppressWarnings("ReferenceEquality") // Any other blank is an argument that was given.
    static boolean isOmitted(Operand argument) {
        return argument == OMITTED;
    }

    /** Returns the error for a call with so many arguments, or null if they suit. */
    Value.@Nullable Fault objectionTo(int count) {
        return count >= required && count <= parameters.size()
                ? null
                : ErrorCode.VALUE.because(
                        "The LAMBDA has " + parameters.size() + " parameters, and is given " + count + ".");
    }

    Operand run(List<Operand> arguments, EvalContext context, LambdaCalls calls) {
        Scope.Local locals = closure;
        for (int index = 0; index < parameters.size(); index++) {
            locals = new Scope.Local(
                    parameters.get(index), index < arguments.size() ? arguments.get(index) : OMITTED, locals);
        }
        var scope = new Scope(true, locals, calls);
        return context.deeply(levels, () -> body.evaluate(context, scope));
    }

    @Override
    public String toString() {
        return "LAMBDA";
    }
}
