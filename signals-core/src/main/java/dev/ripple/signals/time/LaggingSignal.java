package dev.ripple.signals.time;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Outcome;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.internal.Outcomes;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A signal that runs behind its source. It either holds an earlier reading or lets the source through, as it always
 * does while unattached. Subclasses decide, at each change of the source, what to show and when.
 */
abstract class LaggingSignal<T extends @Nullable Object> implements Source, Supplier<T> {
    private final Signal<T> source;
    private final Duration wait;
    /** Oldest first. All wait equally long, so they also fire in this order. */
    private final ArrayDeque<Scheduler.Timer> timers = new ArrayDeque<>();

    private @Nullable Scheduler scheduler;
    private Runnable changed = () -> {};
    private boolean holding;
    /** What readers last got, or are about to. */
    private @Nullable Reading<T> shown;

    private @Nullable Reading<T> latest;

    private LaggingSignal(Signal<T> source, Duration wait) {
        this.source = Objects.requireNonNull(source, "source");
        this.wait = wait;
    }

    final Signal<T> signal(String kind) {
        return Signal.<T>polled(this, this).named(kind + " of " + wait);
    }

    /** Tells whether a change is held back even when no timer is running. */
    boolean holdsAtRest() {
        return true;
    }

    abstract void sourceChanged(Reading<T> reading);

    @Override
    public final T get() {
        if (!holding) {
            shown = null; // The source may throw a JVM error.
            shown = Reading.of(source);
        }
        Reading<T> reading = Objects.requireNonNull(shown);
        T value = Outcomes.open(reading.outcome());
        Extensions.passOnMutations(reading.mutations());
        return value;
    }

    @Override
    public final Runnable attach(Runnable changed) {
        scheduler = Scheduler.current();
        this.changed = changed;
        holding = holdsAtRest() && shown != null;
        latest = shown; // The first observer may have written the source since it read this signal.
        return Scope.of(() -> {
            Effect.onCleanup(this::detach);
            Effect.of(this::follow).named("wait of " + wait);
        })::close;
    }

    private void detach() {
        cancelTimers();
        holding = false;
    }

    private void follow() {
        Reading<T> reading = Reading.of(source);
        if (!reading.equals(latest)) {
            latest = reading;
            sourceChanged(reading);
        }
    }

    final void afterWait(Runnable task) {
        timers.add(Objects.requireNonNull(scheduler).schedule(wait, Cause.carry(() -> {
            timers.remove();
            task.run();
        })));
    }

    final void cancelTimers() {
        timers.forEach(Scheduler.Timer::cancel);
        timers.clear();
    }

    /** Runs effects, which may throw or detach this source, so it is the last thing that a caller does. */
    final void hold(Reading<T> reading) {
        holding = true;
        shown = reading;
        changed.run();
    }

    /** What the source had at one moment. Two readings of one object differ if it was changed in place between them. */
    record Reading<T extends @Nullable Object>(Outcome<T> outcome, int mutations) {
        static <T extends @Nullable Object> Reading<T> of(Signal<T> source) {
            return new Reading<>(Outcomes.of(source), Extensions.mutations(source));
        }
    }

    static final class Debounce<T extends @Nullable Object> extends LaggingSignal<T> {
        Debounce(Signal<T> source, Duration quiet) {
            super(source, quiet);
        }

        @Override
        void sourceChanged(Reading<T> reading) {
            cancelTimers();
            afterWait(() -> hold(reading));
        }
    }

    static final class Delay<T extends @Nullable Object> extends LaggingSignal<T> {
        Delay(Signal<T> source, Duration delay) {
            super(source, delay);
        }

        @Override
        void sourceChanged(Reading<T> reading) {
            afterWait(() -> hold(reading));
        }
    }

    /** Lets the source through between windows, so that a leading change shows in the same step as the source's. */
    static final class Throttle<T extends @Nullable Object> extends LaggingSignal<T> {
        Throttle(Signal<T> source, Duration window) {
            super(source, window);
        }

        @Override
        boolean holdsAtRest() {
            return false;
        }

        @Override
        void sourceChanged(Reading<T> reading) {
            if (!super.holding) {
                openWindow(reading);
            }
        }

        private void openWindow(Reading<T> reading) {
            afterWait(this::endWindow);
            hold(reading);
        }

        private void endWindow() {
            Reading<T> newest = Objects.requireNonNull(super.latest);
            if (newest.equals(super.shown)) {
                super.holding = false;
                super.changed.run();
            } else {
                openWindow(newest);
            }
        }
    }
}
