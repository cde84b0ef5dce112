package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.special.Gamma;
import org.jspecify.annotations.Nullable;

/** The normal distribution, Student's and Poisson's. */
final class Distributions {
    private static final double LARGEST_COUNT = 1e10;
    private static final int MOST_ROUNDS = 50;

    private Distributions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "STANDARDIZE" -> numeric(3, 3, Distributions::standardized);
            case "NORM.DIST", "NORMDIST" ->
                numeric(
                        4,
                        4,
                        call -> call.truth(3)
                                ? normal(standardized(call))
                                : normalDensity(standardized(call)) / deviation(call));
            case "NORM.S.DIST" ->
                numeric(2, 2, call -> call.truth(1) ? normal(call.number(0)) : normalDensity(call.number(0)));
            case "NORMSDIST" -> numeric(1, 1, call -> normal(call.number(0)));
            case "NORM.INV", "NORMINV" ->
                numeric(3, 3, call -> inverseNormal(call.number(0)) * deviation(call) + call.number(1));
            case "NORM.S.INV", "NORMSINV" -> numeric(1, 1, call -> inverseNormal(call.number(0)));
            case "T.DIST" ->
                numeric(
                        3,
                        3,
                        call -> call.truth(2)
                                ? studentTail(-call.number(0), freedom(call))
                                : studentDensity(call.number(0), freedom(call)));
            case "T.DIST.RT" -> numeric(2, 2, call -> studentTail(call.number(0), freedom(call)));
            case "T.DIST.2T" -> numeric(2, 2, call -> studentTails(call, 2));
            case "TDIST" -> numeric(3, 3, call -> studentTails(call, call.integer(2)));
            case "POISSON", "POISSON.DIST" -> numeric(3, 3, Distributions::poisson);
            default -> null;
        };
    }

    private static double standardized(Call call) {
        return (call.number(0) - call.number(1)) / deviation(call);
    }

    private static double deviation(Call call) {
        require(call.number(2) > 0, ErrorCode.NUM, "The standard deviation must be above 0.");
        return call.number(2);
    }

    private static double normal(double z) {
        return Erf.erfc(-z / Math.sqrt(2)) / 2;
    }

    private static double normalDensity(double z) {
        return Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
    }

    /** In the tails it follows the logarithm's slope, as 2p - 1 has lost the digits of a small p. */
    private static double inverseNormal(double probability) {
        require(probability > 0 && probability < 1, ErrorCode.NUM, "The probability must lie between 0 and 1.");
        double tail = Math.min(probability, 1 - probability);
        if (tail > 0.01) {
            return Math.sqrt(2) * Erf.erfInv(2 * probability - 1);
        }
        double z = -Math.sqrt(-2 * Math.log(tail));
        double step = 1;
        for (int round = 0; round < MOST_ROUNDS && Math.abs(step) > 1e-13; round++) {
            double area = normal(z);
            step = Math.log(area / tail) * area / normalDensity(z);
            z -= step;
        }
        return probability < 0.5 ? z : -z;
    }

    private static double freedom(Call call) {
        double freedom = Math.floor(call.number(1));
        require(freedom >= 1 && freedom <= LARGEST_COUNT, ErrorCode.NUM, "The degrees of freedom are from 1 to 10^10.");
        return freedom;
    }

    private static double studentTails(Call call, int tails) {
        require(
                call.number(0) >= 0 && (tails == 1 || tails == 2),
                ErrorCode.NUM,
                "There are 1 or 2 tails, from an x that is not negative.");
        return tails * studentTail(call.number(0), freedom(call));
    }

    /** Returns the chance of more than x. Of two equal forms it takes the one that keeps its digits. */
    private static double studentTail(double x, double freedom) {
        double square = x * x;
        double both = square < 1
                ? 1 - Beta.regularizedBeta(square / (freedom + square), 0.5, freedom / 2)
                : Beta.regularizedBeta(freedom / (freedom + square), freedom / 2, 0.5);
        return x > 0 ? both / 2 : 1 - both / 2;
    }

    private static double studentDensity(double x, double freedom) {
        return Math.exp(-(freedom + 1) / 2 * Math.log1p(x * x / freedom) - Beta.logBeta(freedom / 2, 0.5))
                / Math.sqrt(freedom);
    }

    private static double poisson(Call call) {
        double count = Math.floor(call.number(0));
        double mean = call.number(1);
        boolean cumulative = call.truth(2);
        require(
                Math.min(count, mean) >= 0 && Math.max(count, mean) <= LARGEST_COUNT,
                ErrorCode.NUM,
                "The count and the mean are from 0 to 10^10.");
        if (mean == 0) {
            return cumulative || count == 0 ? 1 : 0;
        }
        return cumulative
                ? Gamma.regularizedGammaQ(count + 1, mean)
                : Math.exp(count * Math.log(mean) - mean - Gamma.logGamma(count + 1));
    }
}
