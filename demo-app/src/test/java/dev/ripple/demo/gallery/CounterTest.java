package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.Recorder;
import org.junit.jupiter.api.Test;

class CounterTest {
    @Test
    void countsFromZero() {
        var counter = new Counter();
        var seen = Recorder.of(counter.count);
        counter.increment();
        counter.increment();
        assertThat(seen).containsExactly(0, 1, 2);
    }
}
