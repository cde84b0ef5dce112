package dev.ripple.signals.time;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickTest extends InVirtualTime {
    /** Fires every timer late, as a busy thread does. */
    private Scheduler lateBy(Duration lateness) {
        return new Scheduler() {
            @Override
            public long nanoTime() {
                return time.nanoTime() + Long.MAX_VALUE - 5; // Readings may wrap around.
            }

            @Override
            public Instant now() {
                return time.now();
            }

            @Override
            public void execute(Runnable task) {
                time.execute(task);
            }

            @Override
            public Timer schedule(Duration delay, Runnable task) {
                return time.schedule(delay.plus(lateness), task);
            }
        };
    }

    @Test
    void anIntervalCountsFromZero() {
        var ticks = Recorder.of(Time.interval(ofSeconds(1)));

        pass(2_999);
        assertThat(ticks).containsExactly(0L, 1L, 2L);
        pass(1);
        assertThat(ticks).endsWith(3L);
    }

    @Test
    void anIntervalTicksOnlyWhileObservedAndKeepsItsCount() {
        var interval = Time.interval(ofSeconds(1));
        pass(5_000);
        assertThat(interval.getAsLong()).isZero();
        assertThat(time.pendingTimers()).isZero();

        try (var first = Recorder.of(interval);
                var second = Recorder.of(interval)) {
            pass(2_000);
            assertThat(time.pendingTimers()).isOne();
        }
        assertThat(time.pendingTimers()).isZero();
        pass(5_000);

        var again = Recorder.of(interval);
        pass(1_000);
        assertThat(again).containsExactly(2L, 3L);
    }

    @Test
    void lateTicksDoNotAddUp() {
        try (var late = Scheduler.install(lateBy(ofMillis(30)))) {
            var ticks = Recorder.of(Time.interval(ofMillis(100)));
            var elapsed = Recorder.of(Time.elapsed(ofMillis(100)));
            var clock = Recorder.of(Time.clock(ofMillis(100)));

            pass(100_030);

            assertThat(ticks).hasSize(1_001).endsWith(1_000L);
            assertThat(elapsed).hasSize(1_001).endsWith(ofSeconds(100));
            assertThat(clock).hasSize(1_001).endsWith(Instant.ofEpochSecond(100));
        }
    }

    @Test
    void afterAStallTheCountJumps() {
        try (var late = Scheduler.install(lateBy(ofMillis(450)))) {
            var ticks = Recorder.of(Time.interval(ofMillis(100)));

            pass(550);

            assertThat(ticks).containsExactly(0L, 5L);
        }
    }

    @Test
    void aFailingEffectDoesNotStopTheTicks() {
        var interval = Time.interval(ofSeconds(1));
        Effect.of(() -> assertThat(interval.getAsLong()).isNotEqualTo(1));

        assertThatThrownBy(() -> pass(3_000)).isInstanceOf(AssertionError.class);

        assertThat(interval.getAsLong()).isEqualTo(3);
    }

    @Test
    void anEffectThatStopsReadingStopsTheTimer() {
        var interval = Time.interval(ofSeconds(1));
        Effect.of(() -> {
            if (interval.peek() < 2) {
                interval.get();
            }
        });

        pass(9_000);

        assertThat(interval.getAsLong()).isEqualTo(2);
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void aComputedMayCreateATimerWhichGoesWithItsRun() {
        var period = Var.of(ofSeconds(1));
        var ticks = Recorder.of(period.flatMap(Time::interval));
        pass(2_000);

        period.set(ofSeconds(10));
        pass(10_000);

        assertThat(ticks).containsExactly(0L, 1L, 2L, 0L, 1L);
        assertThat(time.pendingTimers()).isOne();
    }

    @Test
    void aClockTicksOnTheBoundaryInAnyCentury() {
        for (String year : List.of("1500", "2030", "9000")) {
            Instant noon = Instant.parse(year + "-05-01T12:00:00Z");
            try (var shifted = VirtualTime.installAt(noon.plusMillis(59_700));
                    var minutes = Recorder.of(Time.clock(ofMinutes(1)))) {
                shifted.advance(ofMillis(299));
                assertThat(minutes).containsExactly(noon);
                shifted.advance(ofMillis(1));
                assertThat(minutes).containsExactly(noon, noon.plusSeconds(60));
            }
        }
    }

    @Test
    void aSlowClockChangesOnlyOncePerPeriod() {
        var days = Recorder.of(Time.clock(ofDays(1)));

        time.advance(ofHours(25));

        assertThat(days).containsExactly(Instant.EPOCH, Instant.EPOCH.plus(ofDays(1)));
    }

    @Test
    void unobservedAClockAndElapsedTimeReadTrue() {
        pass(500);
        var clock = Time.clock(ofSeconds(1));
        var seconds = Time.elapsed(ofSeconds(1)).map(Duration::toSeconds);

        pass(3_600);
        assertThat(clock.get()).isEqualTo(Instant.ofEpochSecond(4));
        assertThat(seconds.get()).isEqualTo(3);
        assertThat(time.pendingTimers()).isZero();

        var seen = Recorder.of(seconds);
        pass(400);
        assertThat(seen).containsExactly(3L, 4L);
    }

    @Test
    void elapsedTimeCarriesOverToAnotherScheduler() {
        var elapsed = Time.elapsed(ofSeconds(1));
        pass(7_000);

        try (var other = VirtualTime.install()) {
            var seen = Recorder.of(elapsed);
            other.advance(ofSeconds(1));
            assertThat(seen).containsExactly(ofSeconds(7), ofSeconds(8));
        }
    }

    @Test
    void aFunctionOfTimeIsSampledAndMayReadSignals() {
        var speed = Var.of(2.0);
        var distance = Recorder.of(Time.sampleDouble(ofMillis(500), seconds -> seconds * speed.get()));
        var label = Recorder.of(Time.sample(ofMillis(500), elapsed -> elapsed.toSeconds() + " s"));

        pass(1_000);
        speed.set(3.0);

        assertThat(distance).containsExactly(0.0, 1.0, 2.0, 3.0);
        assertThat(label).containsExactly("0 s", "1 s");
    }

    @Test
    void signalsBuiltWithNoSchedulerWorkWhereTheyAreFirstObserved() {
        var query = Var.of("a");
        List<Signal<?>> model = Elsewhere.get(() -> {
            List<Signal<?>> built = List.of(
                    Time.interval(ofSeconds(1)),
                    Time.elapsed(ofSeconds(1)),
                    Time.clock(ofSeconds(1)),
                    Time.debounce(query, ofSeconds(1)));
            built.forEach(Signal::get);
            return built;
        });
        Effect.of(() -> model.forEach(Signal::get));

        query.set("b");
        pass(1_000);

        assertThat(model).<Object>map(Signal::get).containsExactly(1L, ofSeconds(1), Instant.ofEpochSecond(1), "b");
    }

    @Test
    void observingWithNoSchedulerIsAClearError() {
        for (Signal<?> timed :
                List.of(Time.interval(ofSeconds(1)), Time.clock(ofSeconds(1)), Time.delay(Var.of(1), ofSeconds(1)))) {
            assertThat(Elsewhere.failureOf(() -> Effect.of(timed::get)))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("'worker' has no scheduler", "EventLoop", "VirtualTime");
        }
    }

    @Test
    void aPeriodMustBePositiveAndMayBeHuge() {
        assertThatIllegalArgumentException().isThrownBy(() -> Time.interval(Duration.ZERO));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Time.clock(ofSeconds(-1)))
                .withMessageContaining("PT-1S");
        pass(1);

        var never = Recorder.of(Time.interval(ofSeconds(Long.MAX_VALUE)));
        time.advance(ofDays(100_000));

        assertThat(never).containsExactly(0L);
    }
}
