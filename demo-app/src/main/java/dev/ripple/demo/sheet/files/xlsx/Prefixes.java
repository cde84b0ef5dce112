package dev.ripple.demo.sheet.files.xlsx;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The prefixes under which Excel stores the functions that it gained after 2007. It cannot read them without. */
final class Prefixes {
    private static final String NEWER = "_xlfn.";
    private static final String WORKSHEET_ONLY = "_xlfn._xlws.";

    private static final Set<String> WORKSHEET_FUNCTIONS = Set.of("FILTER", "SORT");
    private static final Set<String> NEWER_FUNCTIONS = Set.of("""
            ACOT ACOTH AGGREGATE ANCHORARRAY ARABIC ARRAYTOTEXT BASE BETA.DIST BETA.INV BINOM.DIST BINOM.DIST.RANGE
            BINOM.INV BITAND BITLSHIFT BITOR BITRSHIFT BITXOR BYCOL BYROW CEILING.MATH CEILING.PRECISE CHISQ.DIST
            CHISQ.DIST.RT CHISQ.INV CHISQ.INV.RT CHISQ.TEST CHOOSECOLS CHOOSEROWS COMBINA CONCAT CONFIDENCE.NORM
            CONFIDENCE.T COT COTH COVARIANCE.P COVARIANCE.S CSC CSCH DAYS DECIMAL DROP ENCODEURL ERF.PRECISE
            ERFC.PRECISE EXPAND EXPON.DIST F.DIST F.DIST.RT F.INV F.INV.RT F.TEST FILTERXML FLOOR.MATH FLOOR.PRECISE
            FORECAST.ETS FORECAST.ETS.CONFINT FORECAST.ETS.SEASONALITY FORECAST.ETS.STAT FORECAST.LINEAR FORMULATEXT
            GAMMA GAMMA.DIST GAMMA.INV GAMMALN.PRECISE GAUSS GROUPBY HSTACK HYPGEOM.DIST IFNA IFS IMAGE IMCOSH IMCOT
            IMCSC IMCSCH IMSEC IMSECH IMSINH IMTAN ISFORMULA ISOMITTED ISOWEEKNUM LAMBDA LET LOGNORM.DIST LOGNORM.INV
            MAKEARRAY MAP MAXIFS MINIFS MODE.MULT MODE.SNGL MUNIT NEGBINOM.DIST NORM.DIST NORM.INV NORM.S.DIST
            NORM.S.INV NUMBERVALUE PDURATION PERCENTILE.EXC PERCENTILE.INC PERCENTOF PERCENTRANK.EXC PERCENTRANK.INC
            PERMUTATIONA PHI PIVOTBY POISSON.DIST QUARTILE.EXC QUARTILE.INC RANDARRAY RANK.AVG RANK.EQ REDUCE
            REGEXEXTRACT REGEXREPLACE REGEXTEST RRI SCAN SEC SECH SEQUENCE SHEET SHEETS SINGLE SKEW.P SORTBY STDEV.P
            STDEV.S STOCKHISTORY SWITCH T.DIST T.DIST.2T T.DIST.RT T.INV T.INV.2T T.TEST TAKE TEXTAFTER TEXTBEFORE
            TEXTJOIN TEXTSPLIT TOCOL TOROW TRIMRANGE UNICHAR UNICODE UNIQUE VALUETOTEXT VAR.P VAR.S VSTACK WEBSERVICE
            WEIBULL.DIST WRAPCOLS WRAPROWS XLOOKUP XMATCH XOR Z.TEST""".split("\\s+"));

    private Prefixes() {}

    /** Returns the name under which a function is stored. */
    static String add(String function) {
        String name = function.toUpperCase(Locale.ROOT);
        return WORKSHEET_FUNCTIONS.contains(name)
                ? WORKSHEET_ONLY + name
                : NEWER_FUNCTIONS.contains(name) ? NEWER + name : function;
    }

    /** Takes a prefix off only where {@link #add} would put it back. */
    static String remove(String stored) {
        for (String prefix : List.of(WORKSHEET_ONLY, NEWER)) {
            if (stored.regionMatches(true, 0, prefix, 0, prefix.length())) {
                String name = stored.substring(prefix.length());
                return add(name).equals(name) ? stored : name;
            }
        }
        return stored;
    }
}
