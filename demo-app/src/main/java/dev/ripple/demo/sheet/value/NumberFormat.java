package dev.ripple.demo.sheet.value;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One of Excel's format codes, such as {@code #,##0.00;(#,##0.00)} or {@code d mmm yyyy}, in its English form.
 * Locales and fills are accepted and have no effect. Immutable; equal codes make equal formats.
 */
public final class NumberFormat {
    /** The format of a cell that has been given none. */
    public static final NumberFormat GENERAL = new NumberFormat("General");

    /** What a cell shows for a number that its format cannot write, such as a negative date. */
    public static final String OVERFLOW = "########";

    private static final int LONGEST_CODE = 255;

    /** A dollar sign also opens a locale, as in {@code [$-409]}. */
    private static final Pattern CURRENCY = Pattern.compile("(?!\\$-\\w*[,\\]])\\p{Sc}");

    private final String code;
    private @Nullable Parsed parsed;

    private NumberFormat(String code) {
        this.code = code;
    }

    /** Returns the format with this code. One that has a {@link #problem} keeps its code and shows as General. */
    public static NumberFormat of(String code) {
        return code.equalsIgnoreCase(GENERAL.code) ? GENERAL : new NumberFormat(code);
    }

    /** Returns the format that typing {@code 15%}, {@code $5}, {@code 2024-01-31} or {@code 9:30} asks for, or General. */
    public static NumberFormat impliedBy(String typed) {
        return impliedBy(typed, DateOrder.MONTH_FIRST);
    }

    /** As {@link #impliedBy(String)}, for a given order of day and month. */
    public static NumberFormat impliedBy(String typed, DateOrder order) {
        String word = typed.strip();
        if (!Double.isNaN(Numbers.parseShort(word))) {
            return GENERAL;
        }
        if (Numbers.parse(word).isPresent()) {
            return of(DressedNumbers.formatOf(word));
        }
        Optional<TypedDate> date = TypedDate.parse(word, order, false);
        return date.isPresent() ? of(date.get().format()) : GENERAL;
    }

    /** Returns the code. */
    public String code() {
        return code;
    }

    /** Returns why Excel would refuse this code, as a sentence, if it would. */
    public Optional<String> problem() {
        return Optional.ofNullable(parsed().problem());
    }

    /** Tells whether this format shows numbers as dates or times. */
    public boolean isDate() {
        return !equals(GENERAL) && parsed().sections().isDate();
    }

    /** Tells whether this format shows numbers as percentages. */
    public boolean isPercentage() {
        return code.endsWith("%") && !code.endsWith("\\%");
    }

    /** Tells whether this format shows a currency's sign. */
    public boolean isCurrency() {
        return CURRENCY.matcher(code).find();
    }

    /** Returns a number with only the digits that this format shows. Dates, fractions and General keep all. */
    public double round(double number) {
        return equals(GENERAL) ? number : parsed().sections().round(number);
    }

    /** Returns what a cell shows. General gives all 15 digits; {@link Numbers#general} fits them to a width. */
    public String format(Value value, boolean from1904) {
        if (equals(GENERAL) || code.isEmpty() || code.equals("@") || problem().isPresent()) {
            return value.text();
        }
        return value instanceof Value.Blank || value instanceof Value.Fault
                ? value.text()
                : write(value, from1904).orElse(OVERFLOW);
    }

    /** Returns the colour that a code such as {@code 0;[Red]-0} gives a value, as {@code #rrggbb}, or else an empty text. */
    public String colour(Value value) {
        return code.contains("[") ? parsed().sections().colour(value) : "";
    }

    /** Returns what the function TEXT gives: nothing if the code has a problem or cannot write this number. */
    public Optional<String> write(Value value, boolean from1904) {
        if (problem().isPresent()) {
            return Optional.empty();
        }
        Sections sections = parsed().sections();
        return Optional.ofNullable(
                value instanceof Value.Numeric numeric
                        ? sections.write(numeric.number(), from1904)
                        : sections.write(value.text()));
    }

    /** Most formats in a file are never shown. Threads that race here only parse twice, as the result is immutable. */
    private Parsed parsed() {
        Parsed known = parsed;
        if (known == null) {
            known = parse();
            parsed = known;
        }
        return known;
    }

    private Parsed parse() {
        try {
            if (code.length() > LONGEST_CODE) {
                throw new IllegalArgumentException("it is longer than " + LONGEST_CODE + " characters");
            }
            return new Parsed(new Sections(code), null);
        } catch (IllegalArgumentException refusal) {
            return new Parsed(GENERAL.parsed().sections(), "This is no number format: " + refusal.getMessage() + ".");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberFormat format && code.equals(format.code);
    }

    @Override
    public int hashCode() {
        return code.hashCode();
    }

    @Override
    public String toString() {
        return code;
    }

    private record Parsed(Sections sections, @Nullable String problem) {}
}
