package dev.ripple.signals.async;

import static dev.ripple.signals.events.Tape.emit;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.reactivestreams.FlowAdapters.toFlowPublisher;
import static org.reactivestreams.FlowAdapters.toPublisher;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.VirtualTime;
import io.reactivex.rxjava3.core.Flowable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** From signals and events to Flow. */
class PublishingTest {
    private final VirtualTime time = VirtualTime.install();
    private final Emitter<Integer> numbers = Emitter.create();

    @AfterEach
    void uninstall() {
        time.close();
    }

    private List<Object> request(Probe probe, long count) {
        probe.subscription.request(count);
        time.advance(ZERO);
        return probe.seen;
    }

    private List<Object> outrun(Overflow overflow) {
        Emitter<Integer> source = Emitter.create();
        var probe = Probe.on(Flows.publisher(source, overflow));
        probe.subscription.request(1);
        Signals.batch(() -> emit(source, 1, 2, 3, 4, 5));
        source.complete();
        return request(probe, 10);
    }

    @Test
    void eachOverflowKeepsWhatItSays() {
        assertThat(outrun(Overflow.buffer(4))).containsExactly(1, 2, 3, 4, 5, "|");
        assertThat(outrun(Overflow.buffer(2))).containsExactly(1, 2, 3, OverflowException.class);
        assertThat(outrun(Overflow.dropNewest(2))).containsExactly(1, 2, 3, "|");
        assertThat(outrun(Overflow.dropNewest(0))).containsExactly(1, "|");
        assertThat(outrun(Overflow.dropOldest(2))).containsExactly(1, 4, 5, "|");
        assertThat(outrun(Overflow.latest())).containsExactly(1, 5, "|");
        assertThat(outrun(Overflow.error())).containsExactly(1, OverflowException.class);
    }

    @Test
    void theDefaultForEventsFailsRatherThanDrops() {
        var probe = Probe.on(Flows.publisher(numbers));
        IntStream.rangeClosed(0, 65_536).forEach(numbers::emit);
        assertThat(request(probe, Long.MAX_VALUE)).hasSize(65_537).endsWith(65_535, OverflowException.class);
    }

    @Test
    void aSignalGivesItsValueAndThenTheLatest() {
        var value = Var.of(1);
        var probe = Probe.on(Flows.publisher(value));
        assertThat(request(probe, 1)).containsExactly(1);
        value.set(2);
        value.set(3);
        assertThat(request(probe, 5)).containsExactly(1, 3);
    }

    @Test
    void aSourceThatCanWaitNeverOverflows() {
        var produced = new ArrayList<Integer>();
        var source = toFlowPublisher(Flowable.range(0, 100_000).doOnNext(produced::add));
        var probe = Probe.on(Flows.publisher(Flows.events(source).map(n -> -n).share(), Overflow.error()));
        assertThat(request(probe, 3)).containsExactly(0, -1, -2);
        assertThat(produced).hasSize(256);
        assertThat(request(probe, Long.MAX_VALUE)).hasSize(100_001).endsWith("|");
    }

    @Test
    void anErrorOrANullEndsTheSubscriptionAfterWhatWaits() {
        Emitter<Integer> others = Emitter.create();
        var failed = Probe.on(Flows.publisher(numbers));
        var nulled = Probe.on(Flows.publisher(others));
        numbers.emit(1);
        numbers.error(new IOException());
        numbers.emit(2);
        emit(others, 1, null, 2);
        assertThat(request(failed, 5)).containsExactly(1, IOException.class);
        assertThat(request(nulled, 5)).containsExactly(1, NullPointerException.class);
    }

    @Test
    void closingTheOwnerCompletesPresentAndLaterSubscribers() {
        var probes = new ArrayList<Probe>();
        Scope view = Scope.of(() -> {});
        view.run(() -> {
            var publisher = Flows.publisher(numbers);
            probes.add(Probe.on(publisher));
            view.close();
            probes.add(Probe.on(publisher));
        });
        assertThat(probes).allSatisfy(probe -> assertThat(probe.seen).containsExactly("|"));
    }

    @Test
    void cancellingLeavesNothingSubscribedOrHeldBack() {
        Leaks.assertNone(() -> {
            var probe = Probe.on(Flows.publisher(numbers));
            assertThat(numbers.isReady()).isFalse();
            probe.subscription.cancel();
            time.advance(ZERO);
        });
        assertThat(numbers.isReady()).isTrue();
    }

    @Test
    void aClosedLoopIsAnErrorToSubscribers() {
        var thread = new LoopThread();
        var publisher = toPublisher(thread.call(() -> Flows.publisher(Emitter.create())));
        var early = Flowable.fromPublisher(publisher).test(0);
        thread.close();
        early.requestMore(1).assertError(RejectedExecutionException.class);
        Flowable.fromPublisher(publisher).test().assertError(RejectedExecutionException.class);
    }

    @Test
    void publishingWithNoSchedulerIsAClearError() {
        time.close();
        assertThatIllegalStateException()
                .isThrownBy(() -> Flows.publisher(numbers))
                .withMessageContaining("cheduler");
    }
}
