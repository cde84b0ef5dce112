package dev.ripple.signals.internal;

import dev.ripple.signals.Scheduler;
import java.time.Duration;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** A scheduler's timers, in order of time and then of creation. Times are nanoseconds from zero. For one thread. */
public final class Timers<T extends Runnable> {
    private final TreeMap<Slot, T> waiting = new TreeMap<>();
    private long added;

    private record Slot(long time, long sequence) implements Comparable<Slot> {
        @Override
        public int compareTo(Slot other) {
            return time != other.time ? Long.compare(time, other.time) : Long.compare(sequence, other.sequence);
        }
    }

    /** Creates an empty set of timers. */
    public Timers() {}

    /** Adds a timer. A negative delay counts as zero, and one too long to count ends at {@link Long#MAX_VALUE}. */
    public Scheduler.Timer add(long now, Duration delay, T task) {
        long nanos = Math.max(0, TimeUnit.NANOSECONDS.convert(delay));
        var slot = new Slot(now + Math.min(nanos, Long.MAX_VALUE - now), added++);
        waiting.put(slot, Objects.requireNonNull(task, "task"));
        return () -> waiting.remove(slot);
    }

    /** Returns when the next timer is due, or {@link Long#MAX_VALUE} if there is none. */
    public long nextTime() {
        return waiting.isEmpty() ? Long.MAX_VALUE : waiting.firstKey().time;
    }

    /** Removes the next timer, which must exist, and returns its task. */
    public T takeNext() {
        return waiting.pollFirstEntry().getValue();
    }

    /** Gives {@code action} the time and the task of each timer, in order. */
    public void forEach(BiConsumer<Long, T> action) {
        waiting.forEach((slot, task) -> action.accept(slot.time, task));
    }

    /** Returns the number of timers. */
    public int size() {
        return waiting.size();
    }

    /** Drops all timers. */
    public void clear() {
        waiting.clear();
    }
}
