package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A function that formulas can call.
 *
 * @param step is 2 if the arguments past the fewest come in pairs, else 1
 */
record SheetFunction(int fewestArguments, int mostArguments, int step, Body body) {
    /** The most arguments of any function, as in Excel. */
    static final int MANY = 255;

    /** What a function computes. It evaluates the arguments that it needs, and has no other effect. */
    @FunctionalInterface
    interface Body {
        /** Returns the result. An error may be returned, or thrown as a {@link Failure}. */
        Operand apply(Call call);
    }

    static SheetFunction general(int fewest, int most, Body body) {
        return new SheetFunction(fewest, most, 1, body);
    }

    static SheetFunction numeric(int fewest, int most, ToDoubleFunction<Call> body) {
        return general(fewest, most, call -> Value.of(body.applyAsDouble(call)));
    }

    static SheetFunction textual(int fewest, int most, Function<Call, String> body) {
        return general(fewest, most, call -> Coercion.bounded(body.apply(call)));
    }

    static SheetFunction logical(int fewest, int most, Predicate<Call> body) {
        return general(fewest, most, call -> new Value.Logical(body.test(call)));
    }

    SheetFunction inPairs() {
        return new SheetFunction(fewestArguments, mostArguments, 2, body);
    }

    /** Returns what is wrong with this many arguments, as the end of a sentence about the function, or null. */
    @Nullable String objectionTo(int count) {
        if (count >= fewestArguments && count <= mostArguments) {
            return (count - fewestArguments) % step == 0
                    ? null
                    : "takes its conditions in pairs, and one is incomplete";
        }
        boolean few = count < fewestArguments;
        int limit = few ? fewestArguments : mostArguments;
        String bound = fewestArguments == mostArguments ? "" : few ? "at least " : "at most ";
        return "takes " + bound + limit + (limit == 1 ? " argument" : " arguments") + ", not " + count;
    }
}
