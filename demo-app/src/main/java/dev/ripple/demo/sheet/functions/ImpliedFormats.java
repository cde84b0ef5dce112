package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the format that a formula's result asks for, so that a date is not shown as a count of days. */
final class ImpliedFormats {
    private static final NumberFormat NONE = NumberFormat.GENERAL;

    private final Function<Expr, @Nullable NumberFormat> formats;

    /** Takes what gives the format of the cells that a reference or a name stands for, or null if they are empty. */
    ImpliedFormats(Function<Expr, @Nullable NumberFormat> formats) {
        this.formats = formats;
    }

    NumberFormat of(Expr expr) {
        return Objects.requireNonNullElse(find(expr), NONE);
    }

    /** Returns null if the kind of the value is not known. */
    private @Nullable NumberFormat find(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return call(call);
        }
        if (expr instanceof Expr.Plus plus) {
            return find(plus.operand());
        }
        if (expr instanceof Expr.Chain chain) {
            NumberFormat format = find(chain.first());
            for (Expr.Step step : chain.steps()) {
                format = combine(Objects.requireNonNullElse(format, NONE), step.operator(), find(step.operand()));
            }
            return format;
        }
        NumberFormat format = expr instanceof Expr.Literal ? NONE : formats.apply(expr);
        return format == null || format.isDate() || format.isCurrency() ? format : NONE;
    }

    private NumberFormat call(Expr.Call call) {
        return switch (call.function()) {
            case "DATE", "TODAY", "EDATE", "EOMONTH", "WORKDAY", "WORKDAY.INTL", "DATEVALUE" ->
                NumberFormat.of("yyyy-mm-dd");
            case "NOW" -> NumberFormat.of("yyyy-mm-dd hh:mm:ss");
            case "TIME", "TIMEVALUE" -> NumberFormat.of("hh:mm:ss");
            case "SUM", "AVERAGE", "MIN", "MAX", "MEDIAN", "IFERROR", "IFNA" -> firstOf(call, 0, MANY);
            case "IF", "CHOOSE" -> firstOf(call, 1, MANY);
            case "ABS",
                    "INT",
                    "ROUND",
                    "ROUNDUP",
                    "ROUNDDOWN",
                    "TRUNC",
                    "LARGE",
                    "SMALL",
                    "SUMIFS",
                    "AVERAGEIFS",
                    "MINIFS",
                    "MAXIFS",
                    "INDEX",
                    "FILTER",
                    "SORT",
                    "SORTBY",
                    "UNIQUE",
                    "TAKE",
                    "DROP",
                    "TRANSPOSE",
                    Expr.Call.SINGLE,
                    Expr.Call.SPILL -> firstOf(call, 0, 1);
            case "SUMIF", "AVERAGEIF" -> firstOf(call, call.arguments().size() > 2 ? 2 : 0, 1);
            case "XLOOKUP", "SEQUENCE" -> firstOf(call, 2, 1);
            default -> NONE;
        };
    }

    private NumberFormat firstOf(Expr.Call call, int from, int count) {
        NumberFormat format = NONE;
        for (int index = from;
                index < Math.min(from + count, call.arguments().size()) && format.equals(NONE);
                index++) {
            format = of(call.arguments().get(index));
        }
        return format;
    }

    /** A date minus a date, or minus what may become one, is a count of days. Money divided by money is a ratio. */
    private static NumberFormat combine(NumberFormat left, Operator operator, @Nullable NumberFormat known) {
        NumberFormat right = Objects.requireNonNullElse(known, NONE);
        return switch (operator) {
            case ADD -> left.equals(NONE) || (isDay(right) && !isDay(left)) ? right : left;
            case SUBTRACT -> isDay(right) || (isDay(left) && known == null) ? NONE : left.equals(NONE) ? right : left;
            case MULTIPLY -> left.isCurrency() ? left : right.isCurrency() ? right : NONE;
            case DIVIDE -> left.isCurrency() && !right.isCurrency() ? left : NONE;
            default -> NONE;
        };
    }

    /** Tells a date from a time of day. */
    private static boolean isDay(NumberFormat format) {
        return format.isDate() && format.code().chars().anyMatch(letter -> "dDyY".indexOf(letter) >= 0);
    }
}
