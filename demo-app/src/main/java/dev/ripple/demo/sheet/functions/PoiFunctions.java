package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The functions that are taken from Apache POI: those that need no workbook and agree with Excel. The rest of POI's
 * library counts as unknown, so that a file's saved value is kept in place of a wrong one.
 */
final class PoiFunctions {
    /** POI has metadata for these. */
    private static final Set<String> CLASSIC = Set.of("""
            ACOS ACOSH ASIN ATAN ATANH AVEDEV CLEAN COSH DAYS360 DEGREES DEVSQ EVEN FACT GEOMEAN MDETERM MINVERSE MIRR
            NORMDIST NORMINV NORMSINV NPER ODD POISSON PROPER ROMAN SIGN SINH STANDARDIZE SUMSQ SUMX2MY2 SUMX2PY2
            SUMXMY2 TDIST TREND
            """.strip().split("\\s+"));

    private PoiFunctions() {}

    static @Nullable SheetFunction named(String name) {
        if (CLASSIC.contains(name)) {
            return PoiAdapter.classic(name);
        }
        String parameters = parameters(name);
        return parameters == null ? null : PoiAdapter.newer(name, parameters);
    }

    /** Returns {@link PoiAdapter}'s letters where POI's metadata is missing or too coarse. Lower case is optional. */
    static @Nullable String parameters(String name) {
        return switch (name) {
            case "FACTDOUBLE", "ISEVEN", "ISODD", "SQRTPI" -> "S";
            case "MROUND", "QUOTIENT" -> "SS";
            case "DELTA", "DEC2BIN", "DEC2HEX" -> "Ss";
            case "HEX2DEC", "OCT2DEC", "CLEAN", "PROPER" -> "T";
            case "NORM.S.INV", "NORMSDIST" -> "N";
            case "NORM.S.DIST" -> "NB";
            case "NORM.DIST" -> "NNNB";
            case "NORM.INV" -> "NNN";
            case "T.DIST.2T", "T.DIST.RT" -> "NN";
            case "POISSON.DIST", "T.DIST" -> "NNB";
            case "NUMBERVALUE" -> "Ttt";
            case "TREND" -> "Aaab";
            case "DAYS360" -> "DDb";
            case "YEARFRAC" -> "DDs";
            default -> null;
        };
    }

    /** Returns POI's function for a name. Its own standard normal distribution refuses negative numbers. */
    static String source(String name) {
        return name.equals("NORMSDIST") || name.equals("NORM.S.DIST") ? "NORM.DIST" : name;
    }

    /** Adds the arguments that POI needs and Excel does not. */
    static List<Operand> complete(String name, List<Operand> given) {
        return switch (name) {
            case "NORMSDIST", "NORM.S.DIST" ->
                List.of(
                        given.get(0),
                        Value.of(0),
                        Value.of(1),
                        given.size() > 1 ? given.get(1) : new Value.Logical(true));
            case "ROMAN", "DELTA" -> given.size() > 1 ? given : List.of(given.get(0), Value.of(0));
            default -> given;
        };
    }

    /** Returns the largest number that an argument may be. Past it POI would loop or allocate for too long. */
    static double largest(String name, int argument) {
        return switch (name) {
            case "FACTDOUBLE" -> 300;
            case "POISSON", "POISSON.DIST" -> 1e6;
            case "DEC2BIN", "DEC2HEX" -> argument == 1 ? 10 : Double.MAX_VALUE;
            default -> Double.MAX_VALUE;
        };
    }

    /** Returns how many values a function's ranges may hold together. */
    static int mostValues(String name) {
        return switch (name) {
            case "MDETERM", "MINVERSE" -> 1 << 16;
            case "TREND" -> 1 << 12;
            default -> Matrix.MOST_VALUES;
        };
    }
}
