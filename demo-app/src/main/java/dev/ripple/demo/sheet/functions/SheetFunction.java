package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A function that formulas can call.
 *
 * @param step is 2 if the arguments past the fewest come in pairs, else 1
 * @param callsLambdas says that its last argument is a function
 */
record SheetFunction(int fewestArguments, int mostArguments, int step, boolean callsLambdas, Body body) {
    /** The most arguments of any function, as in Excel. */
    static final int MANY = 255;

    /** What a function computes. It evaluates the arguments that it needs, and has no other effect. */
    @FunctionalInterface
    interface Body {
        /** Returns the result. An error may be returned, or thrown as a {@link Failure}. */
        Operand apply(Call call);
    }

    static SheetFunction general(int fewest, int most, Body body) {
        return new SheetFunction(fewest, most, 1, false, body);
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
        return new SheetFunction(fewestArguments, mostArguments, 2, callsLambdas, body);
    }

    SheetFunction withLambda() {
        return new SheetFunction(fewestArguments, mostArguments, step, true, body);
    }

    /** Returns this function as a value, for as many arguments as it needs and up to two more. */
    Lambda asLambda() {
        List<String> names = IntStream.range(0, Math.min(mostArguments, fewestArguments + 2 * (2 - step)))
                .mapToObj(String::valueOf)
                .toList();
        Code code = (context, scope) -> {
            Code[] arguments = names.stream()
                    .map(scope::find)
                    .filter(operand -> !Lambda.isOmitted(operand))
                    .map(Compiler::constant)
                    .toArray(Code[]::new);
            return new Call(arguments, 0, context, scope).apply(body);
        };
        return new Lambda(names, fewestArguments, code, 4, null);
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
