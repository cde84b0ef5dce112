package dev.ripple.fx.forms;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/**
 * How a field writes its value as text and reads it back. Null is written as no text.
 *
 * @param <T> the type of the value
 */
public final class Format<T extends @Nullable Object> {
    private static final LocalDate SAMPLE_DATE = LocalDate.of(2030, 12, 31);

    private final Function<? super T, String> write;
    private final Function<String, ? extends T> read;
    private final Supplier<String> message;

    private Format(Function<? super T, String> write, Function<String, ? extends T> read, Supplier<String> message) {
        this.write = Objects.requireNonNull(write, "write");
        this.read = Objects.requireNonNull(read, "read");
        this.message = Objects.requireNonNull(message, "message");
    }

    /** Returns a format whose error is {@code message} whenever {@code read} throws. */
    public static <T> Format<T> of(
            Function<? super T, String> write, Function<String, ? extends T> read, String message) {
        Objects.requireNonNull(message, "message");
        return new Format<>(write, read, () -> message);
    }

    /** Takes any text as it is. */
    public static Format<String> text() {
        return of(text -> text, text -> text, "");
    }

    /** Takes whole numbers that fit an {@code int}. */
    public static Format<Integer> integer(Locale locale) {
        var numbers = new NumberText(locale);
        return of(numbers::format, text -> numbers.parse(text).intValueExact(), "Enter a whole number.");
    }

    /** Takes whole numbers that fit a {@code long}. */
    public static Format<Long> longInteger(Locale locale) {
        var numbers = new NumberText(locale);
        return of(numbers::format, text -> numbers.parse(text).longValueExact(), "Enter a whole number.");
    }

    /** Takes finite numbers. Grouping marks are optional, and refused where they do not belong. */
    public static Format<Double> number(Locale locale) {
        var numbers = new NumberText(locale);
        return of(numbers::format, numbers::parseDouble, askForNumber(numbers));
    }

    /** Takes numbers as {@link #number} does, exactly and with their scale, as for money. */
    public static Format<BigDecimal> decimal(Locale locale) {
        var numbers = new NumberText(locale);
        return of(numbers::format, numbers::parse, askForNumber(numbers));
    }

    private static String askForNumber(NumberText numbers) {
        return "Enter a number such as " + numbers.format(12.5) + ".";
    }

    /** Takes dates in the locale's short form, with a year of four digits and optional leading zeros elsewhere. */
    public static Format<LocalDate> date(Locale locale) {
        String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                        FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale)
                .replaceAll("y+", "uuuu");
        var writer = DateTimeFormatter.ofPattern(pattern, locale);
        var reader = DateTimeFormatter.ofPattern(
                        TypedText.typed(pattern).replace("dd", "d").replaceAll("(?<!M)MM(?!M)", "M"), locale)
                .withResolverStyle(ResolverStyle.STRICT);
        return of(
                writer::format,
                text -> LocalDate.parse(TypedText.typed(text), reader),
                "Enter a date such as " + writer.format(SAMPLE_DATE) + ".");
    }

    /** Returns this format, but reading blank text as null. */
    @SuppressWarnings("NullAway") // The result's type is nullable.
    public Format<@Nullable T> optional() {
        return new Format<>(write, text -> text.isBlank() ? null : read.apply(text), message);
    }

    /** Returns this format with another error message, such as a translated one. */
    public Format<T> withMessage(String message) {
        Objects.requireNonNull(message, "message");
        return withMessage(() -> message);
    }

    /** Returns this format with an error message that may read signals, such as the language. */
    public Format<T> withMessage(Supplier<String> message) {
        return new Format<>(write, read, message);
    }

    /** Returns a value as text. */
    public String write(T value) {
        return value == null ? "" : write.apply(value);
    }

    /** Returns what a text stands for. It is empty for bad text and for null. */
    public Optional<@NonNull T> parse(String text) {
        return Optional.ofNullable(read(text).value());
    }

    Parsed<T> read(String text) {
        try {
            return new Parsed<>(read.apply(text), null);
        } catch (RuntimeException unreadable) {
            return new Parsed<>(null, message.get());
        }
    }

    record Parsed<T extends @Nullable Object>(
            @Nullable T value, @Nullable String error) {}
}
