package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** A parsed formula, or a part of one. Positions count characters from the formula's equals sign, which is at 0. */
public sealed interface Expr {
    /** A value that is written out. An argument that is left out is a blank. */
    record Literal(Value value) implements Expr {}

    /** A cell or a range, written from {@code start} up to {@code end}. */
    record Ref(Range range, int start, int end) implements Expr {}

    /** A word that is no cell, function or truth value. */
    record Name(String name) implements Expr {}

    /** A function, named in capitals at {@code start}, with its arguments. */
    record Call(String function, List<Expr> arguments, int start) implements Expr {}

    /**
     * Operands that are combined from left to right. A long sum is thus a list, not a deep tree. A minus sign is a
     * product with -1, and a percent sign a division by 100.
     */
    record Chain(Expr first, List<Step> steps) implements Expr {}

    /** What a chain does next with its result so far. */
    record Step(Operator operator, Expr operand) {}
}
