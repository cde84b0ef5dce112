package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Shape} of a formula's parts from its text and from the {@link Signature}s of its functions. */
final class ShapeAnalysis {
    /** Names that use each other deeper than this, or in a circle, may give anything. */
    private static final int MOST_NESTED_NAMES = 8;

    private final NameLookup names;
    private final Map<Program, Shape> named = new HashMap<>();
    private final List<Expr> intersected = new ArrayList<>();
    private Map<String, Shape> locals = Map.of();
    private int nestedNames;

    ShapeAnalysis(NameLookup names) {
        this.names = names;
    }

    /** Returns the shape of a typed formula. */
    Shape of(Expr formula) {
        return shape(formula, true);
    }

    /** Returns the parts of a plain formula of an xlsx file of which it may take one value of many. */
    Set<Expr> intersected(Expr formula) {
        if (shape(formula, false).isMany()) {
            intersected.add(formula);
        }
        Set<Expr> parts = Collections.newSetFromMap(new IdentityHashMap<>());
        parts.addAll(intersected);
        return parts;
    }

    private Shape shape(Expr expr, boolean arrays) {
        if (expr instanceof Expr.Reference reference) {
            return Shape.range(reference.ref().isTall(), reference.ref().isWide());
        }
        if (expr instanceof Expr.Chain chain) {
            return chain(chain, arrays);
        }
        if (expr instanceof Expr.Call call) {
            return call(call, arrays);
        }
        if (expr instanceof Expr.Plus plus) {
            return shape(plus.operand(), arrays);
        }
        if (expr instanceof Expr.Array array) {
            return Shape.array(array.rows().size() > 1, array.rows().get(0).size() > 1);
        }
        if (expr instanceof Expr.TablePart part) {
            return Shape.range(!part.ref().rows().isOne(), part.ref().columns().size() != 1);
        }
        if (expr instanceof Expr.Name name) {
            return named(names.name(name.sheet(), name.name()));
        }
        if (expr instanceof Expr.Local local) {
            return locals.getOrDefault(local.name().toUpperCase(Locale.ROOT), Shape.ANY);
        }
        if (expr instanceof Expr.Union union) {
            union.parts().forEach(part -> shape(part, arrays));
        }
        return expr instanceof Expr.Apply ? Shape.ANY : Shape.ONE;
    }

    /** Returns the shape of a part that is taken value by value. */
    private Shape values(Expr expr, boolean arrays) {
        Shape shape = shape(expr, arrays);
        if (!arrays && shape.refers() && shape.isMany()) {
            intersected.add(expr instanceof Expr.Plus plus ? plus.operand() : expr);
            return Shape.ONE;
        }
        return shape.values();
    }

    private Shape chain(Expr.Chain chain, boolean arrays) {
        if (chain.steps().get(0).operator().joinsReferences()) {
            shape(chain.first(), arrays);
            chain.steps().forEach(step -> shape(step.operand(), arrays));
            return Shape.RANGE;
        }
        Shape shape = values(chain.first(), arrays);
        for (Expr.Step step : chain.steps()) {
            shape = shape.or(values(step.operand(), arrays));
        }
        return shape;
    }

    private Shape named(@Nullable Program program) {
        if (program == null) {
            return Shape.ONE;
        }
        if (named.putIfAbsent(program, Shape.ANY) == null && nestedNames < MOST_NESTED_NAMES) {
            nestedNames++;
            named.put(program, of(program.formula().expr()));
            nestedNames--;
        }
        return named.getOrDefault(program, Shape.ANY);
    }

    private Shape let(List<Expr> arguments) {
        Map<String, Shape> outer = locals;
        locals = new HashMap<>(outer);
        for (int index = 0; index + 2 < arguments.size(); index += 2) {
            if (arguments.get(index) instanceof Expr.Local local) {
                Shape shape = of(arguments.get(index + 1));
                locals.put(local.name().toUpperCase(Locale.ROOT), shape);
            }
        }
        Shape shape = of(arguments.get(arguments.size() - 1));
        locals = outer;
        return shape;
    }

    private Shape call(Expr.Call call, boolean arrays) {
        List<Expr> arguments = call.arguments();
        Signature signature = Signature.of(call.function()).orElse(null);
        if (signature == null) {
            return call.local() || names.name(null, call.function()) != null ? Shape.ANY : Shape.ONE;
        }
        if (call.function().equals("LET") || call.function().equals("LAMBDA")) {
            return call.function().equals("LET") ? let(arguments) : Shape.ONE;
        }
        var shapes = new ArrayList<Shape>();
        // The function is called once for each element of these, and may give one of those as it is.
        Shape repeated = Shape.ONE;
        Shape passed = Shape.ONE;
        for (Expr argument : arguments) {
            boolean isDefault = call.function().equals("SWITCH") && shapes.size() == arguments.size() - 1;
            Signature.Use use = isDefault ? Signature.Use.RESULT : signature.useAt(shapes.size());
            Shape shape = use == Signature.Use.VALUE
                    ? values(argument, arrays)
                    : shape(argument, arrays || use == Signature.Use.ARRAY);
            shapes.add(shape);
            boolean repeats =
                    switch (use) {
                        case VALUE -> true;
                        case STRICT -> arrays || !shape.refers();
                        case RANGE -> shape.holdsReferences();
                        case ARRAY, RESULT -> false;
                    };
            repeated = repeats ? repeated.or(shape.values()) : repeated;
            passed = use == Signature.Use.RESULT ? passed.or(shape) : passed;
        }
        Shape own = own(call, signature, shapes, arrays).or(passed);
        if (!repeated.isMany()) {
            return own;
        }
        Shape all = repeated.or(passed);
        return new Shape(all.tall(), all.wide(), false, own.refers());
    }

    /** Returns the shape of one call's result. */
    private Shape own(Expr.Call call, Signature signature, List<Shape> shapes, boolean arrays) {
        List<Expr> arguments = call.arguments();
        Shape first = shapes.isEmpty() ? Shape.ONE : shapes.get(0);
        Shape shape =
                switch (call.function()) {
                    case "INDEX" -> index(arguments, first);
                    case "OFFSET" ->
                        Shape.range(isLong(arguments, 3, first.tall()), isLong(arguments, 4, first.wide()));
                    case "SEQUENCE" -> Shape.array(isLong(arguments, 0, false), isLong(arguments, 1, false));
                    case "XLOOKUP" -> lookedUp(shapes.get(1), shapes.get(2));
                    case "FILTER" ->
                        first.or(shapes.size() > 2 ? shapes.get(2) : first).values();
                    case "INDIRECT", Expr.Call.SPILL -> Shape.RANGE;
                    case "TRANSPOSE" -> Shape.array(first.wide(), first.tall());
                    case "ROW" -> Shape.array(first.tall(), false);
                    case "COLUMN" -> Shape.array(false, first.wide());
                    default -> signature.result(first);
                };
        if (!arrays
                && shape.isMany()
                && Set.of("ROW", "COLUMN", "ISFORMULA", "FORMULATEXT").contains(call.function())) {
            intersected.add(call);
            return Shape.ONE;
        }
        return shape;
    }

    /** Row or column 0 stands for them all. */
    private static Shape index(List<Expr> arguments, Shape table) {
        boolean oneRow = isPosition(arguments.get(1));
        if (arguments.get(0) instanceof Expr.Union) {
            return Shape.RANGE;
        }
        boolean tall = table.tall() && !oneRow;
        // Of a single row, the only number is the column.
        boolean hasColumn = arguments.size() > 2 && !(arguments.get(2) instanceof Expr.Omitted);
        boolean oneColumn = hasColumn ? isPosition(arguments.get(2)) : (oneRow && !table.tall());
        return new Shape(tall, table.wide() && !oneColumn, table.refers(), false);
    }

    private static boolean isPosition(Expr expr) {
        return expr instanceof Expr.Call call
                ? Set.of("MATCH", "XMATCH", "ROW", "COLUMN", "ROWS", "COLUMNS").contains(call.function())
                : expr instanceof Expr.Literal literal
                        && literal.value() instanceof Value.Numeric number
                        && number.number() >= 1;
    }

    /** Tells whether an argument that gives a length can be more than 1. */
    private static boolean isLong(List<Expr> arguments, int index, boolean byDefault) {
        if (index >= arguments.size() || arguments.get(index) instanceof Expr.Omitted) {
            return byDefault;
        }
        return !arguments.get(index).equals(new Expr.Literal(Value.of(1)));
    }

    /** A search down a column gives a row of the results, and one along a row a column. */
    private static Shape lookedUp(Shape searched, Shape results) {
        boolean down = searched.tall() && !searched.wide();
        boolean across = searched.wide() && !searched.tall();
        return new Shape(results.tall() && !down, results.wide() && !across, results.refers(), false);
    }
}
