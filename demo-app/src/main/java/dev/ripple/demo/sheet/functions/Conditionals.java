package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that count or total the cells that meet conditions. */
final class Conditionals {
    private Conditionals() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "COUNTIF" -> numeric(2, 2, Conditionals::count);
            case "COUNTIFS" -> numeric(2, MANY, Conditionals::count).inPairs();
            case "SUMIF" -> numeric(2, 3, call -> Total.SUM.of(ofOne(call)));
            case "AVERAGEIF" -> numeric(2, 3, call -> Total.AVERAGE.of(ofOne(call)));
            case "SUMIFS" -> ofSeveral(Total.SUM);
            case "AVERAGEIFS" -> ofSeveral(Total.AVERAGE);
            case "MINIFS" -> ofSeveral(Total.MIN);
            case "MAXIFS" -> ofSeveral(Total.MAX);
            default -> null;
        };
    }

    private static double count(Call call) {
        List<Query.Condition> conditions = conditions(call, 0, call.area(0));
        Query.Condition first = conditions.get(0);
        return (double)
                (conditions.size() == 1 && first.criterion().pattern() == null
                        ? first.criterion().count(first.area())
                        : answer(call, new Query(conditions, null)).count);
    }

    /** Only the corner of the range to total counts: it takes the shape of the one that is tested. */
    private static Summary ofOne(Call call) {
        Area tested = call.area(0);
        Criterion criterion = criterion(call, 1);
        Area values = call.isOmitted(2) ? tested : Operands.part(call.area(2), 0, 0, tested.height(), tested.width());
        var condition = new Query.Condition(Operands.part(tested, 0, 0, values.height(), values.width()), criterion);
        return answer(call, new Query(List.of(condition), values)).totals;
    }

    private static SheetFunction ofSeveral(Total total) {
        return numeric(3, MANY, call -> {
                    Area values = call.area(0);
                    return total.of(answer(call, new Query(conditions(call, 1, values), values)).totals);
                })
                .inPairs();
    }

    private static List<Query.Condition> conditions(Call call, int from, Area shape) {
        var conditions = new ArrayList<Query.Condition>();
        for (int index = from; index < call.count(); index += 2) {
            Area area = call.area(index);
            require(Operands.sameShape(area, shape), ErrorCode.VALUE, "The ranges differ in size.");
            conditions.add(new Query.Condition(area, criterion(call, index + 1)));
        }
        return conditions;
    }

    private static Criterion criterion(Call call, int index) {
        return Criterion.of(call.value(index), call.context().from1904());
    }

    /** An array can ask a million different queries, which are not worth keeping. */
    private static Query.Tally answer(Call call, Query query) {
        Query.Tally indexed = RangeTree.answer(query);
        if (indexed != null) {
            call.spend(64);
            return indexed;
        }
        if (!call.isBroadcast()) {
            return query.shared();
        }
        return call.once(query, () -> {
            call.spend(4 * query.cost());
            return query.answer(false);
        });
    }
}
