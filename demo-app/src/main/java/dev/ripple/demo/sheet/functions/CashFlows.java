package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions of a series of payments that differ. */
final class CashFlows {

    private CashFlows() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "NPV" -> numeric(2, MANY, CashFlows::presentValue);
            case "IRR" ->
                numeric(1, 2, call -> Series.periodic(numbers(call, 0)).rate(call, 1));
            case "XNPV" -> numeric(3, 3, call -> Series.dated(call, 1).worth(call.strictNumber(0)));
            case "XIRR" -> numeric(2, 3, call -> Series.dated(call, 0).rate(call, 2));
            case "MIRR" -> numeric(3, 3, CashFlows::modifiedRate);
            default -> null;
        };
    }

    private static double presentValue(Call call) {
        double rate = call.number(0);
        double[] amounts = Aggregates.numbers(call, Aggregates.tables(call, 1, call.count()));
        Failure.raise(rate == -1 ? Operators.DIVISION_BY_ZERO : null);
        return Series.periodic(amounts).worth(rate) / (1 + rate);
    }

    /** What is paid out is financed at one rate, and what comes in is invested at another until the end. */
    private static double modifiedRate(Call call) {
        double[] amounts = numbers(call, 0);
        double costs = Series.periodic(Arrays.stream(amounts)
                        .map(amount -> Math.min(amount, 0))
                        .toArray())
                .worth(call.number(1));
        double gains = Series.periodic(Arrays.stream(amounts)
                        .map(amount -> Math.max(amount, 0))
                        .toArray())
                .worth(call.number(2));
        require(costs != 0 && gains != 0, ErrorCode.DIV_ZERO, "A rate of return needs money going both in and out.");
        return Math.pow(-gains / costs, 1.0 / (amounts.length - 1)) * (1 + call.number(2)) - 1;
    }

    private static double[] numbers(Call call, int index) {
        return Aggregates.numbers(
                call,
                Operands.parts(call.array(index)).stream().map(Operands::table).toList());
    }

    /** Amounts, and how many periods from now each is due. */
    private static final class Series {
        private final double[] amounts;
        private final double[] times;

        private Series(double[] amounts, double[] times) {
            this.amounts = amounts;
            this.times = times;
        }

        static Series periodic(double[] amounts) {
            return new Series(
                    amounts, IntStream.range(0, amounts.length).asDoubleStream().toArray());
        }

        static Series dated(Call call, int first) {
            double[] amounts = numbers(call, first);
            int[] days = Arrays.stream(numbers(call, first + 1))
                    .mapToInt(day -> DateFunctions.checked(call, day))
                    .toArray();
            require(
                    amounts.length == days.length && Arrays.stream(days).allMatch(day -> day >= days[0]),
                    ErrorCode.NUM,
                    "Each amount needs a date, and none may come before the first.");
            return new Series(
                    amounts,
                    Arrays.stream(days)
                            .mapToDouble(day -> (day - days[0]) / 365.0)
                            .toArray());
        }

        double rate(Call call, int guessAt) {
            require(
                    Arrays.stream(amounts).anyMatch(amount -> amount > 0)
                            && Arrays.stream(amounts).anyMatch(amount -> amount < 0),
                    ErrorCode.NUM,
                    "A rate of return needs money going both in and out.");
            call.spend(100L * amounts.length);
            return Rates.solve(this::worth, call, guessAt);
        }

        double worth(double rate) {
            double sum = 0;
            for (int index = 0; index < amounts.length; index++) {
                Checkpoints.at(index);
                sum += amounts[index] / Math.pow(1 + rate, times[index]);
            }
            return sum;
        }
    }
}
