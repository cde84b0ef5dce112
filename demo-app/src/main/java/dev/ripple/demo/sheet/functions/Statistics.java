package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions of the product and the spread of numbers, and SUBTOTAL. */
final class Statistics {
    private static final int SKIPS_HIDDEN_ROWS = 100;

    private Statistics() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "PRODUCT" -> numeric(1, MANY, Statistics::product);
            case "VAR", "VAR.S" -> numeric(1, MANY, call -> moments(call).variance(true));
            case "VARP", "VAR.P" -> numeric(1, MANY, call -> moments(call).variance(false));
            case "STDEV", "STDEV.S" ->
                numeric(1, MANY, call -> Math.sqrt(moments(call).variance(true)));
            case "STDEVP", "STDEV.P" ->
                numeric(1, MANY, call -> Math.sqrt(moments(call).variance(false)));
            case "AVERAGEA", "MINA", "MAXA" ->
                numeric(
                        1,
                        MANY,
                        call -> Total.valueOf(name.substring(0, name.length() - 1))
                                .of(ofAllValues(call).summary()));
            case "VARA", "VARPA" -> numeric(1, MANY, call -> ofAllValues(call).variance(name.equals("VARA")));
            case "STDEVA", "STDEVPA" ->
                numeric(1, MANY, call -> Math.sqrt(ofAllValues(call).variance(name.equals("STDEVA"))));
            case "SUBTOTAL" -> numeric(2, MANY, Statistics::subtotal);
            default -> null;
        };
    }

    private static Moments moments(Call call) {
        return Moments.of(Aggregates.tables(call, 0, call.count()), Moments.OF_ALL);
    }

    private static Moments ofAllValues(Call call) {
        return Moments.of(Aggregates.tables(call, 0, call.count()), Moments.OF_COERCED);
    }

    /** Elsewhere an empty argument is 0. */
    private static double product(Call call) {
        var tables = new ArrayList<Table>();
        for (int index = 0; index < call.count(); index++) {
            if (!call.isOmitted(index)) {
                tables.addAll(Aggregates.tables(call, index, index + 1));
            }
        }
        return Moments.of(tables, Moments.OF_ALL).product();
    }

    private static double subtotal(Call call) {
        int code = call.integer(0);
        var areas = new ArrayList<Table>();
        for (int index = 1; index < call.count(); index++) {
            areas.addAll(call.operand(index) instanceof Union union ? union.areas() : List.of(call.area(index)));
        }
        boolean skipsHidden = code > SKIPS_HIDDEN_ROWS;
        Moments moments = Moments.of(areas, new Counted(skipsHidden));
        return switch (skipsHidden ? code - SKIPS_HIDDEN_ROWS : code) {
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

    /** The moments of the cells that SUBTOTAL counts: neither other subtotals, nor in hidden rows. */
    private record Counted(boolean skipsHiddenByHand) implements Function<Table, Moments> {
        @Override
        public Moments apply(Table table) {
            var area = (Area) table;
            Set<Address> subtotals = area.subtotals();
            Set<Integer> hidden = area.hiddenRows(skipsHiddenByHand);
            var moments = new Moments();
            area.forEach((row, column, value) -> {
                Address cell = area.range().first().moved(row, column);
                if (!hidden.contains(cell.row()) && !subtotals.contains(cell)) {
                    moments.add(row, column, value);
                }
            });
            return moments;
        }
    }
}
