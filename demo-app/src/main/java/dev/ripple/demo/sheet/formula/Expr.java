package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A parsed formula, or a part of one. Positions count characters from the formula's equals sign, which is at 0. */
public sealed interface Expr {
    /** A value that is written out. */
    record Literal(Value value) implements Expr {}

    /** An argument that is left out, as in {@code IF(A1,,2)}. */
    record Omitted() implements Expr {}

    /** Values that are written out in rows of one length, as in <code>{1,2;3,4}</code>. */
    record Array(List<List<Value>> rows) implements Expr {}

    /** A cell or a range. */
    record Reference(Ref ref) implements Expr {}

    /** A word that is no cell, function or truth value, perhaps after a sheet's name. */
    record Name(@Nullable String sheet, String name) implements Expr {}

    /** A name that LET or LAMBDA gives, there or where it is used. An optional parameter is written in square brackets. */
    record Local(String name, boolean optional) implements Expr {}

    /** A reference into another file. It can be kept, but not evaluated. */
    record Foreign(String text) implements Expr {}

    /** A part of a table, as in {@code Sales[Total]}. */
    record TablePart(TableRef ref) implements Expr {}

    /**
     * A function, named at {@code start}, with its arguments. The name is in capitals, without a file's prefix. The
     * operators {@code @} and {@code #} are calls of {@link #SINGLE} and {@link #SPILL}, as in a file.
     *
     * @param local says that a LET or a LAMBDA around the call gives this name too
     */
    record Call(String function, List<Expr> arguments, int start, boolean local) implements Expr {
        /** The function that {@code @A1:A9} calls. */
        public static final String SINGLE = "SINGLE";
        /** The function that {@code A1#} calls. */
        public static final String SPILL = "ANCHORARRAY";
    }

    /** An argument with a plus sign before it, which lets functions such as EDATE take a range cell by cell. */
    record Plus(Expr operand) implements Expr {}

    /** A call of the function that another call gives, as in {@code LAMBDA(x,x+1)(2)}. */
    record Apply(Expr function, List<Expr> arguments) implements Expr {}

    /** References in brackets with commas between, as in {@code LARGE((A1:A9,C1:C9),2)}. */
    record Union(List<Expr> parts) implements Expr {}

    /**
     * Operands that are combined from left to right. A long sum is thus a list, not a deep tree. A minus sign is a
     * product with -1, and a percent sign a division by 100.
     */
    record Chain(Expr first, List<Step> steps) implements Expr {}

    /** What a chain does next with its result so far. */
    record Step(Operator operator, Expr operand) {}

    /** Gives {@code visitor} this part and then every part inside it, from left to right. */
    default void forEach(Consumer<Expr> visitor) {
        visitor.accept(this);
        if (this instanceof Call call) {
            call.arguments().forEach(argument -> argument.forEach(visitor));
        } else if (this instanceof Plus plus) {
            plus.operand().forEach(visitor);
        } else if (this instanceof Apply apply) {
            apply.function().forEach(visitor);
            apply.arguments().forEach(argument -> argument.forEach(visitor));
        } else if (this instanceof Union union) {
            union.parts().forEach(part -> part.forEach(visitor));
        } else if (this instanceof Chain chain) {
            chain.first().forEach(visitor);
            chain.steps().forEach(step -> step.operand().forEach(visitor));
        }
    }
}
