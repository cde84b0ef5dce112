package dev.ripple.demo.gallery;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripple.signals.testing.VirtualTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TimerTest {
    private final VirtualTime time = VirtualTime.install();
    private final Timer model = new Timer();

    @AfterEach
    void uninstall() {
        time.close();
    }

    @Test
    void stopsWhenFullAndThenAsksForNoFrames() {
        time.advance(ofSeconds(60));
        assertThat(model.elapsed.get()).isEqualTo(15);
        assertThat(model.progress.get()).isEqualTo(1);
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void aLongerDurationResumesWithoutCountingThePause() {
        time.advance(ofSeconds(60));
        model.duration.set(20);
        assertThat(model.progress.get()).isEqualTo(0.75);
        time.advance(ofSeconds(2));
        assertThat(model.elapsed.get()).isCloseTo(17, within(0.05));
    }

    @Test
    void aShorterDurationStopsItWhereItIs() {
        time.advance(ofSeconds(5));
        model.duration.set(0);
        time.advance(ofSeconds(5));
        assertThat(model.elapsed.get()).isCloseTo(5, within(0.05));
        assertThat(model.progress.get()).isEqualTo(1);
    }

    @Test
    void aResetStartsAgain() {
        time.advance(ofSeconds(60));
        model.reset();
        time.advance(ofSeconds(3));
        assertThat(model.elapsed.get()).isCloseTo(3, within(0.05));
    }
}
