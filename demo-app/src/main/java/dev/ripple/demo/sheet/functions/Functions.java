package dev.ripple.demo.sheet.functions;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The table of functions. A family is loaded only once those before it lack a name. */
final class Functions {
    private static final Map<String, SheetFunction> FOUND = new ConcurrentHashMap<>();

    private Functions() {}

    /** Returns the function with this name, given in capitals. */
    static Optional<SheetFunction> named(String name) {
        return Optional.ofNullable(FOUND.computeIfAbsent(name, Functions::search));
    }

    private static @Nullable SheetFunction search(String name) {
        for (Family family : Family.values()) {
            SheetFunction function = family.find(name);
            if (function != null) {
                return function;
            }
        }
        return null;
    }

    private enum Family {
        AGGREGATES,
        LOGIC,
        ARITHMETIC,
        ROUNDING,
        LOOKUPS,
        REFERENCES,
        CONDITIONALS,
        TEXTS,
        CONVERSIONS,
        DATES,
        WORKDAYS,
        STATISTICS,
        SUBTOTALS,
        RANKS,
        PAIRS,
        DATABASES,
        ANNUITIES,
        CASH_FLOWS,
        VOLATILE,
        RESHAPING,
        SELECTING,
        LAMBDAS,
        SPLITTING,
        REGEX,
        DAY_COUNTS,
        NUMERALS,
        DISTRIBUTIONS,
        LINEAR_ALGEBRA;

        @Nullable SheetFunction find(String name) {
            return switch (this) {
                case AGGREGATES -> Aggregates.named(name);
                case LOGIC -> Logic.named(name);
                case ARITHMETIC -> Arithmetic.named(name);
                case ROUNDING -> Rounding.named(name);
                case LOOKUPS -> Lookups.named(name);
                case REFERENCES -> ReferenceFunctions.named(name);
                case CONDITIONALS -> Conditionals.named(name);
                case TEXTS -> TextFunctions.named(name);
                case CONVERSIONS -> Conversions.named(name);
                case DATES -> DateFunctions.named(name);
                case WORKDAYS -> Workdays.named(name);
                case STATISTICS -> Statistics.named(name);
                case SUBTOTALS -> Subtotals.named(name);
                case RANKS -> Ranks.named(name);
                case PAIRS -> Pairs.named(name);
                case DATABASES -> Databases.named(name);
                case ANNUITIES -> Annuities.named(name);
                case CASH_FLOWS -> CashFlows.named(name);
                case VOLATILE -> VolatileFunctions.named(name);
                case RESHAPING -> Reshaping.named(name);
                case SELECTING -> Selecting.named(name);
                case LAMBDAS -> LambdaFunctions.named(name);
                case SPLITTING -> TextSplitting.named(name);
                case REGEX -> RegexFunctions.named(name);
                case DAY_COUNTS -> DayCounts.named(name);
                case NUMERALS -> Numerals.named(name);
                case DISTRIBUTIONS -> Distributions.named(name);
                case LINEAR_ALGEBRA -> LinearAlgebra.named(name);
            };
        }
    }
}
