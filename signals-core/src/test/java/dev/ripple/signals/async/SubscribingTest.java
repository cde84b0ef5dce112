package dev.ripple.signals.async;

import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.reactivestreams.FlowAdapters.toFlowPublisher;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Tape;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.VirtualTime;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.processors.PublishProcessor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** From Flow to signals and events. */
class SubscribingTest {
    private final VirtualTime time = VirtualTime.install();
    private final PublishProcessor<Integer> sensor = PublishProcessor.create();
    private final Flow.Publisher<Integer> readings = toFlowPublisher(sensor);

    @AfterEach
    void uninstall() {
        time.close();
    }

    @Test
    void aSynchronousPublisherOfManyItemsIsNoRunaway() {
        var count = Flows.events(toFlowPublisher(Flowable.range(0, 50_000))).fold(0, (total, n) -> total + 1);
        var shown = Var.of(0);
        Effect.of(() -> shown.set(count.get()));
        time.advance(ZERO);
        assertThat(shown.get()).isEqualTo(50_000);
    }

    @Test
    void anEndlessPublisherLetsOtherTasksRun() {
        var last = Flows.signal(toFlowPublisher(Flowable.rangeLong(1, Long.MAX_VALUE)), 0L);
        time.execute(last::close);
        time.advance(ZERO);
        assertThat(last.get()).isBetween(1L, 256L);
    }

    @Test
    void aPublisherIsSubscribedToOnlyWhileThereAreConsumers() {
        Leaks.assertNone(() -> {
            var events = Flows.events(readings);
            assertThat(sensor.hasSubscribers()).isFalse();
            var tape = new Tape(events);
            sensor.onNext(1);
            time.advance(ZERO);
            sensor.onNext(2);
            tape.subscription.close();
            assertThat(sensor.hasSubscribers()).isFalse();
            time.advance(ZERO);
            assertThat(tape.seen).containsExactly(1);
        });
    }

    @Test
    void aFailureComesAfterTheItemsAndFailsTheSignal() {
        var seen = Tape.of(Flows.events(readings));
        var last = Flows.signal(readings, 0);
        sensor.onNext(1);
        sensor.onError(new IOException("gone"));
        time.advance(ZERO);
        assertThat(seen).containsExactly(1, "!gone", "|");
        assertThatThrownBy(last::get).isInstanceOf(IOException.class);
    }

    @Test
    void aPublisherThatCannotWaitMeetsTheOverflow() {
        var latest = Tape.of(Flows.events(readings, Overflow.latest()));
        var first = Tape.of(Flows.events(readings, Overflow.dropNewest(2)));
        var strict = Tape.of(
                Flows.events(readings, Overflow.buffer(2)).recover(e -> e instanceof OverflowException ? -1 : 0));
        IntStream.rangeClosed(1, 1_000).forEach(sensor::onNext);
        assertThat(time.pendingTasks()).isEqualTo(3);
        time.advance(ZERO);
        assertThat(latest).containsExactly(1_000);
        assertThat(first).containsExactly(1, 2);
        assertThat(strict).containsExactly(1, 2, -1, "|");
    }

    @Test
    void aListenerThatThrowsDoesNotStallThePublisher() {
        List<Integer> seen = new ArrayList<>();
        Flows.events(toFlowPublisher(Flowable.just(1, 0, 2))).subscribe(n -> seen.add(2 / n));
        assertThatThrownBy(() -> time.advance(ZERO)).isInstanceOf(ArithmeticException.class);
        assertThat(seen).containsExactly(2, 1);
    }

    @Test
    void aSubscriberFeedsAnEmitterUntilItsOwnerCloses() {
        Emitter<Integer> numbers = Emitter.create();
        var seen = Tape.of(numbers);
        Scope view = Scope.of(() -> readings.subscribe(Flows.subscriber(numbers)));
        sensor.onNext(1);
        time.advance(ZERO);
        view.close();
        assertThat(sensor.hasSubscribers()).isFalse();
        assertThat(seen).containsExactly(1);
    }
}
