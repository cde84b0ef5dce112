package dev.ripple.fx.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static <T> Optional<T> read(Format<T> format, String text) {
        Field<T> field = new Form().field(Var.of(null), format);
        field.text().set(text);
        assertThat(field.error().get().isPresent())
                .isEqualTo(field.value().get().isEmpty());
        return field.value().get();
    }

    private static <T> void assertRoundTrip(Format<T> format, T value) {
        String text = new Form().field(Var.of(value), format).text().get();
        assertThat(read(format, text)).as(text).contains(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en-US | 1,234.5  | 1234.5
            en-US | .5       | 0.5
            en-US | +5.      | 5
            de-DE | -1.234,5 | -1234.5
            fr-FR | 1 234,5  | 1234.5
            de-CH | 1'234.5  | 1234.5
            sv-SE | -3       | -3
            en-US | 1,5      |
            de-DE | 1.5      |
            de-DE | 0.500    |
            en-US | 12abc    |
            en-US | 1E9      |
            en-US | NaN      |
            en-US | -        |
            en-US | .        |
            en-US | ""       |
            """)
    void numbersAreReadByLocaleAndNeverGuessed(String locale, String text, Double expected) {
        assertThat(read(Format.number(Locale.forLanguageTag(locale)), text)).isEqualTo(Optional.ofNullable(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "2147483648", "-2147483649"})
    void anIntegerIsNeitherRoundedNorWrapped(String text) {
        assertThat(read(Format.integer(Locale.US), text)).isEmpty();
    }

    @Test
    void hugeNumbersAreRefused() {
        assertThat(read(Format.number(Locale.US), "9".repeat(400))).isEmpty();
        assertThat(read(Format.decimal(Locale.US), "9".repeat(1_000_000))).isEmpty();
    }

    @Test
    void datesMustExistAndHaveAFullYear() {
        assertThat(read(Format.date(Locale.US), "2/3/1950")).contains(LocalDate.of(1950, 2, 3));
        assertThat(read(Format.date(Locale.GERMANY), " 2.3.1950")).contains(LocalDate.of(1950, 3, 2));
        assertThat(read(Format.date(Locale.US), "2/30/2024")).isEmpty();
        assertThat(read(Format.date(Locale.US), "2/3/50")).isEmpty();
    }

    @Test
    void everyLocaleReadsWhatItWrites() {
        for (Locale locale : Locale.getAvailableLocales()) {
            assertRoundTrip(Format.date(locale), LocalDate.of(1950, 2, 3));
            assertRoundTrip(Format.decimal(locale), new BigDecimal("-1234567.50"));
            String grouped = NumberFormat.getIntegerInstance(locale).format(-1_234_567);
            assertThat(read(Format.integer(locale), grouped))
                    .as("%s in %s", grouped, locale)
                    .contains(-1_234_567);
        }
    }

    @Property(seed = "7", tries = 300)
    void noDigitIsLost(@ForAll long whole, @ForAll long bits) {
        double real = Double.longBitsToDouble(bits);
        assertRoundTrip(Format.longInteger(Locale.FRANCE), whole);
        assertRoundTrip(Format.number(Locale.GERMANY), Double.isFinite(real) && real != 0 ? real : 1.0);
    }

    @Test
    void aDateIsTypedWithoutTheLocalesInvisibleMarks() {
        assertThat(read(Format.date(Locale.forLanguageTag("ar")), "3/2/1950")).contains(LocalDate.of(1950, 2, 3));
    }
}
