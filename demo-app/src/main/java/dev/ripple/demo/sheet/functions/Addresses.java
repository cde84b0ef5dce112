package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.TableRef;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns references into text and back, in both of Excel's styles: {@code $B$3} and {@code R3C2}. */
final class Addresses {
    private static final Pattern R1C1 = Pattern.compile(
            "(R(?:(\\d{1,7})|\\[([-+]?\\d{1,7})])?)?(C(?:(\\d{1,7})|\\[([-+]?\\d{1,7})])?)?", Pattern.CASE_INSENSITIVE);

    private Addresses() {}

    static String address(Call call) {
        int row = call.integer(0);
        int column = call.integer(1);
        int mode = call.option(2, 1);
        boolean lettered = call.isOmitted(3) || call.truth(3);
        String sheet = call.text(4);
        require(mode >= 1 && mode <= 4, ErrorCode.VALUE, "The kind of reference is 1 to 4.");
        boolean fixedRow = mode <= 2;
        boolean fixedColumn = mode % 2 == 1;
        require(
                fits(row, Address.ROWS, lettered || fixedRow) && fits(column, Address.COLUMNS, lettered || fixedColumn),
                ErrorCode.VALUE,
                "There is no such cell.");
        String prefix = call.isOmitted(4)
                ? ""
                : sheet.isEmpty() ? "!" : Sheets.of(sheet).prefix();
        return lettered
                ? prefix + (fixedColumn ? "$" : "") + Address.columnName(column - 1) + (fixedRow ? "$" : "") + row
                : prefix + "R" + numbered(row, fixedRow) + "C" + numbered(column, fixedColumn);
    }

    private static boolean fits(int number, int limit, boolean absolute) {
        return absolute ? number >= 1 && number <= limit : number > -limit && number < limit;
    }

    private static String numbered(int number, boolean fixed) {
        return fixed ? Integer.toString(number) : number == 0 ? "" : "[" + number + "]";
    }

    static Operand indirect(Call call) {
        String text = call.text(0).strip();
        EvalContext context = call.context();
        int cells = text.lastIndexOf('!') + 1;
        String prefix = text.substring(0, cells);
        String rest = text.substring(cells);
        Optional<Target> target = text.length() > Formula.MAX_LENGTH
                ? Optional.empty()
                : Target.parse(prefix + (call.count() < 2 || call.truth(1) ? rest : lettered(rest, context)));
        Operand found = target.isPresent() ? context.refer(target.get()) : named(prefix, rest, context);
        return found instanceof Area
                ? found
                : ErrorCode.REF.because("\"" + text + "\" is no reference to cells of this workbook.");
    }

    /** As in Excel, only a name that is plainly a reference will do. */
    private static Operand named(String prefix, String name, EvalContext context) {
        Optional<TableRef> table = TableRef.parse(prefix + name);
        if (table.isPresent()) {
            return References.table(table.get(), context);
        }
        if (name.endsWith("#")) {
            return Target.parse(prefix + name.substring(0, name.length() - 1))
                    .map(context::refer)
                    .map(anchor -> anchor instanceof Area area ? area.spill() : anchor)
                    .orElse(Value.BLANK);
        }
        Sheets sheets = prefix.isEmpty()
                ? null
                : Target.parse(prefix + "A1").map(Target::sheets).orElse(null);
        Program program =
                prefix.isEmpty() || sheets != null ? context.name(sheets == null ? null : sheets.first(), name) : null;
        return program != null && program.readsNothing() ? program.code().evaluate(context, Scope.ARRAYS) : Value.BLANK;
    }

    /** Translates {@code R1C1}, {@code R[-1]C:R5C5}, {@code R2} or {@code C3}. Anything else gives no text. */
    private static String lettered(String text, EvalContext context) {
        var corners = new ArrayList<String>();
        boolean whole = false;
        for (String corner : text.split(":", -1)) {
            Matcher parts = R1C1.matcher(corner);
            if (!parts.matches()) {
                return "";
            }
            int row = index(parts, 1, context.row());
            int column = index(parts, 4, context.column());
            if (row < 0 || column < 0 || column >= Address.COLUMNS) {
                return "";
            }
            whole = parts.group(1) == null || parts.group(4) == null;
            corners.add((parts.group(4) == null ? "" : Address.columnName(column))
                    + (parts.group(1) == null ? "" : row + 1));
        }
        return whole && corners.size() == 1 ? corners.get(0) + ":" + corners.get(0) : String.join(":", corners);
    }

    private static int index(Matcher parts, int group, int home) {
        if (parts.group(group + 1) != null) {
            return Integer.parseInt(parts.group(group + 1)) - 1;
        }
        return parts.group(group + 2) == null ? home : home + Integer.parseInt(parts.group(group + 2));
    }
}
