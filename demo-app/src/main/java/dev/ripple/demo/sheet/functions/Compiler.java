package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a parsed formula into code. */
final class Compiler {
    /** A call takes about twice as much Java stack as a run of operators does. */
    private static final int LEVELS_PER_CALL = 2;

    /** The functions that are not built in, which defined names may yet give. */
    final Set<String> unknownFunctions = new LinkedHashSet<>(0);
    /** The first reference into another file. */
    @Nullable String foreign;

    private int deepest;
    private boolean callsLambdas;

    /** Compiles a whole formula. One that nests says so when it runs, or a long chain of them could overflow the stack. */
    Code compile(Expr expr) {
        Code plain = compile(expr, 0);
        Code whole = callsLambdas
                ? (context, scope) -> plain.evaluate(context, new Scope(scope.arrays(), null, new LambdaCalls()))
                : plain;
        int extra = deepest - 1;
        return extra <= 0 ? whole : (context, scope) -> context.deeply(extra, () -> whole.evaluate(context, scope));
    }

    private Code compile(Expr expr, int level) {
        deepest = Math.max(deepest, level);
        if (expr instanceof Expr.Literal literal) {
            return constant(literal.value());
        }
        if (expr instanceof Expr.Reference reference) {
            return References.of(reference.ref());
        }
        if (expr instanceof Expr.Chain chain) {
            return chain(chain, level + 1);
        }
        if (expr instanceof Expr.Call call) {
            return call(call, level + LEVELS_PER_CALL);
        }
        if (expr instanceof Expr.Apply apply) {
            return invocation(
                    compile(apply.function(), level + LEVELS_PER_CALL), apply.arguments(), level + LEVELS_PER_CALL);
        }
        if (expr instanceof Expr.Plus plus) {
            return new Call.Signed(compile(plus.operand(), level + 1));
        }
        if (expr instanceof Expr.Array array) {
            List<List<Value>> rows = array.rows();
            return constant(Matrix.of(
                    rows.size(),
                    rows.get(0).size(),
                    (row, column) -> rows.get(row).get(column)));
        }
        if (expr instanceof Expr.Name name) {
            return (context, scope) -> named(name.sheet(), name.name(), context);
        }
        if (expr instanceof Expr.Local local) {
            return local(key(local));
        }
        if (expr instanceof Expr.TablePart part) {
            return (context, scope) -> References.table(part.ref(), context);
        }
        if (expr instanceof Expr.Union union) {
            Code[] parts = compileAll(union.parts(), level + 1);
            return (context, scope) -> References.union(parts, context, scope);
        }
        if (expr instanceof Expr.Foreign other && foreign == null) {
            foreign = other.text();
        }
        return Call.OMITTED;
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
        String name = call.function();
        if (name.equals("LET") || name.equals("LAMBDA")) {
            return name.equals("LET") ? let(call, level) : lambda(call, level);
        }
        SheetFunction function = Functions.named(name).orElse(null);
        if (function == null && call.local()) {
            return invocation(local(name), call.arguments(), level);
        }
        if (function == null) {
            unknownFunctions.add(name);
            return invocation((context, scope) -> named(null, name, context), call.arguments(), level);
        }
        String objection = function.objectionTo(call.arguments().size());
        if (objection != null) {
            throw new FormulaException(call.start(), name + " " + objection);
        }
        callsLambdas |= function.callsLambdas();
        Code[] arguments = compileAll(call.arguments(), level);
        if (function.callsLambdas() && call.arguments().get(arguments.length - 1) instanceof Expr.Name last) {
            arguments[arguments.length - 1] = nameOrFunction(last);
        }
        return (context, scope) -> new Call(arguments, call.start(), context, scope).apply(function.body());
    }

    /** The name of a function may stand for a LAMBDA that calls it, as in {@code BYROW(A1:C9,SUM)}. */
    private static Code nameOrFunction(Expr.Name name) {
        Optional<Lambda> function =
                Functions.named(name.name().toUpperCase(Locale.ROOT)).map(SheetFunction::asLambda);
        return (context, scope) -> function.isPresent() && context.name(name.sheet(), name.name()) == null
                ? function.get()
                : named(name.sheet(), name.name(), context);
    }

    private Code let(Expr.Call call, int level) {
        List<Expr> arguments = call.arguments();
        int last = arguments.size() - 1;
        if (last < 2 || last % 2 != 0) {
            throw new FormulaException(
                    call.start(), "LET takes names and their values in pairs, and then a calculation");
        }
        List<String> names = IntStream.range(0, last / 2)
                .mapToObj(pair -> declared(call, 2 * pair))
                .toList();
        Code[] codes = compileAll(arguments, level);
        return (context, outer) -> {
            Scope scope = outer.withArrays();
            for (int pair = 0; pair < names.size(); pair++) {
                scope = scope.with(names.get(pair), codes[2 * pair + 1].evaluate(context, scope));
            }
            return codes[last].evaluate(context, scope);
        };
    }

    private Code lambda(Expr.Call call, int level) {
        List<Expr> arguments = call.arguments();
        int last = arguments.size() - 1;
        if (last < 0) {
            throw new FormulaException(call.start(), "LAMBDA takes its parameters, and then a calculation");
        }
        List<String> names = IntStream.range(0, last)
                .mapToObj(index -> declared(call, index))
                .toList();
        int required = IntStream.range(0, last)
                .map(index -> ((Expr.Local) arguments.get(index)).optional() ? 0 : index + 1)
                .max()
                .orElse(0);
        int outer = deepest;
        deepest = 0;
        Code body = compile(arguments.get(last), LEVELS_PER_CALL);
        int levels = deepest;
        deepest = Math.max(outer, level);
        return (context, scope) -> new Lambda(names, required, body, levels, scope.locals());
    }

    private static String declared(Expr.Call call, int index) {
        if (call.arguments().get(index) instanceof Expr.Local local) {
            return key(local);
        }
        throw new FormulaException(
                call.start(), "Argument " + (index + 1) + " of " + call.function() + " must be a name");
    }

    private static String key(Expr.Local local) {
        return local.name().toUpperCase(Locale.ROOT);
    }

    private static Code local(String key) {
        return (context, scope) -> scope.find(key);
    }

    private Code invocation(Code function, List<Expr> written, int level) {
        callsLambdas = true;
        Code[] arguments = compileAll(written, level);
        return (context, scope) -> {
            Operand callee = function.evaluate(context, scope);
            if (!(callee instanceof Lambda lambda)) {
                return callee instanceof Value.Fault
                        ? callee
                        : ErrorCode.VALUE.because("What is called here is no LAMBDA.");
            }
            var given = new ArrayList<Operand>(arguments.length);
            for (Code argument : arguments) {
                given.add(argument == Call.OMITTED ? Lambda.OMITTED : argument.evaluate(context, scope.withArrays()));
            }
            Value objection = lambda.objectionTo(given.size());
            return objection != null ? objection : scope.call(lambda, given, context);
        };
    }

    /** Excel evaluates a name's formula as an array formula. As a signal, a name that uses itself is a cycle. */
    private static Operand named(@Nullable String sheet, String name, EvalContext context) {
        Program program = context.name(sheet, name);
        if (program == null) {
            return unknownName(name);
        }
        Code code = program.code();
        return program.readsNothing()
                ? code.evaluate(context, Scope.ARRAYS)
                : context.apart(code, () -> code.evaluate(context, Scope.ARRAYS));
    }

    private static Value.Fault unknownName(String name) {
        return ErrorCode.NAME.because("'" + name + "' is not a cell or a defined name. Text needs quotation marks.");
    }

    static Code constant(Operand operand) {
        return (context, scope) -> operand;
    }
}
