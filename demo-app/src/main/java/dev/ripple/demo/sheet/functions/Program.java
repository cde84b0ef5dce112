package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Ref;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A compiled formula. It never changes, and runs in any cell and on any thread. */
public final class Program {
    private final Formula formula;
    private final Code code;
    private final @Nullable String foreign;
    private final List<String> unknownFunctions;
    private final NumberFormat impliedFormat;
    private boolean subtotals;
    private boolean usesNames;
    private boolean mayMeetArrays;
    /** Is null until it is asked for, and if names decide it. Threads that race here only work it out twice. */
    private @Nullable Shape shape;

    private Program(Formula formula) {
        this.formula = formula;
        var compiler = new Compiler();
        Code whole = compiler.compile(formula.expr());
        foreign = compiler.foreign;
        unknownFunctions = List.copyOf(compiler.unknownFunctions);
        usesNames = !unknownFunctions.isEmpty();
        // IFERROR must not hide that a part could not be evaluated.
        code = foreign == null && unknownFunctions.isEmpty()
                ? whole
                : (context, scope) -> obstacle(context)
                        .<Operand>map(ErrorCode.NAME::because)
                        .orElseGet(() -> whole.evaluate(context, scope));
        impliedFormat = impliedFormat(part -> null);
        formula.expr().forEach(this::note);
    }

    private void note(Expr expr) {
        usesNames |= expr instanceof Expr.Name;
        subtotals |= expr instanceof Expr.Call call
                && (call.function().equals("SUBTOTAL") || call.function().equals("AGGREGATE"));
        mayMeetArrays |= !(expr instanceof Expr.Literal
                || (expr instanceof Expr.Chain chain
                        && !chain.steps().get(0).operator().joinsReferences())
                || (expr instanceof Expr.Reference reference && reference.ref().shape() == Ref.Shape.CELL));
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

    /**
     * Evaluates the formula for one value. A blank result counts as 0.
     *
     * @param arrays is false for a plain formula of an xlsx file, in which a range may stand for the cell beside it
     */
    public Value run(EvalContext context, boolean arrays) {
        try {
            Value result = arrays && mayMeetArrays
                    ? Operands.element(code.evaluate(context, Scope.ARRAYS), 0, 0)
                    : code.value(context);
            return result instanceof Value.Blank ? result.toNumber() : result;
        } catch (LimitException limit) {
            return limit.result();
        }
    }

    /** Evaluates the formula for all its values. */
    public ArrayResult runArray(EvalContext context) {
        try {
            return new ArrayResult(Operands.values(code.evaluate(context, Scope.ARRAYS)));
        } catch (LimitException limit) {
            return new ArrayResult(limit.result());
        }
    }

    /** Tells in which directions the result can be longer than one value. No cell is read. */
    public Shape shape(NameLookup names) {
        Shape known = mayMeetArrays ? shape : Shape.ONE;
        if (known == null) {
            known = new ShapeAnalysis(names).of(formula.expr());
            shape = usesNames ? null : known;
        }
        return known;
    }

    /** Returns the text that means, if it is typed, what the formula means as a plain one of an xlsx file. */
    public String withIntersections(Address home, NameLookup names) {
        String text = formula.text(home);
        return mayMeetArrays
                        && !new ShapeAnalysis(names).intersected(formula.expr()).isEmpty()
                ? Intersections.shown(text, names)
                : text;
    }

    /** Returns the text that means, as a plain formula of an xlsx file, what this one means as typed, if there is one. */
    public Optional<String> withoutIntersections(Address home, NameLookup names) {
        String text = formula.text(home);
        return mayMeetArrays ? Intersections.implied(text, names) : Optional.of(text);
    }

    /** Returns why the formula cannot be evaluated, if it cannot. Its value is then an error that says so. */
    public Optional<String> obstacle(NameLookup names) {
        if (foreign != null) {
            return Optional.of(foreign + " refers to another file, which this spreadsheet cannot read.");
        }
        for (String function : unknownFunctions) {
            if (names.name(null, function) == null) {
                return Optional.of("This spreadsheet has no function " + function + ".");
            }
        }
        return Optional.empty();
    }

    /** Returns the format for the result in a cell that has none, such as a date's for TODAY. */
    public NumberFormat impliedFormat() {
        return impliedFormat;
    }

    /**
     * Returns the format for the result, which may be that of a date or of money among its inputs.
     *
     * @param formats gives the format of the cells that a part of the formula refers to, or null if there is none
     */
    public NumberFormat impliedFormat(Function<Expr, @Nullable NumberFormat> formats) {
        return new ImpliedFormats(formats).of(formula.expr());
    }

    /** Tells whether the formula calls SUBTOTAL or AGGREGATE, so that other such formulas pass over its cell. */
    public boolean isSubtotal() {
        return subtotals;
    }

    /** Tells whether the formula has a defined name in it, or a function that only such a name can give. */
    public boolean usesNames() {
        return usesNames;
    }

    /** Tells whether the formula is just a reference or a LAMBDA, so that evaluating it reads no cell. */
    boolean readsNothing() {
        Expr expr = formula.expr();
        return expr instanceof Expr.Reference
                || expr instanceof Expr.TablePart
                || (expr instanceof Expr.Call call && call.function().equals("LAMBDA"));
    }

    Code code() {
        return code;
    }
}
