package dev.ripple.fx.forms;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers as a locale writes them. {@link NumberFormat} does not do the parsing, because it skips grouping marks
 * wherever they are: it reads an American's "1,5" and a German's "1.5" as 15.
 */
final class NumberText {
    private static final int LONGEST = 1000;
    private static final Pattern NOT_DIGITS = Pattern.compile("\\P{Nd}");

    private final Locale locale;
    private final Pattern syntax;

    NumberText(Locale locale) {
        this.locale = locale;
        var symbols = DecimalFormatSymbols.getInstance(locale);
        int size =
                NumberFormat.getNumberInstance(locale) instanceof DecimalFormat format && format.getGroupingSize() > 0
                        ? format.getGroupingSize()
                        : 3;
        String grouped =
                "(?!0)\\d{1," + size + "}(?:" + typedAs(symbols.getGroupingSeparator()) + "\\d{" + size + "})+";
        String point = typedAs(symbols.getDecimalSeparator());
        syntax = Pattern.compile(
                "(?:(?<minus>[-\u2212])|\\+)?(?<whole>" + grouped + "|\\d*)(?:" + point + "(?<fraction>\\d*))?",
                Pattern.UNICODE_CHARACTER_CLASS);
    }

    private static String typedAs(char mark) {
        return Character.isSpaceChar(mark) ? " " : Pattern.quote(TypedText.typed(String.valueOf(mark)));
    }

    BigDecimal parse(String text) {
        if (text.length() > LONGEST) {
            throw new NumberFormatException("Longer than " + LONGEST + " characters.");
        }
        Matcher parts = syntax.matcher(TypedText.typed(text));
        if (!parts.matches()) {
            throw new NumberFormatException(text);
        }
        String sign = parts.group("minus") == null ? "" : "-";
        String fraction = parts.group("fraction") == null ? "" : parts.group("fraction");
        return new BigDecimal(sign + NOT_DIGITS.matcher(parts.group("whole")).replaceAll("") + "." + fraction);
    }

    double parseDouble(String text) {
        double value = parse(text).doubleValue();
        if (Double.isInfinite(value)) {
            throw new NumberFormatException(text);
        }
        return value;
    }

    /** Writes every digit and no grouping marks, which would be in the way of editing. */
    String format(Number number) {
        NumberFormat format = NumberFormat.getNumberInstance(locale);
        format.setGroupingUsed(false);
        format.setMaximumFractionDigits(LONGEST);
        format.setMinimumFractionDigits(number instanceof BigDecimal decimal ? decimal.scale() : 0);
        return format.format(number);
    }
}
