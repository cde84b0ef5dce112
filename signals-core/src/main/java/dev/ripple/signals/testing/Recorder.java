package dev.ripple.signals.testing;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Handle;
import dev.ripple.signals.Outcome;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.internal.Outcomes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Observes a signal or a stream and keeps what it gives. It is an {@link Iterable} of the values, so {@code
 * assertThat(recorder).containsExactly(1, 2)} works in AssertJ. It stops when it or its owner is closed.
 *
 * @param <T> the type of the values
 */
public final class Recorder<T extends @Nullable Object> implements Iterable<T>, Handle {
    private final List<T> values = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();
    private final Scope scope;
    private boolean complete;

    private Recorder(Consumer<Recorder<T>> subscribe) {
        scope = Scope.of(() -> subscribe.accept(this));
    }

    /** Records the signal's current value, and each that an effect sees from now on. */
    public static <T extends @Nullable Object> Recorder<T> of(Signal<T> signal) {
        return new Recorder<>(
                recorder -> Effect.of(() -> recorder.add(Outcomes.of(signal))).named("recorder of " + signal.name()));
    }

    /** Records the stream's events, its errors and its completion from now on. */
    public static <T extends @Nullable Object> Recorder<T> ofEvents(Events<T> events) {
        return new Recorder<>(recorder ->
                events.subscribe(recorder.values::add, recorder.failures::add, () -> recorder.complete = true));
    }

    private void add(Outcome<T> outcome) {
        if (outcome instanceof Outcome.Failure<T> failure) {
            failures.add(failure.exception());
        } else {
            values.add(Outcomes.open(outcome));
        }
    }

    /** Returns a copy of the values, oldest first. */
    public List<T> values() {
        return Collections.unmodifiableList(new ArrayList<>(values));
    }

    /** Returns the values and forgets them, so that the next step of a test sees only its own. */
    public List<T> take() {
        List<T> taken = values();
        values.clear();
        return taken;
    }

    /** Returns a copy of the exceptions that came in place of values, oldest first. */
    public List<Throwable> failures() {
        return List.copyOf(failures);
    }

    /** Tells whether the stream has completed. A signal never does. */
    public boolean isComplete() {
        return complete;
    }

    @Override
    public Iterator<T> iterator() {
        return values().iterator();
    }

    /** Stops recording, and keeps what is recorded. */
    @Override
    public void close() {
        scope.close();
    }

    @Override
    public String toString() {
        return failures.isEmpty() ? values.toString() : values + " with the failures " + failures;
    }
}
