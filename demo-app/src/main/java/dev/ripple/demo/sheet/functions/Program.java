package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled formula. It never changes, and runs in any cell and on any thread. */
public final class Program {
    private final Formula formula;
    private final Code code;
    private final @Nullable String obstacle;
    private final NumberFormat impliedFormat;
    private boolean subtotals;
    private boolean usesNames;
    private boolean findsItsInputs;

    private Program(Formula formula) {
        this.formula = formula;
        var compiler = new Compiler();
        Code whole = compiler.compile(formula.expr());
        obstacle = compiler.obstacle();
        // IFERROR must not hide that a part could not be evaluated.
        code = obstacle == null ? whole : Compiler.constant(ErrorCode.NAME.because(obstacle));
        impliedFormat = ImpliedFormats.of(formula.expr());
        formula.expr().forEach(this::note);
    }

    private void note(Expr expr) {
        usesNames |= expr instanceof Expr.Name;
        findsItsInputs |= expr instanceof Expr.Foreign foreign && !foreign.external();
        findsItsInputs |=
                expr instanceof Expr.Chain chain && chain.steps().get(0).operator() == Operator.SPAN;
        if (expr instanceof Expr.Call call) {
            subtotals |= call.function().equals("SUBTOTAL") || call.function().equals("AGGREGATE");
            findsItsInputs |= Set.of("INDIRECT", "OFFSET", "ANCHORARRAY", "GETPIVOTDATA", "TABLE")
                    .contains(call.function());
        }
    }

    /**
     * Compiles a formula.
     *
     * @throws FormulaException if it gives a function too few or too many arguments
     */
    public static Program compile(Formula formula) {
        return new Program(formula);
    }

    /** Returns the formula. */
    public Formula formula() {
        return formula;
    }

    /** Evaluates the formula in a cell, as an array formula if asked. A blank result counts as 0. */
    public Value run(EvalContext context, boolean asArray) {
        try {
            Value result = asArray ? Operands.element(code.evaluate(context, true), 0, 0) : code.value(context);
            return result instanceof Value.Blank ? result.toNumber() : result;
        } catch (LimitException limit) {
            return LimitException.RESULT;
        }
    }

    /** Returns why the formula cannot be evaluated, if it cannot. Its value is then an error that says so. */
    public Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** Returns the format for the result in a cell that has none, such as a date's for TODAY. */
    public NumberFormat impliedFormat() {
        return impliedFormat;
    }

    /** Tells whether the formula calls SUBTOTAL or AGGREGATE, so that other such formulas pass over its cell. */
    public boolean isSubtotal() {
        return subtotals;
    }

    /** Tells whether the formula has a defined name in it. */
    public boolean usesNames() {
        return usesNames;
    }

    /** Tells whether the formula may read cells that it does not spell out. */
    public boolean findsItsInputs() {
        return findsItsInputs;
    }

    boolean isReference() {
        return formula.expr() instanceof Expr.Reference;
    }

    Code code() {
        return code;
    }
}
