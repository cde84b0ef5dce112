package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a part of a formula is evaluated in, besides its cell.
 *
 * @param arrays says that operators and functions take a range element by element, not by the cell beside the formula
 * @param locals are the names that LET and LAMBDA have given, the innermost first
 * @param calls are the calls of LAMBDAs that are under way, if the formula can make any
 */
record Scope(
        boolean arrays, @Nullable Local locals, @Nullable LambdaCalls calls) {
    static final Scope SINGLE = new Scope(false, null, null);
    static final Scope ARRAYS = new Scope(true, null, null);

    /** A name in capitals, and what it stands for. */
    record Local(String name, Operand value, @Nullable Local outer) {}

    Scope withArrays() {
        return arrays ? this : locals == null && calls == null ? ARRAYS : new Scope(true, locals, calls);
    }

    Scope with(String name, Operand value) {
        return new Scope(arrays, new Local(name, value, locals), calls);
    }

    /** Returns what a name stands for, which the parser has found to be given. */
    Operand find(String name) {
        Local local = Objects.requireNonNull(locals);
        while (!local.name.equals(name)) {
            local = Objects.requireNonNull(local.outer);
        }
        return local.value;
    }

    Operand call(Lambda lambda, List<Operand> arguments, EvalContext context) {
        return Objects.requireNonNull(calls).call(lambda, arguments, context);
    }

    /** Returns a number that tells the calls of LAMBDAs apart, so that each draws other random numbers. */
    long draw() {
        return calls == null ? 0 : calls.path();
    }
}
