package dev.ripple.signals.time;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Compares the three lagging signals with a plain simulation, millisecond by millisecond. */
class LagModelTest {
    private static final int WAIT = 4;

    @Property(seed = "3", tries = 300)
    void eachMatchesAPlainSimulation(@ForAll @Size(max = 80) List<@IntRange(max = 9) Integer> script) {
        try (var time = VirtualTime.install()) {
            var source = Var.of(0);
            List<Signal<Integer>> lags = List.of(
                    Time.debounce(source, ofMillis(WAIT)),
                    Time.throttle(source, ofMillis(WAIT)),
                    Time.delay(source, ofMillis(WAIT)));
            Effect.of(() -> lags.forEach(Signal::get));
            var model = new Simulation();

            for (int step : script) {
                if (step < 3) {
                    source.set(step);
                    model.write(step);
                } else {
                    time.advance(ofMillis(1));
                    model.tick();
                }
                assertThat(lags).map(Signal::get).containsExactly(model.debounced, model.throttled, model.delayed);
            }
        }
    }

    private static final class Simulation {
        private final Map<Integer, Integer> lastChangeAt = new HashMap<>();
        private int now;
        private int value;
        private int quietAt;
        private int windowEnd;
        int debounced;
        int throttled;
        int delayed;

        void write(int next) {
            if (next != value) {
                value = next;
                quietAt = now + WAIT;
                lastChangeAt.put(now, next);
                throttle();
            }
        }

        void tick() {
            now++;
            debounced = now >= quietAt ? value : debounced;
            delayed = lastChangeAt.getOrDefault(now - WAIT, delayed);
            throttle();
        }

        private void throttle() {
            if (now >= windowEnd && throttled != value) {
                throttled = value;
                windowEnd = now + WAIT;
            }
        }
    }
}
