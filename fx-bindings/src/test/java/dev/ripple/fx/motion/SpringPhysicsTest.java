package dev.ripple.fx.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SpringPhysicsTest {
    private static final int STEPS = 20_000;
    private static final Duration TEN_FRAMES =
            Duration.ofSeconds(1).dividedBy(60).multipliedBy(10);

    @Property(seed = "4", tries = 100)
    void aSpringAgreesWithStepByStepPhysics(
            @ForAll @IntRange(min = 3, max = 25) int frequency,
            @ForAll @IntRange(min = 1, max = 12) int quartersOfCriticalDamping,
            @ForAll @Size(max = 8) List<@IntRange(min = -100, max = 100) Integer> goals) {
        var spring = new Spring(frequency * frequency, frequency * quartersOfCriticalDamping / 2.0);
        try (var time = VirtualTime.install()) {
            var target = DoubleVar.of(0);
            DoubleSignal follower = Motion.spring(target, spring);
            Effect.of(follower::get);
            double position = 0;
            double speed = 0;
            double step = TEN_FRAMES.toNanos() / 1e9 / STEPS;
            for (int goal : goals) {
                target.set(goal);
                time.advance(TEN_FRAMES);
                for (int done = 0; done < STEPS; done++) {
                    speed += step * (spring.stiffness() * (goal - position) - spring.damping() * speed);
                    position += step * speed;
                }
                assertThat(follower.get()).isCloseTo(position, within(0.1));
            }
        }
    }
}
