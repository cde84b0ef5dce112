package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.formula.Parser;
import dev.ripple.demo.sheet.functions.Functions;
import dev.ripple.demo.sheet.functions.Operand;
import dev.ripple.demo.sheet.functions.Operators;
import dev.ripple.demo.sheet.functions.SheetFunction;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.ArrayList;

/** Turns one cell's parsed formula into operands that read their cells' signals directly. */
final class Compiler {
    /**
     * Ripple bounds the Java stack by counting nested computeds, not their frames. So a part this deep in a formula
     * becomes a computed of its own, and a long chain of deep formulas cannot overflow the stack.
     */
    private static final int LEVELS_PER_SIGNAL = 4;

    private final Var<CellIndex> index;
    private final Address home;

    Compiler(Var<CellIndex> index, Address home) {
        this.index = index;
        this.home = home;
    }

    /** Throws a {@link FormulaException} if the formula is malformed, or gives a function too few or many arguments. */
    Operand compile(String formula) {
        return compile(Parser.parse(formula), 0);
    }

    private Operand compile(Expr expr, int level) {
        if (expr instanceof Expr.Literal literal) {
            return constant(literal.value());
        }
        if (expr instanceof Expr.Ref ref) {
            return ref.range().isCell() ? index.peek().findOrCreate(ref.range().first()) : new Area(ref.range(), index);
        }
        if (expr instanceof Expr.Name name) {
            return constant(ErrorCode.NAME.because("'" + name.name() + "' is not a cell. Text needs quotation marks."));
        }
        if (level == LEVELS_PER_SIGNAL) {
            Signal<Value> part = Signal.computed(compile(expr, 0)::value).named(home.toString());
            return () -> Cycles.read(part);
        }
        return expr instanceof Expr.Call call ? call(call, level + 1) : chain((Expr.Chain) expr, level + 1);
    }

    private Operand chain(Expr.Chain chain, int level) {
        Operand first = compile(chain.first(), level);
        var operators = new Operator[chain.steps().size()];
        var operands = new Operand[operators.length];
        for (int step = 0; step < operators.length; step++) {
            operators[step] = chain.steps().get(step).operator();
            operands[step] = compile(chain.steps().get(step).operand(), level);
        }
        return () -> {
            Value result = first.value();
            for (int step = 0; step < operators.length; step++) {
                result = Operators.apply(operators[step], result, operands[step].value());
            }
            return result;
        };
    }

    private Operand call(Expr.Call call, int level) {
        SheetFunction function = Functions.named(call.function()).orElse(null);
        if (function == null) {
            return constant(ErrorCode.NAME.because("This spreadsheet has no function " + call.function() + "."));
        }
        int count = call.arguments().size();
        if (count < function.fewestArguments() || count > function.mostArguments()) {
            throw new FormulaException(
                    call.start(),
                    call.function() + " takes " + function.fewestArguments() + " to " + function.mostArguments()
                            + " arguments, not " + count);
        }
        var arguments = new ArrayList<Operand>(count);
        for (Expr argument : call.arguments()) {
            arguments.add(compile(argument, level));
        }
        return () -> function.body().apply(arguments);
    }

    private static Operand constant(Value value) {
        return () -> value;
    }
}
