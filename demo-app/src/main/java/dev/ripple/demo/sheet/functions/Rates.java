package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.value.ErrorCode;
import java.util.function.DoubleUnaryOperator;

/** Finds the rate of interest at which something is worth nothing. */
final class Rates {
    private static final double USUAL_GUESS = 0.1;
    private static final int MOST_ROUNDS = 100;
    private static final double TOLERANCE = 1e-12;

    private Rates() {}

    /** Follows the slope from the guess in an argument, as Excel does. If that leads astray, looks for a change of sign. */
    static double solve(DoubleUnaryOperator worth, Call call, int guessAt) {
        double guess = call.isOmitted(guessAt) ? USUAL_GUESS : call.number(guessAt);
        require(guess > -1, ErrorCode.VALUE, "The guess must be above -100%.");
        double rate = guess;
        for (int round = 0; round < MOST_ROUNDS && rate > -1; round++) {
            double here = worth.applyAsDouble(rate);
            double nudge = 1e-7 * (1 + rate);
            double step = here == 0 ? 0 : here * nudge / (worth.applyAsDouble(rate + nudge) - here);
            if (Math.abs(step) < TOLERANCE * (1 + rate)) {
                return rate - step;
            }
            rate -= step;
        }
        double sign = Math.signum(worth.applyAsDouble(guess));
        for (double factor = 1.02; factor < 1e12; factor *= Math.sqrt(factor)) {
            for (double far : new double[] {(1 + guess) / factor - 1, (1 + guess) * factor - 1}) {
                if (Math.signum(worth.applyAsDouble(far)) == -sign) {
                    return bisect(worth, guess, far, sign);
                }
            }
        }
        throw new Failure(ErrorCode.NUM, "No such rate was found. Try another guess.");
    }

    private static double bisect(DoubleUnaryOperator worth, double from, double to, double signAtFrom) {
        double near = from;
        double far = to;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double middle = (near + far) / 2;
            if (Math.signum(worth.applyAsDouble(middle)) == signAtFrom) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return near;
    }
}
