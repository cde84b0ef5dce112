package dev.ripple.fx.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.Scene;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Order(1) // A text field in a closed window can leave its caret blinking, which asks for pulses too.
class PulseTest extends WindowTest {
    private final Rectangle box = new Rectangle(10, 10);
    private final AtomicInteger pulses = new AtomicInteger();

    @Test
    void aSpringMovesANodeOverRealPulsesWhichThenStop() {
        var target = DoubleVar.of(0);
        Scene scene = show(box).getScene();
        onFx(() -> {
            scene.addPostLayoutPulseListener(pulses::incrementAndGet);
            Fx.bindDouble(box.translateXProperty(), Motion.spring(target, Spring.SNAPPY));
            target.set(100);
            assertThat(box.getTranslateX()).isLessThan(100);
        });
        await(() -> box.getTranslateX() == 100);
        assertThat(pulses).doesNotHaveValue(0);
        passFrames(2);
        pulsesDuringATimer();
        assertThat(pulsesDuringATimer()).isZero();

        Effect ticking = fromFx(() -> Effect.of(Motion.frameTime()::get));
        int before = pulses.get();
        await(() -> pulses.get() > before + 3);
        onFx(ticking::close);
    }

    private int pulsesDuringATimer() {
        var counted = new CompletableFuture<Integer>();
        onFx(() -> {
            int before = pulses.get();
            Scheduler.current().schedule(Duration.ofMillis(150), () -> counted.complete(pulses.get() - before));
        });
        return counted.join();
    }
}
