package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SavingsTest {
    @Test
    void slicesGiveTheResultThatBlockingGivesOnlyLater() {
        try (var time = VirtualTime.install()) {
            var model = new Savings(20, 10);
            var chance = Recorder.of(model.chance);
            time.advance(Duration.ZERO);
            double modest = model.chance.get();

            model.spending.set(4_000);
            assertThat(model.progress.get()).isLessThan(1);
            assertThat(model.chance.get()).isEqualTo(modest);
            time.advance(Duration.ZERO);
            double lavish = model.chance.get();
            model.sliced.set(false);
            model.spending.set(2_500);

            assertThat(lavish).isBetween(0.01, modest - 0.1);
            assertThat(chance).containsExactly(0.0, modest, lavish, modest);
        }
    }
}
