package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

/** The README's example. */
class ReadmeTest extends WindowTest {
    @Test
    void theLabelFollows() {
        onFx(() -> {
            var label = new Label();
            var price = Var.of(20.0);
            var count = Var.of(3);
            var total = Signal.computed(() -> price.get() * count.get());
            Fx.bind(label.textProperty(), () -> "Total: " + total.get());
            count.set(4); // the label follows
            price.define(() -> count.get() > 9 ? 15.0 : 20.0); // a Var can hold a formula, like a cell
            assertThat(label.getText()).isEqualTo("Total: 80.0");

            count.set(10);
            assertThat(label.getText()).isEqualTo("Total: 150.0");
        });
    }
}
