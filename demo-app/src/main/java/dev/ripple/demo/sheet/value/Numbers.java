package dev.ripple.demo.sheet.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads numbers as people type them, and writes them as Excel's General format does. */
public final class Numbers {
    /** The significant digits that Excel shows and compares. */
    public static final int PRECISION = 15;

    /** A country code and a national number have ten digits or more between them. */
    private static final Pattern PHONE = Pattern.compile("\\+(?:\\d\\h?){10,}+");

    private static final int LONGEST = 400;
    private static final int LONGEST_SPELLING = 20;
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private Numbers() {}

    /** Reads {@code 1234.5}, {@code 1e3}, {@code 1,234.50}, {@code $5}, {@code 12%}, {@code 1 1/2} and {@code (5)}. */
    public static OptionalDouble parse(String text) {
        String word = text.strip();
        if (word.isEmpty() || word.length() > LONGEST || Character.isLetter(word.charAt(0))) {
            return OptionalDouble.empty();
        }
        double number = parseShort(word);
        if (Double.isNaN(number)) {
            number = DressedNumbers.parse(word);
        }
        return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    }

    /** Reads up to 15 digits with a minus and a point, or gives NaN. Both operands of the division are exact. */
    static double parseShort(String word) {
        boolean negative = word.startsWith("-");
        long digits = 0;
        int count = 0;
        int point = -1;
        for (int at = negative ? 1 : 0; at < word.length(); at++) {
            char c = word.charAt(at);
            if (c >= '0' && c <= '9' && count < PRECISION) {
                digits = digits * 10 + (c - '0');
                count++;
            } else if (c == '.' && point < 0) {
                point = count;
            } else {
                return Double.NaN;
            }
        }
        double size = count == 0 ? Double.NaN : digits / POWERS_OF_TEN[point < 0 ? 0 : count - point];
        return negative ? -size : size;
    }

    /** Tells whether these digits would not survive as a number, as with {@code 007}, a 20-digit id or a phone number. */
    static boolean isIdentifier(String word) {
        if (word.charAt(0) == '+' && PHONE.matcher(word).matches()) {
            return true;
        }
        int start = Character.isDigit(word.charAt(0)) ? 0 : 1;
        int length = word.length() - start;
        boolean plus = word.charAt(0) == '+' || word.charAt(0) == '＋';
        boolean minus = word.charAt(0) == '-' || word.charAt(0) == '－';
        boolean padded = length > 1 && !minus && Character.digit(word.charAt(start), 10) == 0;
        return (padded || length > PRECISION)
                && (start == 0 || plus || minus)
                && word.chars().skip(start).allMatch(Character::isDigit);
    }

    /** Writes a number with at most so many significant digits, and an exponent only if it is huge or tiny. */
    public static String format(double number, int digits) {
        if (number == (long) number && digits <= PRECISION && Math.abs(number) < POWERS_OF_TEN[digits]) {
            return Long.toString((long) number);
        }
        BigDecimal rounded = round(number, digits).stripTrailingZeros();
        int exponent = exponent(rounded);
        return exponent >= -digits * 2 / 3 && exponent < digits ? rounded.toPlainString() : scientific(rounded);
    }

    /** Writes a number as a formula does when it needs text: 15 digits, with an exponent past 20 characters. */
    public static String spell(double number) {
        BigDecimal rounded = decimal(number).stripTrailingZeros();
        int length = exponent(rounded) < 0 ? rounded.scale() + 2 : exponent(rounded) + 1;
        return length > LONGEST_SPELLING ? scientific(rounded) : rounded.toPlainString();
    }

    /** Writes a number as Excel's General format does, in at most so many characters besides the sign. */
    public static String general(double number, int width) {
        BigDecimal exact = decimal(number).stripTrailingZeros();
        int exponent = exponent(exact);
        if (exponent < width && (exponent >= -4 || exact.scale() + 2 <= width)) {
            int decimals = Math.max(0, width - 2 - Math.max(exponent, 0));
            BigDecimal rounded = exact.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros();
            if (exponent(rounded) < width) {
                return rounded.toPlainString();
            }
        }
        int digits = Math.max(1, width - (Math.abs(exponent) < 100 ? 5 : 6));
        return scientific(exact.round(new MathContext(digits)).stripTrailingZeros());
    }

    /** Orders two numbers by the digits that are shown, so that 0.1 + 0.2 equals 0.3. */
    public static int compare(double left, double right) {
        if (left == right) {
            return 0;
        }
        if (Math.abs(left - right) > 2e-14 * Math.abs(left)) {
            return left < right ? -1 : 1;
        }
        return decimal(left).compareTo(decimal(right));
    }

    /** Returns the 15 digits that a number stands for: 2.675 and not the 2.67499... that the double holds. */
    public static BigDecimal decimal(double number) {
        return round(number, PRECISION);
    }

    /** Returns the power of ten of the first digit. */
    static int exponent(BigDecimal number) {
        return number.signum() == 0 ? 0 : number.precision() - number.scale() - 1;
    }

    private static String scientific(BigDecimal number) {
        int exponent = exponent(number);
        String mark = (exponent < 0 ? "E-" : "E+") + (Math.abs(exponent) < 10 ? "0" : "");
        return number.scaleByPowerOfTen(-exponent).toPlainString() + mark + Math.abs(exponent);
    }

    private static BigDecimal round(double number, int digits) {
        if (number == 0) {
            return BigDecimal.ZERO;
        }
        int scale = digits - 1 - (int) Math.floor(Math.log10(Math.abs(number)));
        if (digits <= PRECISION && scale >= 0 && scale < POWERS_OF_TEN.length) {
            // The product is off by 1/16 at most, which matters only near a tie or a power of ten.
            double scaled = number * POWERS_OF_TEN[scale];
            double nearest = Math.rint(scaled);
            double size = Math.abs(scaled);
            if (Math.abs(scaled - nearest) < 0.43
                    && size >= POWERS_OF_TEN[digits - 1]
                    && size < POWERS_OF_TEN[digits]) {
                return BigDecimal.valueOf((long) nearest, scale);
            }
        }
        return new BigDecimal(number, new MathContext(digits));
    }
}
