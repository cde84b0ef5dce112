package dev.ripple.demo.gallery;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class ChaserTest {
    @Test
    void overshootsItsTargetAndComesToRestThere() {
        try (var time = VirtualTime.install()) {
            var model = new Chaser();
            var x = Recorder.of(model.x);
            model.target.set(new Point2D(100, 50));
            time.advance(ofSeconds(10));
            assertThat(x.values()).startsWith(0.0).endsWith(100.0).anyMatch(at -> at > 110);
            assertThat(model.y.get()).isEqualTo(50);
            assertThat(time.pendingTimers()).isZero();
        }
    }
}
