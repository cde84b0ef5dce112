package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;

/** A function that formulas can call, with the least and the most arguments that it takes. */
record SheetFunction(int fewestArguments, int mostArguments, Body body) {
    /** What a function computes. It evaluates the arguments that it needs, and has no other effect. */
    @FunctionalInterface
    interface Body {
        /** Returns the result, which is a {@link Value.Fault} if there is none. */
        Operand apply(Call call);
    }
}
