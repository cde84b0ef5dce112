package dev.ripple.signals.testing;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.time.Time;
import org.junit.jupiter.api.Test;

class LeaksTest extends InVirtualTime {
    private final Var<String> query = Var.of("");

    @Test
    void passesWhenTheScopeOwnsEverything() {
        Leaks.assertNone(() -> {
            Effect.of(Time.debounce(query, ofSeconds(1))::get);
            Effect.of(Time.interval(ofSeconds(1))::get);
            query.set("typed");
            assertThat(time.pendingTimers()).isEqualTo(2);
        });
    }

    @Test
    void namesAnEffectAndASourceThatEscaped() {
        assertThatThrownBy(() -> Leaks.assertNone(() -> Scope.detached(
                        () -> Effect.of(Time.interval(ofSeconds(1))::get).named("blinker"))))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("blinker", "interval 1000 ms");
    }

    @Test
    void namesATimerThatNobodyCancelledEvenIfAQueuedTaskSetsIt() {
        assertThatThrownBy(() -> Leaks.assertNone(() -> time.execute(() -> time.schedule(ofSeconds(5), () -> {}))))
                .hasMessageContainingAll("LeaksTest", "due in PT5S");
    }

    @Test
    void ignoresWhatWasTickingBefore() {
        var ticks = Recorder.of(Time.interval(ofSeconds(1)));

        Leaks.assertNone(() -> pass(2_000));

        assertThat(ticks).endsWith(2L);
    }

    @Test
    void bringsItsOwnVirtualTime() {
        assertThat(Elsewhere.failureOf(
                        () -> Leaks.assertNone(() -> Scheduler.current().schedule(ofSeconds(1), () -> {}))))
                .hasMessageContaining("due in PT1S");
    }
}
