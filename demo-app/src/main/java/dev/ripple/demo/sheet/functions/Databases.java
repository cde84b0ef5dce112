package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * DSUM and its kin. They take a table with headings, a column of it, and a table of conditions under the same headings.
 * A record counts if it meets all the conditions of any one row.
 */
final class Databases {
    private Databases() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "DSUM", "DAVERAGE", "DMIN", "DMAX" ->
                of(moments -> Total.valueOf(name.substring(1)).of(moments.summary()));
            case "DCOUNT" -> of(moments -> moments.summary().numbers());
            case "DCOUNTA" -> of(moments -> moments.summary().filled());
            case "DPRODUCT" -> of(Moments::product);
            case "DVAR" -> of(moments -> moments.variance(true));
            case "DVARP" -> of(moments -> moments.variance(false));
            case "DSTDEV" -> of(moments -> Math.sqrt(moments.variance(true)));
            case "DSTDEVP" -> of(moments -> Math.sqrt(moments.variance(false)));
            case "DGET" -> general(3, 3, Databases::only);
            default -> null;
        };
    }

    private static SheetFunction of(ToDoubleFunction<Moments> result) {
        return numeric(3, 3, call -> {
            var moments = new Moments();
            select(call).forEach(value -> moments.add(0, 0, value));
            return result.applyAsDouble(moments);
        });
    }

    private static Value only(Call call) {
        List<Value> found = select(call);
        require(!found.isEmpty(), ErrorCode.VALUE, "No record meets the conditions.");
        require(found.size() == 1, ErrorCode.NUM, "Several records meet the conditions.");
        return found.get(0);
    }

    /** With no column, each record stands for a 1, so that it can be counted. */
    private static List<Value> select(Call call) {
        Matrix records = Operands.matrix(call.operand(0));
        int field = call.isOmitted(1) ? -1 : field(records, Failure.unlessError(call.value(1)));
        Matrix conditions = Operands.matrix(call.operand(2));
        long steps = (long) records.storedRows() * conditions.storedValues();
        LimitException.refuseIf(steps > ArrayBroadcast.MOST_STEPS);
        call.spend(steps);
        List<List<Condition>> alternatives = IntStream.range(
                        1, Math.min(conditions.storedRows() + 1, conditions.height()))
                .mapToObj(row -> conditions(call, records, conditions, row))
                .toList();
        return IntStream.range(1, records.storedRows())
                .filter(row -> meetsAny(alternatives, records, row))
                .mapToObj(row -> field < 0 ? Value.of(1) : records.get(row, field))
                .toList();
    }

    private static boolean meetsAny(List<List<Condition>> alternatives, Matrix records, int row) {
        Checkpoints.at(row);
        return alternatives.stream()
                .anyMatch(all -> all.stream().allMatch(each -> each.criterion.test(records.get(row, each.column))));
    }

    private static int field(Matrix records, Value name) {
        if (name instanceof Value.Numeric number) {
            require(
                    number.number() >= 1 && (int) number.number() <= records.width(),
                    ErrorCode.VALUE,
                    "The table has no such column.");
            return (int) number.number() - 1;
        }
        return column(records, name);
    }

    private static int column(Matrix records, Value heading) {
        return IntStream.range(0, records.width())
                .filter(column ->
                        !(heading instanceof Value.Blank) && Ordering.compare(records.get(0, column), heading) == 0)
                .findFirst()
                .orElseThrow(() ->
                        new Failure(ErrorCode.VALUE, "The table has no column headed \"" + heading.text() + "\"."));
    }

    private static List<Condition> conditions(Call call, Matrix records, Matrix written, int row) {
        var conditions = new ArrayList<Condition>();
        boolean from1904 = call.context().from1904();
        for (int column = 0; column < written.storedColumns(); column++) {
            Value value = written.get(row, column);
            if (!value.text().isEmpty()) {
                Criterion criterion = Criterion.of(value, from1904);
                // Here text with no operator matches all that begins with it.
                boolean prefix = criterion.key() instanceof Value.Text
                        && "=<>".indexOf(value.text().charAt(0)) < 0;
                conditions.add(new Condition(
                        column(records, written.get(0, column)),
                        prefix ? Criterion.of(new Value.Text(value.text() + "*"), from1904) : criterion));
            }
        }
        return conditions;
    }

    private record Condition(int column, Criterion criterion) {}
}
