package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** A function that formulas can call, with the least and the most arguments that it takes. */
public record SheetFunction(int fewestArguments, int mostArguments, Body body) {
    /** What a function computes. It evaluates the arguments that it needs, and has no other effect. */
    @FunctionalInterface
    public interface Body {
        /** Returns the result, which is a {@link Value.Fault} if there is none. */
        Value apply(List<Operand> arguments);
    }
}
