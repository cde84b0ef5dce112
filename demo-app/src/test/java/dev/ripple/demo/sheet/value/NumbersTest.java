package dev.ripple.demo.sheet.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    private static final long BIG = 99_999_999_999_999_999L;

    @Property(seed = "1", tries = 3000)
    void theFastPathsAgreeWithExactArithmetic(
            @ForAll @LongRange(min = -BIG, max = BIG) long digits,
            @ForAll @IntRange(min = -5, max = 25) int scale,
            @ForAll @IntRange(min = -60, max = 60) int steps) {
        String typed = BigDecimal.valueOf(digits, scale).toPlainString();
        double number = Double.parseDouble(typed);
        double near = number + steps * Math.ulp(number);
        assertThat(Numbers.parse(typed)).hasValue(number);
        assertThat(Numbers.decimal(near)).isEqualByComparingTo(shown(near));
        assertThat(Numbers.compare(number, near)).isEqualTo(shown(number).compareTo(shown(near)));
    }

    private static BigDecimal shown(double number) {
        return new BigDecimal(number, new MathContext(Numbers.PRECISION));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0,                  0,           0
            0.3333333333333333, 0.333333333, 0.333333333333333
            123456789012,       1.23457E+11, 123456789012
            99999999999.6,      1E+11,       99999999999.6
            1e19,               1E+19,       10000000000000000000
            1e20,               1E+20,       1E+20
            -1e-8,              -0.00000001, -0.00000001
            2.5e-9,             2.5E-09,     0.0000000025
            1.23456789012346e-5, 1.23457E-05, 1.23456789012346E-05
            """)
    void generalFitsElevenCharactersAndFormulasSpellTwenty(double number, String general, String spelt) {
        assertThat(Numbers.general(number, 11)).isEqualTo(general);
        assertThat(Numbers.spell(number)).isEqualTo(spelt);
    }
}
