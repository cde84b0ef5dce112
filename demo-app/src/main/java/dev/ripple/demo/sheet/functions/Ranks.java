package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions of the order of numbers. */
final class Ranks {
    private Ranks() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "MEDIAN" -> numeric(1, MANY, call -> percentile(ranking(call, 0, call.count()), 0.5, true));
            case "MODE", "MODE.SNGL" ->
                general(
                        1,
                        MANY,
                        call -> modes(call, Aggregates.tables(call, 0, call.count()))
                                .get(0));
            case "MODE.MULT" -> general(1, MANY, call -> Matrix.column(modes(call, arrays(call))));
            case "SMALL" -> numeric(2, 2, call -> ranked(call, false));
            case "LARGE" -> numeric(2, 2, call -> ranked(call, true));
            case "RANK", "RANK.EQ" -> numeric(2, 3, call -> rank(call, false));
            case "RANK.AVG" -> numeric(2, 3, call -> rank(call, true));
            case "PERCENTILE", "PERCENTILE.INC" -> fraction(Call::number, true);
            case "PERCENTILE.EXC" -> fraction(Call::number, false);
            case "QUARTILE", "QUARTILE.INC" -> fraction(Ranks::quarters, true);
            case "QUARTILE.EXC" -> fraction(Ranks::quarters, false);
            case "PERCENTRANK", "PERCENTRANK.INC" -> numeric(2, 3, call -> percentRank(call, true));
            case "PERCENTRANK.EXC" -> numeric(2, 3, call -> percentRank(call, false));
            case "FREQUENCY" -> general(2, 2, Ranks::frequency);
            default -> null;
        };
    }

    private static Ranking ranking(Call call, int first, int end) {
        return call.once(Ranking.class, () -> new Ranking(Aggregates.tables(call, first, end)));
    }

    private static double ranked(Call call, boolean fromTop) {
        double rank = call.number(1);
        return ranked(ranking(call, 0, 1), rank, fromTop);
    }

    static double ranked(Ranking numbers, double rank, boolean fromTop) {
        require(rank >= 1 && rank <= numbers.size(), ErrorCode.NUM, "There is no number at that rank.");
        return numbers.at((int) (fromTop ? numbers.size() - rank : rank - 1));
    }

    private static double rank(Call call, boolean averageTies) {
        Value number = Value.of(call.number(0));
        boolean ascending = call.truth(2);
        Ranking numbers = ranking(call, 1, 2);
        int below = numbers.below(number);
        int ties = numbers.upTo(number) - below;
        require(ties > 0, ErrorCode.NOT_AVAILABLE, "The number is not among those that are ranked.");
        return (ascending ? below : numbers.size() - below - ties) + (averageTies ? (ties + 1) / 2.0 : 1);
    }

    private static SheetFunction fraction(BiFunction<Call, Integer, Double> argument, boolean inclusive) {
        return numeric(2, 2, call -> {
            double fraction = argument.apply(call, 1);
            return percentile(ranking(call, 0, 1), fraction, inclusive);
        });
    }

    private static double quarters(Call call, int index) {
        return Math.floor(call.number(index)) / 4;
    }

    static double percentile(Ranking numbers, double fraction, boolean inclusive) {
        if (!inclusive) {
            return numbers.between(fraction * (numbers.size() + 1) - 1);
        }
        require(fraction >= 0 && fraction <= 1, ErrorCode.NUM, "A percentile lies between 0 and 1.");
        return numbers.between(fraction * (numbers.size() - 1));
    }

    private static List<Table> arrays(Call call) {
        IntStream.range(0, call.count()).forEach(call::array);
        return Aggregates.tables(call, 0, call.count());
    }

    /** Returns the most frequent numbers, in the order in which they first come. */
    static List<Value> modes(Call call, List<Table> tables) {
        var counts = new LinkedHashMap<Double, Integer>();
        int most = 0;
        for (double number : Aggregates.numbers(call, tables)) {
            most = Math.max(most, counts.merge(number, 1, Integer::sum));
        }
        require(most > 1, ErrorCode.NOT_AVAILABLE, "No number comes twice.");
        counts.values().retainAll(Set.of(most));
        return counts.keySet().stream().map(Value::of).toList();
    }

    private static double percentRank(Call call, boolean inclusive) {
        double number = call.number(1);
        int digits = call.option(2, 3);
        Ranking numbers = ranking(call, 0, 1);
        int below = numbers.below(Value.of(number));
        int upTo = numbers.upTo(Value.of(number));
        require(digits >= 1, ErrorCode.NUM, "A rank needs at least one digit.");
        require(
                upTo > 0 && below < numbers.size(),
                ErrorCode.NOT_AVAILABLE,
                "The number is outside those that are ranked.");
        double rank = upTo > below
                ? below
                : below - (numbers.at(below) - number) / (numbers.at(below) - numbers.at(below - 1));
        double share = inclusive ? rank / (numbers.size() - 1) : (rank + 1) / (numbers.size() + 1);
        return numbers.size() == 1 ? 1 : Rounding.round(share, digits, RoundingMode.DOWN);
    }

    /** The limits may come in any order. One that is repeated counts nothing the second time. */
    private static Operand frequency(Call call) {
        var numbers = new Ranking(List.of(Operands.table(call.array(0))));
        double[] limits = Aggregates.numbers(call, List.of(Operands.table(call.array(1))));
        var counts = new HashMap<Double, Integer>();
        int counted = 0;
        for (double limit : Arrays.stream(limits).sorted().toArray()) {
            int upTo = numbers.upTo(Value.of(limit));
            counts.putIfAbsent(limit, upTo - counted);
            counted = upTo;
        }
        int above = numbers.size() - counted;
        return Matrix.of(
                limits.length + 1,
                1,
                (row, column) -> Value.of(
                        row == limits.length ? above : Objects.requireNonNullElse(counts.remove(limits[row]), 0)));
    }
}
