package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.FormulaEditor;
import java.util.Optional;
import java.util.Set;

/**
 * Translates between the two languages of formulas. Where one value is needed, a plain formula of an xlsx file takes a
 * range's cell beside it. A typed formula takes all the cells, unless it says {@code @}.
 */
final class Intersections {
    private Intersections() {}

    /** Returns a plain formula with {@code @} wherever it may take one value of many. */
    static String shown(String plain, NameLookup names) {
        var editor = new FormulaEditor(plain);
        Set<Expr> intersected = new ShapeAnalysis(names).intersected(editor.expr());
        editor.expr().forEach(part -> {
            if (intersected.contains(part)) {
                boolean bracketed = part instanceof Expr.Chain chain
                        && !chain.steps().get(0).operator().joinsReferences();
                editor.replaceEnds(part, 0, bracketed ? "@(" : "@", 0, bracketed ? ")" : "");
            }
        });
        return editor.text();
    }

    /** Returns the plain formula that is shown as this typed one, if there is one. */
    static Optional<String> implied(String typed, NameLookup names) {
        var editor = new FormulaEditor(typed);
        editor.expr().forEach(part -> {
            if (part instanceof Expr.Call call
                    && call.function().equals(Expr.Call.SINGLE)
                    && editor.textOf(part).startsWith("@")) {
                editor.replaceEnds(part, 1, "", 0, "");
            }
        });
        return Optional.of(editor.text()).filter(plain -> shown(plain, names).equals(typed));
    }
}
