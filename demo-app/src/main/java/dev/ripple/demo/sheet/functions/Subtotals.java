package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** SUBTOTAL and AGGREGATE, which take a function by its number and may pass over hidden rows, errors and each other. */
final class Subtotals {
    private static final int SKIPS_HIDDEN_ROWS = 100;
    private static final int LAST_OF_MOMENTS = 11;
    private static final int FIRST_WITH_K = 14;

    private Subtotals() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "SUBTOTAL" -> numeric(2, MANY, Subtotals::subtotal);
            case "AGGREGATE" -> numeric(3, MANY, Subtotals::aggregate);
            default -> null;
        };
    }

    private static double subtotal(Call call) {
        int code = call.integer(0);
        var areas = new ArrayList<Table>();
        for (int index = 1; index < call.count(); index++) {
            areas.addAll(call.operand(index) instanceof Union union ? union.areas() : List.of(call.area(index)));
        }
        boolean byHand = code > SKIPS_HIDDEN_ROWS;
        return total(
                byHand ? code - SKIPS_HIDDEN_ROWS : code, Moments.of(areas, new Counted(true, true, byHand, false)));
    }

    private static double aggregate(Call call) {
        int code = call.integer(0);
        int options = call.integer(1);
        require(code >= 1 && code <= 19, ErrorCode.VALUE, "AGGREGATE's function is 1 to 19.");
        require(options >= 0 && options <= 7, ErrorCode.VALUE, "AGGREGATE's options are 0 to 7.");
        require(
                code < FIRST_WITH_K || call.count() == 4,
                ErrorCode.VALUE,
                "This function of AGGREGATE takes one array and k.");
        var counted = new Counted(options < 4, options % 2 == 1, options % 2 == 1, options % 4 >= 2);
        var tables = new ArrayList<Table>();
        for (int index = 2; index < (code < FIRST_WITH_K ? call.count() : 3); index++) {
            for (Operand part : Operands.parts(call.array(index))) {
                tables.add(part instanceof Value value ? Matrix.holding(value) : (Table) part);
            }
        }
        if (code <= LAST_OF_MOMENTS) {
            return total(code, Moments.of(tables, counted));
        }
        double k = code < FIRST_WITH_K ? 0 : call.number(3);
        if (code == 13) {
            return Coercion.number(Ranks.modes(call, counted.keptOf(tables)).get(0), call.context());
        }
        Ranking numbers = call.once(counted, () -> new Ranking(counted.keptOf(tables)));
        return switch (code) {
            case 12 -> Ranks.percentile(numbers, 0.5, true);
            case 14, 15 -> Ranks.ranked(numbers, k, code == 14);
            case 16, 18 -> Ranks.percentile(numbers, k, code == 16);
            default -> Ranks.percentile(numbers, Math.floor(k) / 4, code == 17);
        };
    }

    private static double total(int code, Moments moments) {
        return switch (code) {
            case 1 -> Total.AVERAGE.of(moments.summary());
            case 2 -> moments.summary().numbers();
            case 3 -> moments.summary().filled();
            case 4 -> Total.MAX.of(moments.summary());
            case 5 -> Total.MIN.of(moments.summary());
            case 6 -> moments.product();
            case 7 -> Math.sqrt(moments.variance(true));
            case 8 -> Math.sqrt(moments.variance(false));
            case 9 -> Total.SUM.of(moments.summary());
            case 10 -> moments.variance(true);
            case 11 -> moments.variance(false);
            default -> throw new Failure(ErrorCode.VALUE, "SUBTOTAL's function is 1 to 11, or 101 to 111.");
        };
    }

    /** What is passed over. As a digest it gives the moments of the rest. */
    private record Counted(
            boolean skipsSubtotals, boolean skipsFiltered, boolean skipsHiddenByHand, boolean skipsErrors)
            implements Function<Table, Moments> {
        @Override
        public Moments apply(Table table) {
            var moments = new Moments();
            visit(table, moments::add);
            return moments;
        }

        List<Table> keptOf(List<Table> tables) {
            var values = new ArrayList<Value>();
            for (Table table : tables) {
                LimitException.refuseIf(values.size() + (long) table.summary().filled() > Matrix.MOST_VALUES);
                visit(table, (row, column, value) -> values.add(value));
            }
            return values.isEmpty() ? List.of() : List.of(Matrix.column(values));
        }

        private void visit(Table table, Table.Visitor visitor) {
            Area area = table instanceof Area cells ? cells : null;
            Set<Address> subtotals = area != null && skipsSubtotals ? area.subtotals() : Set.of();
            Set<Integer> hidden = area != null && skipsFiltered ? area.hiddenRows(skipsHiddenByHand) : Set.of();
            Address corner = area == null ? Address.A1 : area.range().first();
            table.forEach((row, column, value) -> {
                Address cell = corner.moved(row, column);
                if (!hidden.contains(cell.row())
                        && !subtotals.contains(cell)
                        && !(skipsErrors && value instanceof Value.Fault)) {
                    visitor.visit(row, column, value);
                }
            });
        }
    }
}
