package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.EMPTY;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a signal had at one moment. Whatever keeps earlier values, such as a watcher, a history or a delay, compares
 * samples, and so follows the engine's verdict on what is a change.
 *
 * @param <T> the type of the value
 */
public final class Sample<T extends @Nullable Object> {
    private final @Nullable T value;
    private final @Nullable Throwable failure;
    private final @Nullable ValueNode node;
    private final long changedAt;
    private final long mutatedAt;

    private Sample(@Nullable T value, @Nullable Throwable failure, @Nullable ValueNode node) {
        this.value = value;
        this.failure = failure;
        this.node = node;
        changedAt = node == null ? 0 : node.changedAt;
        mutatedAt = node == null ? 0 : Mutations.mutatedAt(node);
    }

    /** Reads a signal, and keeps its value or its exception. {@code node} is the one behind it, if there is one. */
    public static <T extends @Nullable Object> Sample<T> of(Supplier<? extends T> signal, @Nullable ValueNode node) {
        try {
            return new Sample<>(signal.get(), null, node);
        } catch (Exception failure) {
            return new Sample<>(null, failure, node);
        }
    }

    /** Returns a sample that throws {@code failure}. */
    public static <T extends @Nullable Object> Sample<T> failed(Throwable failure) {
        return new Sample<>(null, failure, null);
    }

    /** Tells whether going from this sample to a {@code later} one is no change. */
    public boolean isSameAs(Sample<?> later) {
        if (failure != null || later.failure != null) {
            return failure == later.failure;
        }
        if (node == null || node != later.node) {
            return Equality.same(value, later.value);
        }
        return mutatedAt == later.mutatedAt
                && ((changedAt == later.changedAt && value == later.value) || node.isSame(value, later.value));
    }

    /** Tells whether this sample throws {@code thrown}. */
    public boolean fails(@Nullable Throwable thrown) {
        return failure == thrown;
    }

    /** Returns the value, or throws the failure. */
    @SuppressWarnings("NullAway") // Without a failure, the value is a T.
    public T get() {
        if (failure != null) {
            throw Failures.rethrow(failure);
        }
        return value;
    }

    /**
     * Does what {@link #get} does, for a computed that is about to return the result. The computed then changes exactly
     * if this is not the same as the sample that it opened last.
     */
    @SuppressWarnings("unchecked") // One computed opens samples of one type.
    public T open() {
        Graph g = Confinement.current();
        if (!(g.reader instanceof ValueNode running)) {
            return get();
        }
        Sample<?> last = running.extras().opened;
        if (last != null && last.isSameAs(this)) {
            return ((Sample<T>) last).get();
        }
        running.extras().opened = this;
        if (last != null && failure == null) {
            running.flags |= EMPTY;
        }
        if (last != null && last.mutatedAt != mutatedAt) {
            Mutations.stamp(g, running);
        }
        return get();
    }
}
