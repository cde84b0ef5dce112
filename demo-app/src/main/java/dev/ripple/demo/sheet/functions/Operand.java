package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;

/** A part of a formula, evaluated only when asked. What is never asked for is no dependency. */
@FunctionalInterface
public interface Operand {
    /** Evaluates the part. */
    Value value();
}
