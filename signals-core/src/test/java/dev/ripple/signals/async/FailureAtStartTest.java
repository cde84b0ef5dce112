package dev.ripple.signals.async;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What fails as it starts, under a scope's handler, goes on working or says that it has failed. */
class FailureAtStartTest extends InVirtualTime {
    private final List<Throwable> handled = new ArrayList<>();
    private final Emitter<Integer> manual = Emitter.create();
    private final IllegalStateException unplugged = new IllegalStateException("not plugged in");
    private final Events<Integer> device = Events.from(sink -> {
        throw unplugged;
    });
    private final Var<Integer> id = Var.of(0);
    private final Signal<Integer> fatalAtZero = id.map(n -> {
        if (n == 0) {
            throw new AssertionError("no id yet");
        }
        return n;
    });

    private <T> T underAHandler(Supplier<T> create) {
        List<T> made = new ArrayList<>();
        Scope.of(() -> made.add(create.get()), handled::add);
        return made.get(0);
    }

    @Test
    void aSourceThatCannotAttachIsAnErrorOfTheStream() {
        var total = underAHandler(() -> device.merge(manual).fold(0, Integer::sum));
        var last = underAHandler(() -> device.merge(manual).hold(0));
        List<Integer> heard = new ArrayList<>();
        underAHandler(() -> device.merge(manual).subscribe(heard::add));

        manual.emit(5);

        assertThatThrownBy(total::get).isSameAs(unplugged);
        assertThat(last.get()).isEqualTo(5);
        assertThat(heard).containsExactly(5);
        assertThat(handled).containsExactly(unplugged);
    }

    @Test
    void aSignalsJvmErrorIsOneErrorOfTheStream() {
        var total = underAHandler(() -> Events.values(fatalAtZero).merge(manual).fold(0, Integer::sum));
        var last = underAHandler(() -> Events.values(fatalAtZero).merge(manual).hold(0));
        List<Integer> heard = new ArrayList<>();
        underAHandler(() -> Events.values(fatalAtZero).merge(manual).subscribe(heard::add));

        id.set(1);
        manual.emit(5);
        manual.emit(5);

        assertThatThrownBy(total::get).hasMessage("no id yet");
        assertThat(last.get()).isEqualTo(5);
        assertThat(handled).hasSize(1);
        assertThat(heard).containsExactly(1, 5, 5);
    }

    @Test
    void aFoldGoesOnAfterASignalCouldNotAttach() {
        var attempts = new ArrayList<String>();
        Signal<Integer> level = Signal.polled(() -> 0, changed -> {
            attempts.add("attach");
            if (attempts.size() == 1) {
                throw unplugged;
            }
            return () -> {};
        });
        var total = underAHandler(() -> Events.changes(level).merge(manual).fold(0, Integer::sum));

        manual.emit(5);
        manual.emit(5);

        assertThat(total.get()).isEqualTo(10);
        assertThat(handled).containsExactly(unplugged);
    }

    @Test
    void aResourceLoadsOnceItsKeyHasGotPastAJvmError() {
        var resource = underAHandler(() -> Resource.of(fatalAtZero, CompletableFuture::completedFuture));

        id.set(1);
        pass(0);

        assertThat(resource.value().get()).contains(1);
    }

    @Test
    void aTimedSignalNeverShowsAnOldValueWhileItsSourceThrowsAJvmError() {
        id.set(1);
        Signal<Integer> late = Time.delay(fatalAtZero, ofMillis(10));
        var seen = underAHandler(() -> Recorder.of(late));

        id.set(0);
        assertThatThrownBy(late::get).hasMessage("no id yet");
        id.set(2);
        id.set(3);
        assertThat(late.get()).isEqualTo(2);
        pass(10);

        assertThat(seen).containsExactly(1, 2, 3);
    }
}
