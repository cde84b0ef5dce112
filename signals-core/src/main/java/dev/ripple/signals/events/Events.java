package dev.ripple.signals.events;

import static java.util.Objects.requireNonNull;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.internal.TimeNames;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Things that happen, such as clicks. Unlike a signal, a stream has no current value: two equal events are two events,
 * and a batch loses none.
 *
 * <p>A stream only describes its events. Each consumer ({@link #subscribe}, {@link #hold}, {@link #fold}) runs the
 * operators for itself, on what happens from its start on. Sources and the operators that wait are shared.
 *
 * <p>The operators' functions must be pure, and what they read is not tracked. What one throws takes the event's place
 * as an error, and the stream goes on.
 *
 * @param <T> the type of the events, which may be null
 */
public sealed class Events<T extends @Nullable Object> permits Emitter {
    final Connector<T> connector;

    Events(Connector<T> connector) {
        this.connector = connector;
    }

    /**
     * Returns the events of a source outside the graph, which is attached only while the stream has consumers. If
     * {@code attach} throws, they get that as an error, and then the completion.
     *
     * @param attach is given the sink, to be called on the graph's thread, and returns what detaches
     */
    public static <T extends @Nullable Object> Events<T> from(Function<Sink<T>, Runnable> attach) {
        requireNonNull(attach, "attach");
        return new Events<>(new SharedSource<T>("event source", (sink, since) -> attach.apply(sink)));
    }

    /** Returns a stream that is complete from the start. */
    public static <T extends @Nullable Object> Events<T> empty() {
        return new Events<T>(Stage::complete);
    }

    /** Returns the new values of a signal, and its failures as errors. */
    public static <T extends @Nullable Object> Events<T> changes(Signal<? extends T> signal) {
        return new Events<>(new SignalChanges<T>(requireNonNull(signal, "signal"), false));
    }

    /** Returns the value that a signal has when a consumer starts, and then its {@link #changes}. */
    public static <T extends @Nullable Object> Events<T> values(Signal<? extends T> signal) {
        return new Events<>(new SignalChanges<T>(requireNonNull(signal, "signal"), true));
    }

    /** Returns the events of all the streams, as {@link #merge} does for two. */
    public static <T extends @Nullable Object> Events<T> mergeAll(Collection<? extends Events<? extends T>> streams) {
        return new Events<>(EventOperators.<T>merge(List.copyOf(streams)));
    }

    /**
     * Returns the events of both streams in the order of emitting, until both are complete. Where one emit reaches
     * both, this stream's event comes first.
     */
    public final Events<T> merge(Events<? extends T> other) {
        return mergeAll(List.<Events<? extends T>>of(this, requireNonNull(other, "other")));
    }

    /** Returns what {@code mapper} makes of each event. */
    public final <R extends @Nullable Object> Events<R> map(Function<? super T, ? extends R> mapper) {
        return new Events<>(DirectStages.<T, R>map(this, requireNonNull(mapper, "mapper")));
    }

    /** Returns the events that pass {@code test}. */
    public final Events<T> filter(Predicate<? super T> test) {
        return new Events<>(DirectStages.filter(this, requireNonNull(test, "test")));
    }

    /** Returns a signal's value for each event. To combine the two, read the signal in {@link #map}. */
    public final <R extends @Nullable Object> Events<R> sample(Signal<? extends R> signal) {
        requireNonNull(signal, "signal");
        return this.<R>map(event -> signal.get());
    }

    /** Returns the running result of {@code step} after each event. {@code initial} itself is not emitted. */
    public final <R extends @Nullable Object> Events<R> scan(
            R initial, BiFunction<? super R, ? super T, ? extends R> step) {
        return new Events<>(DirectStages.<T, R>scan(this, initial, requireNonNull(step, "step")));
    }

    /** Returns the first {@code count} events, and then completes. */
    public final Events<T> take(long count) {
        requireAtLeast(0, count, "The count to take");
        return new Events<>(EventOperators.take(this, count));
    }

    /** Returns the events before the first of {@code stop}, and then completes. */
    public final Events<T> takeUntil(Events<?> stop) {
        return new Events<>(EventOperators.takeUntil(this, requireNonNull(stop, "stop")));
    }

    /** Returns the events after the first {@code count}. */
    public final Events<T> drop(long count) {
        requireAtLeast(0, count, "The count to drop");
        return new Events<>(EventOperators.drop(this, count));
    }

    /** Returns the events that differ, by {@code equals}, from the one before. */
    public final Events<T> distinct() {
        return new Events<>(EventOperators.distinct(this));
    }

    /** Returns the events that differ from all before, which it therefore keeps. */
    public final Events<T> unique() {
        return new Events<>(EventOperators.unique(this));
    }

    /** Returns the last {@code size} events at each event, once there are that many. */
    public final Events<List<T>> sliding(int size) {
        requireAtLeast(1, size, "The size of a window");
        return new Events<>(EventOperators.windows(this, size, 1, false));
    }

    /** Returns the events in lists of {@code size}, and on completion the rest. */
    public final Events<List<T>> buffer(int size) {
        requireAtLeast(1, size, "The size of a buffer");
        return new Events<>(EventOperators.windows(this, size, size, true));
    }

    /** Returns the events in lists, each of which is emitted {@code span} after its first event, or on completion. */
    public final Events<List<T>> bufferFor(Duration span) {
        return this.<List<T>>namedRelay(timedName("buffer", span), out -> new TimedOperator.Buffer<T>(out, span));
    }

    /** Returns each event that no other follows within {@code quiet}. Completion emits a waiting one at once. */
    public final Events<T> debounce(Duration quiet) {
        return this.<T>namedRelay(timedName("debounce", quiet), out -> new TimedOperator.Debounce<T>(out, quiet));
    }

    /** Returns at most one event in each {@code period}: the first at once, and then the latest when it is over. */
    public final Events<T> throttle(Duration period) {
        return this.<T>namedRelay(timedName("throttle", period), out -> new TimedOperator.Throttle<T>(out, period));
    }

    /** Returns the events, the errors and the completion, each later by {@code delay}. */
    public final Events<T> delay(Duration delay) {
        return this.<T>namedRelay(timedName("delay", delay), out -> new TimedOperator.Delay<T>(out, delay));
    }

    /** Returns a group for each key, at its first event. Errors go to this stream, and completion to the groups too. */
    public final <K extends @Nullable Object> Events<Group<K, T>> groupBy(Function<? super T, ? extends K> key) {
        return new Events<>(Grouping.<K, T>of(this, requireNonNull(key, "key")));
    }

    /** Returns the events of the stream that {@code pick} chose for the latest event, until both are complete. */
    public final <R extends @Nullable Object> Events<R> switchMap(
            Function<? super T, ? extends Events<? extends R>> pick) {
        return new Events<>(EventOperators.<T, R>switchMap(this, requireNonNull(pick, "pick")));
    }

    /** Returns the events, and what {@code fallback} makes of each error that is an exception. */
    public final Events<T> recover(Function<? super Exception, ? extends T> fallback) {
        requireNonNull(fallback, "fallback");
        return new Events<T>(out -> out.<T>listen(this, out::emit).onError(error -> {
            if (error instanceof Exception exception) {
                out.emit(fallback.apply(exception));
            } else {
                out.error(error);
            }
        }));
    }

    /**
     * Returns the output of an operator of your own, which may have side effects and emit later. It runs as a
     * subscriber does, once for all consumers and only while there are any.
     *
     * @param operator is given the output and returns the input; it may use {@code Effect.onCleanup}
     */
    public final <R extends @Nullable Object> Events<R> relay(Function<Sink<R>, Sink<T>> operator) {
        return this.<R>namedRelay("relay", requireNonNull(operator, "operator"));
    }

    private <R extends @Nullable Object> Events<R> namedRelay(String name, Function<Sink<R>, Sink<T>> operator) {
        return new Events<>(SharedSource.<T, R>relay(name, this, operator));
    }

    /** Returns these events through a {@link #relay}, so that the operators so far run once for all consumers. */
    public final Events<T> share() {
        return this.<T>namedRelay("share", out -> out);
    }

    /** Returns a signal of the latest event, at first {@code initial}. After an error it fails until the next event. */
    public final Held<T> hold(T initial) {
        return Extensions.withoutClaiming(() -> new FoldSignal<T, T>(this, initial, (last, event) -> event, true));
    }

    /**
     * Returns a signal of what {@code step} has made of all events so far. After an error it fails for good, as each
     * later result would lack an event; {@link #recover} prevents that.
     */
    public final <R extends @Nullable Object> Held<R> fold(
            R initial, BiFunction<? super R, ? super T, ? extends R> step) {
        requireNonNull(step, "step");
        return Extensions.withoutClaiming(() -> new FoldSignal<T, R>(this, initial, step, false));
    }

    /**
     * Starts an effect that gives {@code listener} each event from now on. An error, like an exception from the
     * listener, goes to the scope's handler or else to the writer, and later events still arrive.
     *
     * @return the subscription, which also owns what the listener creates
     */
    public final Scope subscribe(Consumer<? super T> listener) {
        return subscribe(listener, Failures::<RuntimeException>rethrow, () -> {});
    }

    /** Subscribes to the events, the errors and the completion. */
    public final Scope subscribe(
            Consumer<? super T> onEvent, Consumer<? super Throwable> onError, Runnable onComplete) {
        return pipeTo(new CallbackSink<T>(
                requireNonNull(onEvent, "onEvent"),
                requireNonNull(onError, "onError"),
                requireNonNull(onComplete, "onComplete")));
    }

    /** Subscribes a sink, such as an emitter. While it is not ready, the sources that can wait do. */
    public final Scope pipeTo(Sink<? super T> sink) {
        return Subscription.open("subscriber", this, Occurrence.now(), requireNonNull(sink, "sink"));
    }

    private static void requireAtLeast(long least, long number, String subject) {
        if (number < least) {
            throw new IllegalArgumentException(subject + " must be at least " + least + ", but it was " + number + ".");
        }
    }

    /** Checks the duration of an operator that waits, and returns the operator's name. */
    private static String timedName(String kind, Duration duration) {
        if (requireNonNull(duration, "duration").isNegative()) {
            throw new IllegalArgumentException("Events cannot wait for " + duration + ". Give zero or more.");
        }
        return TimeNames.of(kind, duration);
    }
}
