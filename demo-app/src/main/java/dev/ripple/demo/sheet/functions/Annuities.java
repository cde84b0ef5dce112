package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import org.jspecify.annotations.Nullable;

/** Functions of a loan or a saving with equal payments. Money that is paid out is negative. */
final class Annuities {
    private Annuities() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "PMT" -> numeric(3, 5, call -> Loan.of(call, 1).payment());
            case "IPMT" -> numeric(4, 6, call -> Loan.of(call, 2).interest(call.number(1)));
            case "PPMT" -> numeric(4, 6, call -> Loan.of(call, 2).principal(call.number(1)));
            case "PV" ->
                numeric(
                        3,
                        5,
                        call -> worth(
                                call.number(0), call.number(1), call.number(2), call.number(3), call.number(4) != 0));
            // Going forward in time is going back by a negative count, with the payments reversed.
            case "FV" ->
                numeric(
                        3,
                        5,
                        call -> worth(
                                call.number(0), -call.number(1), -call.number(2), call.number(3), call.number(4) != 0));
            case "RATE" -> numeric(3, 6, Annuities::rate);
            case "NPER" -> numeric(3, 5, Annuities::periods);
            default -> null;
        };
    }

    private static double rate(Call call) {
        double periods = call.number(0);
        double payment = call.number(1);
        double amount = call.number(2);
        double last = call.number(3);
        boolean inAdvance = call.number(4) != 0;
        require(periods > 0, ErrorCode.NUM, "A loan needs periods.");
        return Rates.solve(
                rate -> {
                    // Excel follows the balance at the end. The one at the start can lead to another rate.
                    double growth = Math.pow(1 + rate, periods);
                    double balance = worth(rate, periods, payment, last, inAdvance) - amount;
                    return Double.isFinite(balance * growth) && growth > 1 ? balance * growth : balance;
                },
                call,
                5);
    }

    private static double periods(Call call) {
        double rate = call.number(0);
        double payment = call.number(1) * (call.number(4) != 0 ? 1 + rate : 1);
        double amount = call.number(2);
        double last = call.number(3);
        require(rate > -1, ErrorCode.NUM, "The rate must be above -100%.");
        return rate == 0
                ? -(amount + last) / payment
                : Math.log1p(-(amount + last) * rate / (payment + amount * rate)) / Math.log1p(rate);
    }

    /** Returns the amount now that balances so many payments and a final amount. */
    private static double worth(double rate, double periods, double payment, double last, boolean inAdvance) {
        if (rate == 0) {
            return -(last + payment * periods);
        }
        double discount = Math.pow(1 + rate, -periods);
        // At a tiny rate, 1 - discount would have few digits left.
        double lost = rate > -1 ? -Math.expm1(-periods * Math.log1p(rate)) : 1 - discount;
        return -(last * discount + payment * (inAdvance ? 1 + rate : 1) * lost / rate);
    }

    private record Loan(double rate, double periods, double amount, double last, boolean inAdvance) {
        static Loan of(Call call, int periodsAt) {
            var loan = new Loan(
                    call.number(0),
                    call.number(periodsAt),
                    call.number(periodsAt + 1),
                    call.number(periodsAt + 2),
                    call.number(periodsAt + 3) != 0);
            require(
                    loan.rate > -1 && loan.periods != 0,
                    ErrorCode.NUM,
                    "A loan needs periods, and a rate above -100%.");
            return loan;
        }

        double payment() {
            return (amount - worth(rate, periods, 0, last, inAdvance)) / worth(rate, periods, 1, 0, inAdvance);
        }

        double interest(double period) {
            require(period >= 1 && period < periods + 1, ErrorCode.NUM, "The loan has no such period.");
            if (inAdvance && period == 1) {
                return 0;
            }
            double owed = worth(rate, periods - period + 1, payment(), last, inAdvance);
            return -owed * rate / (inAdvance ? 1 + rate : 1);
        }

        double principal(double period) {
            return payment() - interest(period);
        }
    }
}
