package dev.ripple.signals.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.events.Events;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private final Var<Integer> value = Var.of(1);

    @Test
    void recordsWhatAnEffectSeesUntilItIsClosed() {
        var recorder = Recorder.of(value);
        Signals.batch(() -> {
            value.set(2);
            value.set(null);
        });

        recorder.close();
        value.set(4);

        assertThat(recorder).containsExactly(1, null);
    }

    @Test
    void takingSplitsATestIntoSteps() {
        var recorder = Recorder.of(value);
        List<Integer> first = recorder.take();

        value.set(2);

        assertThat(first).containsExactly(1);
        assertThat(recorder.take()).containsExactly(2);
        assertThat(recorder).isEmpty();
    }

    @Test
    void keepsFailuresApartAndGoesOn() {
        var recorder = Recorder.of(value.map(x -> 6 / x));

        value.set(0);
        value.set(2);

        assertThat(recorder).containsExactly(6, 3);
        assertThat(recorder.failures()).singleElement().isInstanceOf(ArithmeticException.class);
        assertThat(recorder.toString()).contains("[6, 3]", "ArithmeticException");
    }

    @Test
    void recordsAStreamsEqualEventsErrorsAndCompletion() {
        var recorder =
                Recorder.ofEvents(Events.changes(value).map(x -> 6 / x / 2).take(2));

        value.set(0);
        value.set(2);
        assertThat(recorder.isComplete()).isFalse();
        value.set(3);

        assertThat(recorder).containsExactly(1, 1);
        assertThat(recorder.failures()).singleElement().isInstanceOf(ArithmeticException.class);
        assertThat(recorder.isComplete()).isTrue();
    }

    @Test
    void stopsWithItsOwner() {
        var recorders = new ArrayList<Recorder<Integer>>();
        Leaks.assertNone(() -> {
            recorders.add(Recorder.of(value));
            recorders.add(Recorder.ofEvents(Events.values(value)));
        });

        value.set(2);

        assertThat(recorders).map(Recorder::values).containsExactly(List.of(1), List.of(1));
    }
}
