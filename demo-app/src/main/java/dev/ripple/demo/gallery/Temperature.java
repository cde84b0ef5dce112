package dev.ripple.demo.gallery;

import dev.ripple.fx.forms.Format;
import dev.ripple.signals.Var;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Two texts for one temperature. Writing a number to either rewrites the other, and never the one being typed. */
final class Temperature {
    private static final BigDecimal RATIO = new BigDecimal("1.8");
    private static final BigDecimal FREEZING = new BigDecimal(32);

    private record Texts(String celsius, String fahrenheit) {}

    private final Format<BigDecimal> number;
    private final Var<Texts> texts = Var.of(new Texts("", "")).named("texts");
    final Var<String> celsius = texts.field(Texts::celsius, this::withCelsius).named("celsius");
    final Var<String> fahrenheit =
            texts.field(Texts::fahrenheit, this::withFahrenheit).named("fahrenheit");

    Temperature(Locale locale) {
        number = Format.decimal(locale);
    }

    private Texts withCelsius(Texts old, String text) {
        var converted = number.parse(text).map(c -> c.multiply(RATIO).add(FREEZING));
        return new Texts(text, converted.map(this::write).orElse(old.fahrenheit()));
    }

    private Texts withFahrenheit(Texts old, String text) {
        var converted = number.parse(text).map(f -> f.subtract(FREEZING).divide(RATIO, 2, RoundingMode.HALF_UP));
        return new Texts(converted.map(this::write).orElse(old.celsius()), text);
    }

    private String write(BigDecimal degrees) {
        return number.write(degrees.stripTrailingZeros());
    }
}
