package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Ref;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.TableRef;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;

/** Evaluates references, and the operators that join them. */
final class References {
    private static final Value NO_REFERENCE =
            ErrorCode.VALUE.because("Only references to one sheet can be joined with ':', ',' or a space.");

    private References() {}

    static Code of(Ref ref) {
        return ref.sheets() == null && ref.shape() == Ref.Shape.CELL
                ? new Cell(ref)
                : (context, scope) -> resolve(ref, context);
    }

    private static Operand resolve(Ref ref, EvalContext context) {
        return context.refer(new Target(ref.sheets(), ref.at(new Address(context.row(), context.column()))));
    }

    /** One cell of the same sheet: most references are, and their value is read with no object made. */
    record Cell(Ref ref) implements Code {
        @Override
        public Operand evaluate(EvalContext context, Scope scope) {
            return resolve(ref, context);
        }

        @Override
        public Value value(EvalContext context) {
            return context.cell(ref.top().row(context.row()), ref.left().column(context.column()));
        }
    }

    static Operand table(TableRef ref, EvalContext context) {
        TableDefinition table = context.table(ref.table());
        if (table == null) {
            return ErrorCode.NAME.because(
                    ref.table().isEmpty()
                            ? "Outside a table, " + ref + " needs the table's name before it."
                            : "There is no table named " + ref.table() + ".");
        }
        Range cells = table.cells(ref, context.row());
        if (cells != null) {
            return context.area(table.sheet(), cells);
        }
        return ref.rows() == TableRef.Rows.THIS_ROW
                        && ref.columns().stream().allMatch(column -> table.indexOf(column) >= 0)
                ? ErrorCode.VALUE.because("The table " + table.name() + " has no data in this row.")
                : ErrorCode.REF.because("The table " + table.name() + " has no part " + ref + ".");
    }

    static Operand join(Operator operator, Operand left, Operand right) {
        if (!(left instanceof Area a && right instanceof Area b && a.sheet().equals(b.sheet()))) {
            return left instanceof Value.Fault ? left : right instanceof Value.Fault ? right : NO_REFERENCE;
        }
        if (operator == Operator.SPAN) {
            return a.at(a.range().span(b.range()));
        }
        return a.range()
                .overlap(b.range())
                .<Operand>map(a::at)
                .orElse(ErrorCode.NULL.because("The ranges have no cell in common."));
    }

    static Operand union(Code[] parts, EvalContext context, Scope scope) {
        var areas = new ArrayList<Area>();
        for (Code part : parts) {
            Operand operand = part.evaluate(context, scope);
            if (operand instanceof Area area) {
                areas.add(area);
            } else if (operand instanceof Union union) {
                areas.addAll(union.areas());
            } else {
                return operand instanceof Value.Fault ? operand : NO_REFERENCE;
            }
        }
        return new Union(areas);
    }
}
