package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Rule 9: sources attach only while they are observed. */
class SourceTest {
    private final AtomicInteger outside = new AtomicInteger();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Object> seen = new ArrayList<>();
    private int attachments;
    private final IntSignal polled = IntSignal.polled(outside::get, changed -> {
        attachments++;
        listeners.add(changed);
        return () -> listeners.remove(changed);
    });

    private void change(int value) {
        outside.set(value);
        List.copyOf(listeners).forEach(Runnable::run);
    }

    @Test
    void isAttachedOnlyWhileObservedAndAlwaysReadsTrue() {
        var doubled = polled.map(x -> x * 2).map(x -> x);
        assertThat(doubled.get()).isZero();
        change(1);
        assertThat(doubled.get()).isEqualTo(2);
        assertThat(attachments).isZero();

        var effect = Effect.of(() -> seen.add(doubled.get()));
        change(2);
        effect.close();
        change(3);

        assertThat(seen).containsExactly(2, 4);
        assertThat(listeners).isEmpty();
        assertThat(doubled.get()).isEqualTo(6);
    }

    @Test
    void isPolledOncePerReadSoThatReadersSeeOneValue() {
        var counter = IntSignal.polled(outside::incrementAndGet, changed -> () -> {});
        var left = counter.map(x -> x);
        var difference = Signal.computed(() -> left.get() - counter.get());

        assertThat(List.of(difference.get(), difference.get())).containsExactly(0, 0);
        assertThat(outside).hasValue(2);
    }

    @Test
    void staysAttachedWhenItPassesFromOneReaderToAnother() {
        var first = Var.of(true);
        Effect.of(() -> seen.add(first.get() ? polled.get() : "-"));
        Effect.of(() -> seen.add(first.get() ? "-" : polled.get()));

        first.set(false);

        assertThat(attachments).isOne();
    }

    @Test
    void isNotAttachedForABranchThatIsNoLongerTaken() {
        var use = Var.of(true);
        var chosen = Signal.computed(() -> use.get() ? polled.get() : -1);
        chosen.get();
        use.set(false);

        Effect.of(chosen::get);

        assertThat(attachments).isZero();
    }

    @Test
    void aChangeBeforeTheAttachmentIsNotLost() {
        Effect.of(() -> {
            seen.add(polled.get());
            change(5);
        });

        assertThat(seen).containsExactly(0, 5);
    }

    @Test
    void aSourceThatCannotAttachFailsTheNewEffect() {
        var broken = Signal.polled(() -> 1, changed -> {
            throw new IllegalStateException("no attaching");
        });

        assertThatThrownBy(() -> Effect.of(broken::get)).hasMessage("no attaching");
        Scope.of(() -> Effect.of(broken::get), failure -> seen.add(failure.getMessage()));

        assertThat(seen).containsExactly("no attaching");
        assertThat(Invariants.readerCount(broken)).isZero();
    }

    @Test
    void aRollbackDoesNotUndoTheOutsideWorld() {
        var doubled = polled.map(x -> x * 2);
        Effect.of(() -> seen.add(doubled.get()));

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    change(1);
                    throw new IllegalStateException("saw " + doubled.get());
                }))
                .hasMessage("saw 2");

        assertThat(seen).containsExactly(0, 2);
    }

    @Test
    void readsTrueInTheTransactionThatAttachedIt() {
        Signals.transaction(() -> {
            Effect.of(() -> seen.add(polled.get()));
            change(1);
            assertThat(polled.get()).isOne();
        });

        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void aDebounceThatAttachedInsideShowsNothingOfARollback() {
        try (var time = VirtualTime.install()) {
            var value = Var.of(1);
            var calm = Time.debounce(value, Duration.ofSeconds(1));

            assertThatThrownBy(() -> Signals.transaction(() -> {
                        value.set(2);
                        Effect.of(() -> seen.add(calm.get()));
                        throw new IllegalStateException("undo");
                    }))
                    .hasMessage("undo");

            assertThat(seen).containsExactly(2, 1);
            assertThat(time.pendingTimers()).isZero();
        }
    }

    @Test
    void aSourceThatOnlyPushesKeepsItsLastValue() {
        var sink = new AtomicReference<Consumer<String>>();
        var pushed = Signal.pushed("none", emit -> {
            sink.set(emit);
            return () -> seen.add("detached");
        });
        var effect = Effect.of(() -> seen.add(pushed.get()));

        sink.get().accept("a");
        effect.close();
        sink.get().accept("too late");

        assertThat(seen).containsExactly("none", "a", "detached");
        assertThat(pushed.get()).isEqualTo("a");
    }

    @Test
    void inABatchAnEffectOutlivesASourceThatCannotAttachAtFirst() {
        var attempts = new AtomicInteger();
        var other = Var.of(0);
        var flaky = Signal.polled(() -> 1, changed -> {
            if (attempts.getAndIncrement() == 0) {
                throw new IllegalStateException("not yet");
            }
            return () -> {};
        });

        assertThatThrownBy(() -> Signals.batch(() -> Effect.of(() -> seen.add(other.get() + flaky.get()))))
                .hasMessage("not yet");
        other.set(1);

        assertThat(seen).containsExactly(1, 2);
        assertThat(attempts).hasValue(2);
    }

    @Test
    void aSourceThatReturnsNoWayToDetachIsNamed() {
        var careless = Signal.polled(() -> 1, changed -> null).named("careless");

        assertThatThrownBy(() -> Effect.of(careless::get)).hasMessageContainingAll("'careless'", "detaches");
    }

    @Test
    void aPushedSignalThatAnEffectCreatesAndReadsIsRefusedByName() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Effect.of(
                        () -> Signal.pushed(0, sink -> () -> {}).named("sensor").get()))
                .withMessageContaining("'sensor'");
    }

    @Test
    void aTriggerRerunsItsReadersObservedOrNotAndOutlastsARollback() {
        var buffer = new StringBuilder();
        var edited = Trigger.create();
        var length = Signal.computed(() -> {
            edited.track();
            return buffer.length();
        });
        assertThat(length.get()).isZero();
        buffer.append("a");
        edited.fire();
        var lengths = new ArrayList<Integer>();
        Effect.of(() -> lengths.add(length.get()));

        assertThatIllegalStateException()
                .isThrownBy(() -> Signals.transaction(() -> {
                    buffer.append("b");
                    edited.fire();
                    throw new IllegalStateException();
                }));

        assertThat(lengths).containsExactly(1, 2);
    }
}
