package dev.ripple.demo.sheet.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people type them, and writes them as Excel's General format does. */
public final class Numbers {
    /** The significant digits that Excel shows and compares. */
    public static final int PRECISION = 15;

    private static final int LONGEST = 400;
    private static final String GAP = "[ \\u00A0\\u202F\\u2009]";
    private static final String GROUP_MARK = "(?:[,'\\u2019]|" + GAP + ")";
    private static final Pattern PLAIN = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern DRESSED = Pattern.compile(GAP + "*(?<open>\\()?(?<sign>[-+\\u2212])?"
            + "(?:\\p{Sc}" + GAP + "*(?<innerSign>[-\\u2212])?)?"
            + "(?<digits>(?:[1-9]\\d{0,2}(?:" + GROUP_MARK
            + "\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3}|\\d+)(?:\\.\\d+)?|\\.\\d+)"
            + "(?:" + GAP + "*(?:(?<percent>%)|\\p{Sc}))?(?:(?<close>\\))|(?<lastSign>-))?" + GAP + "*");
    private static final Pattern IDENTIFIER = Pattern.compile("\\+?0\\d+|[-+]?\\d{16,}");

    private Numbers() {}

    /** Reads {@code 1234.5}, {@code 1e3}, {@code 1,234.50}, {@code $5}, {@code 12%} and {@code (5)} or {@code 5-} for -5. */
    public static OptionalDouble parse(String text) {
        String word = narrow(text.strip());
        if (word.isEmpty() || word.length() > LONGEST || Character.isLetter(word.charAt(0))) {
            return OptionalDouble.empty();
        }
        double number = PLAIN.matcher(word).matches() ? Double.parseDouble(word) : undress(word);
        return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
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

    /** Tells whether these digits would not survive as a number, as with {@code 007} or a 20-digit id. */
    static boolean isIdentifier(String word) {
        return IDENTIFIER.matcher(narrow(word)).matches();
    }

    /** Writes a number with at most so many significant digits, and an exponent only if it is huge or tiny. */
    public static String format(double number, int digits) {
        if (number == (long) number && Math.abs(number) < Math.pow(10, digits)) {
            return Long.toString((long) number);
        }
        BigDecimal rounded = round(number, digits).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -digits * 2 / 3 && exponent < digits) {
            return rounded.toPlainString();
        }
        return rounded.scaleByPowerOfTen(-exponent).toPlainString() + String.format(Locale.ROOT, "E%+03d", exponent);
    }

    /** Orders two numbers by the digits that are shown, so that 0.1 + 0.2 equals 0.3. */
    public static int compare(double left, double right) {
        return round(left, PRECISION).compareTo(round(right, PRECISION));
    }

    private static BigDecimal round(double number, int digits) {
        return new BigDecimal(number, new MathContext(digits));
    }
}
