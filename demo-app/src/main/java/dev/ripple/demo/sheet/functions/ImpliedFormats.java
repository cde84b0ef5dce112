package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.NumberFormat;

/** Finds the format that a formula's result asks for, so that a date is not shown as a count of days. */
final class ImpliedFormats {
    private ImpliedFormats() {}

    static NumberFormat of(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return switch (call.function()) {
                case "DATE", "TODAY", "EDATE", "EOMONTH", "WORKDAY", "WORKDAY.INTL", "DATEVALUE" ->
                    NumberFormat.of("yyyy-mm-dd");
                case "NOW" -> NumberFormat.of("yyyy-mm-dd hh:mm:ss");
                case "TIME", "TIMEVALUE" -> NumberFormat.of("hh:mm:ss");
                default -> NumberFormat.GENERAL;
            };
        }
        // A date plus or minus a number is a date. Minus a cell it may be a count of days.
        if (expr instanceof Expr.Chain chain && chain.steps().stream().allMatch(ImpliedFormats::keepsDate)) {
            return of(chain.first());
        }
        return NumberFormat.GENERAL;
    }

    private static boolean keepsDate(Expr.Step step) {
        return step.operator() == Operator.ADD
                || (step.operator() == Operator.SUBTRACT && step.operand() instanceof Expr.Literal);
    }
}
