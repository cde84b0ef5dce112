package dev.ripple.demo.sheet.value;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers that are more than digits and a point: exponents, groups, currencies, percentages, fractions. */
final class DressedNumbers {
    private static final String GAP = "[ \\u00A0\\u202F\\u2009]";
    private static final String GROUP_MARK = "(?:[,'\\u2019]|" + GAP + ")";
    private static final Pattern PLAIN = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern DRESSED = Pattern.compile(GAP + "*(?<open>\\()?(?<sign>[-+\\u2212])?"
            + "(?:\\p{Sc}" + GAP + "*(?<innerSign>[-\\u2212])?)?"
            + "(?<digits>(?:[1-9]\\d{0,2}(?:" + GROUP_MARK
            + "\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3}|\\d+)(?:\\.\\d+)?|\\.\\d+)"
            + "(?:" + GAP + "*(?:(?<percent>%)|\\p{Sc}))?(?:(?<close>\\))|(?<lastSign>-))?" + GAP + "*");
    private static final Pattern MIXED = Pattern.compile("([-+]?)(\\d{1,9}) (\\d{1,5})/([1-9]\\d{0,4})");

    private DressedNumbers() {}

    /** Returns the number that a word spells, or NaN. */
    static double parse(String typed) {
        String word = narrow(typed);
        if (PLAIN.matcher(word).matches()) {
            return Double.parseDouble(word);
        }
        Matcher mixed = MIXED.matcher(word);
        if (mixed.matches()) {
            double part = Double.parseDouble(mixed.group(3)) / Double.parseDouble(mixed.group(4));
            return Math.copySign(Double.parseDouble(mixed.group(2)) + part, word.startsWith("-") ? -1 : 1);
        }
        return undress(word);
    }

    /** Returns the code of a format that shows a number dressed as this one is, or "General". */
    static String formatOf(String typed) {
        String word = narrow(typed);
        if (PLAIN.matcher(word).matches()) {
            return word.contains("e") || word.contains("E") ? "0.00E+00" : "General";
        }
        Matcher mixed = MIXED.matcher(word);
        if (mixed.matches()) {
            String places = "?".repeat(mixed.group(4).length());
            return "# " + places + "/" + places;
        }
        Matcher parts = DRESSED.matcher(word);
        if (!parts.matches()) {
            return "General";
        }
        String digits = parts.group("digits");
        int point = digits.indexOf('.');
        String decimals = point < 0 ? "" : "." + "0".repeat(Math.min(digits.length() - point - 1, Numbers.PRECISION));
        boolean grouped = !digits.chars().allMatch(c -> c == '.' || Character.isDigit(c));
        String before = word.substring(0, parts.start("digits")).replaceAll("[-+(\\u2212]", "");
        String after = word.substring(parts.end("digits")).replaceAll("[-)]", "");
        if (!grouped && (before + after).isBlank()) {
            return "General";
        }
        boolean money = parts.group("percent") == null;
        String code = quote(before) + (grouped || money ? "#,##0" : "0") + decimals + (money ? quote(after) : after);
        return parts.group("open") == null ? code : code + ";(" + code + ")";
    }

    private static String quote(String symbol) {
        return symbol.isBlank() ? "" : '"' + symbol + '"';
    }

    /** East Asian keyboards type digits and signs in full width. */
    private static String narrow(String word) {
        char[] letters = word.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            if (letters[at] >= '！' && letters[at] <= '～') {
                letters[at] = (char) (letters[at] - '！' + '!');
            }
        }
        return new String(letters);
    }

    private static double undress(String word) {
        Matcher parts = DRESSED.matcher(word);
        if (!parts.matches() || (parts.group("open") == null) != (parts.group("close") == null)) {
            return Double.NaN;
        }
        String digits = parts.group("digits").replaceAll("[^\\d.]", "");
        double size = Double.parseDouble(parts.group("percent") == null ? digits : digits + "e-2");
        boolean negative = parts.group("open") != null
                || parts.group("innerSign") != null
                || parts.group("lastSign") != null
                || !"+".equals(Objects.requireNonNullElse(parts.group("sign"), "+"));
        return negative ? -size : size;
    }
}
