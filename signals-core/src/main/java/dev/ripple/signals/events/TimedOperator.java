package dev.ripple.signals.events;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Cause;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operators that wait. Each has at most one timer, and none while it holds nothing back. */
abstract class TimedOperator<T extends @Nullable Object, R extends @Nullable Object> implements Sink<T> {
    final Sink<R> out;
    final Duration period;
    final Scheduler scheduler = Scheduler.current();

    /** The events that are held back. */
    List<T> held = new ArrayList<>();

    private Scheduler.@Nullable Timer timer;

    private TimedOperator(Sink<R> out, Duration period) {
        this.out = out;
        this.period = period;
        Effect.onCleanup(this::cancel);
    }

    /** Emits what is held back, if anything. */
    abstract void release();

    void onTime() {
        release();
    }

    final boolean isWaiting() {
        return timer != null;
    }

    final void waitFor(Duration delay) {
        cancel();
        timer = scheduler.schedule(delay, Cause.carry(() -> {
            timer = null;
            Signals.batch(this::onTime);
        }));
    }

    private void cancel() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
    }

    @Override
    public void error(Throwable error) {
        out.error(error);
    }

    @Override
    public void complete() {
        cancel();
        release();
        out.complete();
    }

    @Override
    public final boolean isReady() {
        return out.isReady();
    }

    static class Debounce<T extends @Nullable Object> extends TimedOperator<T, T> {
        Debounce(Sink<T> out, Duration period) {
            super(out, period);
        }

        @Override
        public void emit(T event) {
            keep(event);
            waitFor(period);
        }

        final void keep(T event) {
            held.clear();
            held.add(event);
        }

        @Override
        final void release() {
            if (!held.isEmpty()) {
                out.emit(held.remove(0));
            }
        }
    }

    static final class Throttle<T extends @Nullable Object> extends Debounce<T> {
        Throttle(Sink<T> out, Duration period) {
            super(out, period);
        }

        @Override
        public void emit(T event) {
            keep(event);
            if (!isWaiting()) {
                onTime();
            }
        }

        @Override
        void onTime() {
            if (!held.isEmpty()) {
                waitFor(period);
                release();
            }
        }
    }

    static final class Buffer<T extends @Nullable Object> extends TimedOperator<T, List<T>> {
        Buffer(Sink<List<T>> out, Duration period) {
            super(out, period);
        }

        @Override
        public void emit(T event) {
            held.add(event);
            if (!isWaiting()) {
                waitFor(period);
            }
        }

        @Override
        void release() {
            if (!held.isEmpty()) {
                List<T> full = held;
                held = new ArrayList<>();
                out.emit(Collections.unmodifiableList(full));
            }
        }
    }

    static final class Delay<T extends @Nullable Object> extends TimedOperator<T, T> {
        private record Pending(long sentAt, Runnable delivery) {}

        private final ArrayDeque<Pending> underWay = new ArrayDeque<>();

        Delay(Sink<T> out, Duration period) {
            super(out, period);
        }

        @Override
        public void emit(T event) {
            send(() -> out.emit(event));
        }

        @Override
        public void error(Throwable error) {
            send(() -> out.error(error));
        }

        @Override
        public void complete() {
            send(out::complete);
        }

        private void send(Runnable delivery) {
            underWay.add(new Pending(scheduler.nanoTime(), delivery));
            if (!isWaiting()) {
                waitFor(period);
            }
        }

        @Override
        void release() {
            long now = scheduler.nanoTime();
            while (!underWay.isEmpty()) {
                Duration left = period.minusNanos(now - underWay.element().sentAt());
                if (left.compareTo(Duration.ZERO) > 0) {
                    waitFor(left);
                    return;
                }
                underWay.remove().delivery().run();
            }
        }
    }
}
