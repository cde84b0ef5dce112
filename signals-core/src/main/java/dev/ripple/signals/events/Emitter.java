package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/**
 * A stream that is fed by hand. It is to {@link Events} what a Var is to a signal, and emitting is a write: outside a
 * batch it runs the subscribers before it returns, and inside a computed it is refused. It joins a thread's graph when
 * it gets its first consumer.
 *
 * @param <T> the type of the events, which may be null
 */
public final class Emitter<T extends @Nullable Object> extends Events<T> implements Sink<T> {
    private final EventLog<T> log;

    private Emitter(EventLog<T> log) {
        super(out -> out.read(log, out.now()));
        this.log = log;
    }

    /** Returns a new emitter. */
    public static <T extends @Nullable Object> Emitter<T> create() {
        return new Emitter<>(new EventLog<T>("emitter"));
    }

    /**
     * Gives an event to the present consumers. Two equal events are two events.
     *
     * @throws IllegalStateException if this stream is complete
     */
    @Override
    public void emit(T event) {
        log.emit(event);
    }

    /** Emits later, on this emitter's thread. Any thread may call this, and every event arrives, in order. */
    public void post(T event) {
        log.post(event);
    }

    @Override
    public void error(Throwable error) {
        log.error(error);
    }

    /** Ends the stream, also for later consumers. Completing again does nothing. */
    @Override
    public void complete() {
        log.complete();
    }

    @Override
    public boolean isReady() {
        return log.isReady();
    }

    /** Returns a view of this stream that cannot be cast back to it. */
    public Events<T> asReadOnly() {
        return new Events<>(connector);
    }

    /** Gives this emitter the name that messages use, and returns it. */
    public Emitter<T> named(String name) {
        log.newest.named(name);
        return this;
    }

    @Override
    public String toString() {
        return log.newest.name();
    }
}
