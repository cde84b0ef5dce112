package dev.ripple.signals.time;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Sample;
import dev.ripple.signals.internal.CreatorCheck;
import dev.ripple.signals.internal.TimeNames;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A signal that runs behind its source. It either holds an earlier sample or lets the source through, as it always
 * does while unattached. Subclasses decide, at each change of the source, what to show and when.
 */
abstract class LaggingSignal<T extends @Nullable Object> implements Source, Supplier<T> {
    private final Signal<T> source;
    private final Duration wait;
    /** Oldest first. All wait equally long, so they also fire in this order. */
    private final ArrayDeque<Scheduler.Timer> timers = new ArrayDeque<>();

    private final CreatorCheck creator = new CreatorCheck();

    private String name = "";
    private @Nullable Scheduler scheduler;
    private Runnable changed = () -> {};
    private boolean holding;
    /** What readers last got, or are about to. */
    private @Nullable Sample<T> shown;

    private @Nullable Sample<T> latest;

    private LaggingSignal(Signal<T> source, Duration wait) {
        this.source = Objects.requireNonNull(source, "source");
        this.wait = wait;
    }

    final Signal<T> signal(String kind) {
        name = TimeNames.of(kind, wait);
        return Signal.<T>polled(this, this).named(name);
    }

    /** Tells whether a change is held back even when no timer is running. */
    boolean holdsAtRest() {
        return true;
    }

    /** Tells whether a reader may replace this signal by a new one each time that it changes. */
    boolean worksWhenRestarted() {
        return false;
    }

    abstract void sourceChanged(Sample<T> sample);

    @Override
    public final T get() {
        if (!worksWhenRestarted()) {
            creator.refuseCreator(name);
        }
        if (!holding) {
            shown = null; // The source may throw a JVM error.
            shown = sample();
        }
        return Objects.requireNonNull(shown).open();
    }

    private Sample<T> sample() {
        return Sample.of(source, Inspection.nodeOf(source, source::node));
    }

    @Override
    public final Runnable attach(Runnable changed) {
        scheduler = Scheduler.current();
        this.changed = changed;
        holding = holdsAtRest() && shown != null;
        latest = shown; // The first observer may have written the source since it read this signal.
        return Scope.of(() -> {
            Effect.onCleanup(this::stopHolding);
            Effect.of(this::follow).named("ripple:follower of " + name);
        })::close;
    }

    private void stopHolding() {
        cancelTimers();
        holding = false;
    }

    private void follow() {
        Hooks.stayOpenOnFailure();
        Sample<T> sample;
        try {
            sample = sample();
        } catch (Error fatal) {
            // The engine keeps no JVM error, so neither does this. The readers get it from the source.
            latest = null;
            if (holding) {
                stopHolding();
                changed.run();
            }
            return;
        }
        Sample<T> before = latest;
        latest = sample;
        if (holdsAtRest() && !holding) {
            hold(sample); // The readers have no earlier value to keep.
        } else if (before == null || !before.isSameAs(sample)) {
            sourceChanged(sample);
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

    /** Shows a sample. That runs effects, which may throw or detach this source, so a caller does it last. */
    final void hold(Sample<T> sample) {
        holding = true;
        shown = sample;
        changed.run();
    }

    static final class Debounce<T extends @Nullable Object> extends LaggingSignal<T> {
        Debounce(Signal<T> source, Duration quiet) {
            super(source, quiet);
        }

        @Override
        boolean worksWhenRestarted() {
            return true; // It only changes to its source's current value, at which a new one starts.
        }

        @Override
        void sourceChanged(Sample<T> sample) {
            cancelTimers();
            afterWait(() -> hold(sample));
        }
    }

    static final class Delay<T extends @Nullable Object> extends LaggingSignal<T> {
        Delay(Signal<T> source, Duration delay) {
            super(source, delay);
        }

        @Override
        void sourceChanged(Sample<T> sample) {
            afterWait(() -> hold(sample));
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
        void sourceChanged(Sample<T> sample) {
            if (!super.holding) {
                openWindow(sample);
            }
        }

        private void openWindow(Sample<T> sample) {
            afterWait(this::endWindow);
            hold(sample);
        }

        private void endWindow() {
            Sample<T> newest = Objects.requireNonNull(super.latest);
            if (Objects.requireNonNull(super.shown).isSameAs(newest)) {
                super.holding = false;
                super.changed.run();
            } else {
                openWindow(newest);
            }
        }
    }
}
