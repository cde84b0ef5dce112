package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The usual number formats, and the stepping of a format's decimals. */
public final class Formats {
    /** Those that the menu offers. */
    public static final List<Usual> USUAL = List.of(
            new Usual("General", "General", "Shortcut+Shift+Back Quote"),
            new Usual("Number", "#,##0.00", "Shortcut+Shift+1"),
            new Usual("Whole number", "#,##0", ""),
            new Usual("Currency", "$#,##0.00", "Shortcut+Shift+4"),
            new Usual("Percentage", "0.00%", "Shortcut+Shift+5"),
            new Usual("Scientific", "0.00E+00", "Shortcut+Shift+6"),
            new Usual("Fraction", "# ??/??", ""),
            new Usual("Date", "yyyy-mm-dd", "Shortcut+Shift+3"),
            new Usual("Time", "hh:mm:ss", "Shortcut+Shift+2"),
            new Usual("Date and time", "yyyy-mm-dd hh:mm", ""),
            new Usual("Text", "@", ""));

    private static final int MOST_DECIMALS = 30;
    /** Matches what must be passed over, or else the places before and after the point. */
    private static final Pattern PLACES =
            Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|[Ee][+-][0#]+|([0#,]*[0#])(?:\\.([0#?]*))?");

    /** A format, with its keys or else an empty text. */
    public record Usual(String name, String code, String keys) {
        /** Returns the format. */
        public NumberFormat format() {
            return NumberFormat.of(code);
        }
    }

    private Formats() {}

    /** Returns the name of a usual format, and the code of any other. */
    public static String nameOf(NumberFormat format) {
        return USUAL.stream()
                .filter(usual -> usual.format().equals(format))
                .map(Usual::name)
                .findFirst()
                .orElse(format.code());
    }

    /** General starts from the decimals that the value has. Dates and fractions have none to change. */
    static NumberFormat withDecimals(NumberFormat format, Value value, int change) {
        if (format.equals(NumberFormat.GENERAL)) {
            int decimals = value instanceof Value.Numeric ? Math.max(0, new BigDecimal(value.text()).scale()) : 0;
            return NumberFormat.of("0" + decimals("0".repeat(decimals), change));
        }
        if (format.isDate() || format.code().contains("?/")) {
            return format;
        }
        return NumberFormat.of(PLACES.matcher(format.code())
                .replaceAll(match -> match.group(1) == null
                        ? "$0"
                        : "$1" + decimals(Objects.requireNonNullElse(match.group(2), ""), change)));
    }

    private static String decimals(String places, int change) {
        int count = Math.max(0, Math.min(MOST_DECIMALS, places.length() + change));
        return count == 0 ? "" : "." + (places + "0").substring(0, count);
    }
}
