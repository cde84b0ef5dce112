package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TemperatureTest {
    private final Temperature model = new Temperature(Locale.US);

    @Test
    void startsEmptyAndConvertsBothWays() {
        assertThat(texts()).containsExactly("", "");
        model.celsius.set("100");
        assertThat(texts()).containsExactly("100", "212");
        model.fahrenheit.set("-40.");
        assertThat(texts()).containsExactly("-40", "-40.");
        model.fahrenheit.set("100");
        assertThat(texts()).containsExactly("37.78", "100");
    }

    @Test
    void textThatIsNoNumberLeavesTheOtherAloneUntilThatIsEdited() {
        model.celsius.set("5");
        model.fahrenheit.set("warm");
        assertThat(texts()).containsExactly("5", "warm");
        model.celsius.set("5.0");
        assertThat(texts()).containsExactly("5.0", "41");
        model.celsius.set("");
        assertThat(texts()).containsExactly("", "41");
    }

    @Property(seed = "7", tries = 100)
    void aConvertedTextConvertsBack(@ForAll int degrees) {
        var other = new Temperature(Locale.US);
        model.celsius.set(String.valueOf(degrees));
        other.fahrenheit.set(model.fahrenheit.get());
        assertThat(other.celsius.get()).isEqualTo(String.valueOf(degrees));
    }

    private List<String> texts() {
        return List.of(model.celsius.get(), model.fahrenheit.get());
    }
}
