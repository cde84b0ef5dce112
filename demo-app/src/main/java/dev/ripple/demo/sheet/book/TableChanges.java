package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.FormulaEditor;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.TableRef;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that have gone and the columns that were renamed or deleted, which formulas have to follow. */
public final class TableChanges {
    private static final String LOST = "#REF!";

    /** The changed tables as they were, by name. */
    private final Map<String, TableDefinition> before = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Names after;

    /** Compares some tables with those that a book has now. */
    public TableChanges(List<TableDefinition> tables, Names after) {
        this.after = after;
        for (TableDefinition table : tables) {
            TableDefinition next = after.table(table.name());
            if (next == null || !new HashSet<>(next.columns()).containsAll(table.columns())) {
                before.put(table.name(), table);
            }
        }
    }

    boolean isEmpty() {
        return before.isEmpty();
    }

    /**
     * Returns a well-formed formula with its references following.
     *
     * @param own is the table that holds the formula
     */
    public String apply(String formula, @Nullable TableDefinition own) {
        if (before.isEmpty()
                || (!formula.contains("[") && before.keySet().stream().allMatch(name -> after.table(name) != null))) {
            return formula;
        }
        var editor = new FormulaEditor(formula);
        editor.expr().forEach(expr -> {
            if (expr instanceof Expr.Name name && before.containsKey(name.name()) && after.table(name.name()) == null) {
                editor.replace(expr, LOST);
            } else if (expr instanceof Expr.TablePart part) {
                TableRef ref = part.ref();
                TableDefinition old = before.get(ref.table().isEmpty() && own != null ? own.name() : ref.table());
                TableRef next = old == null ? ref : follow(ref, old);
                if (!ref.equals(next)) {
                    editor.replace(expr, next == null ? LOST : next.toString());
                }
            }
        });
        return editor.text();
    }

    /** A run of columns shrinks to those that are left. */
    private @Nullable TableRef follow(TableRef ref, TableDefinition old) {
        TableDefinition table = after.table(old.name());
        IntSummaryStatistics ends =
                ref.columns().stream().mapToInt(old::indexOf).summaryStatistics();
        if (table == null || ends.getCount() == 0 || ends.getMin() < 0) {
            return table == null ? null : ref;
        }
        List<String> left = old.columns().subList(ends.getMin(), ends.getMax() + 1).stream()
                .flatMap(column -> table.columns().stream().filter(now -> now.id() == column.id()))
                .map(TableDefinition.Column::name)
                .toList();
        return left.isEmpty()
                ? null
                : new TableRef(
                        ref.table(),
                        ref.rows(),
                        Stream.of(left.get(0), left.get(left.size() - 1))
                                .distinct()
                                .toList());
    }
}
