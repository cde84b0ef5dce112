package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Functions of the product and the spread of numbers. */
final class Statistics {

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

            case "SUMSQ" ->
                numeric(
                        1,
                        MANY,
                        call -> Arrays.stream(numbers(call))
                                .map(number -> number * number)
                                .sum());
            case "AVEDEV" ->
                numeric(
                        1,
                        MANY,
                        call -> distances(call).map(Math::abs).average().orElseThrow());
            case "DEVSQ" ->
                numeric(
                        1,
                        MANY,
                        call -> distances(call)
                                .map(distance -> distance * distance)
                                .sum());
            case "GEOMEAN" -> numeric(1, MANY, Statistics::geometricMean);
            default -> null;
        };
    }

    private static double[] numbers(Call call) {
        return Aggregates.numbers(call, Aggregates.tables(call, 0, call.count()));
    }

    /** Returns how far each number is from their mean. */
    private static DoubleStream distances(Call call) {
        double[] numbers = numbers(call);
        double mean =
                Arrays.stream(numbers).average().orElseThrow(() -> new Failure(ErrorCode.NUM, "There are no numbers."));
        return Arrays.stream(numbers).map(number -> number - mean);
    }

    private static double geometricMean(Call call) {
        double[] numbers = numbers(call);
        require(
                numbers.length > 0 && Arrays.stream(numbers).allMatch(number -> number > 0),
                ErrorCode.NUM,
                "A geometric mean is of positive numbers.");
        return Math.exp(Arrays.stream(numbers).map(Math::log).average().orElseThrow());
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
}
