package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a parsed formula into code. */
final class Compiler {
    /** A call takes about twice as much Java stack as a run of operators does. */
    private static final int LEVELS_PER_CALL = 2;

    private int deepest;
    private @Nullable String obstacle;

    /** Returns why the compiled formula cannot be evaluated, or null if it can. */
    @Nullable String obstacle() {
        return obstacle;
    }

    /** Compiles a whole formula. One that nests says so when it runs, or a long chain of them could overflow the stack. */
    Code compile(Expr expr) {
        Code whole = compile(expr, 0);
        int extra = deepest - 1;
        return extra <= 0 ? whole : (context, arrays) -> context.deeply(extra, () -> whole.evaluate(context, arrays));
    }

    private Code compile(Expr expr, int level) {
        deepest = Math.max(deepest, level);
        if (expr instanceof Expr.Literal literal) {
            return constant(literal.value());
        }
        if (expr instanceof Expr.Omitted) {
            return Call.OMITTED;
        }
        if (expr instanceof Expr.Array array) {
            List<List<Value>> rows = array.rows();
            return constant(Matrix.of(
                    rows.size(),
                    rows.get(0).size(),
                    (row, column) -> rows.get(row).get(column)));
        }
        if (expr instanceof Expr.Reference reference) {
            return References.of(reference.ref());
        }
        if (expr instanceof Expr.Name name) {
            return (context, arrays) -> named(name, context);
        }
        if (expr instanceof Expr.Foreign foreign) {
            return refuse(foreign.text() + " refers to " + (foreign.external() ? "another file" : "a table")
                    + ", which this spreadsheet cannot read.");
        }

        if (expr instanceof Expr.Union union) {
            Code[] parts = compileAll(union.parts(), level + 1);
            return (context, arrays) -> References.union(parts, context, arrays);
        }
        return expr instanceof Expr.Call call
                ? call(call, level + LEVELS_PER_CALL)
                : chain((Expr.Chain) expr, level + 1);
    }

    private Code[] compileAll(List<Expr> exprs, int level) {
        var codes = new Code[exprs.size()];
        for (int index = 0; index < codes.length; index++) {
            codes[index] = compile(exprs.get(index), level);
        }
        return codes;
    }

    private Code chain(Expr.Chain chain, int level) {
        Code first = compile(chain.first(), level);
        var operators = new Operator[chain.steps().size()];
        var operands = new Code[operators.length];
        for (int step = 0; step < operators.length; step++) {
            operators[step] = chain.steps().get(step).operator();
            operands[step] = compile(chain.steps().get(step).operand(), level);
        }
        return new OperatorChain(first, operators, operands);
    }

    private Code call(Expr.Call call, int level) {
        SheetFunction function = Functions.named(call.function()).orElse(null);
        if (function == null) {
            return refuse("This spreadsheet has no function " + call.function() + ".");
        }
        String objection = function.objectionTo(call.arguments().size());
        if (objection != null) {
            throw new FormulaException(call.start(), call.function() + " " + objection);
        }
        Code[] arguments = compileAll(call.arguments(), level);
        return (context, arrays) -> new Call(arguments, call.start(), context, arrays).apply(function.body());
    }

    /** Excel evaluates a name's formula as an array formula. As a signal, a name that uses itself is a cycle. */
    private static Operand named(Expr.Name name, EvalContext context) {
        Program program = context.name(name.sheet(), name.name());
        if (program == null) {
            return ErrorCode.NAME.because(
                    "'" + name.name() + "' is not a cell or a defined name. Text needs quotation marks.");
        }
        Code code = program.code();
        return program.isReference()
                ? code.evaluate(context, true)
                : context.apart(code, () -> code.evaluate(context, true));
    }

    private Code refuse(String reason) {
        obstacle = obstacle == null ? reason : obstacle;
        return constant(ErrorCode.NAME.because(reason));
    }

    static Code constant(Operand operand) {
        return (context, arrays) -> operand;
    }
}
