package dev.ripple.signals.async;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts a job again after each failure, until its policy gives up. */
record RetriedJob<K extends @Nullable Object, T>(Job<K, T> job, Retry policy) implements Job<K, T> {
    @Override
    public Runnable start(Order<K> order, Consumer<LoadState<T>> done) {
        var attempts = new Attempts(order, done);
        attempts.next();
        return attempts::cancel;
    }

    private final class Attempts {
        private final Order<K> order;
        private final Consumer<LoadState<T>> done;
        private int failures;
        private boolean cancelled;
        private Runnable cancelStep = () -> {};

        Attempts(Order<K> order, Consumer<LoadState<T>> done) {
            this.order = order;
            this.done = done;
        }

        void next() {
            enter(job.start(order, this::ended));
        }

        void cancel() {
            cancelled = true;
            cancelStep.run();
        }

        /** The load function and the policy are users' code, which may have changed the key or closed the resource. */
        private void enter(Runnable cancelNewStep) {
            cancelStep = cancelNewStep;
            if (cancelled) {
                cancelStep.run();
            }
        }

        private void ended(LoadState<T> state) {
            Exception error = Job.recoverable(state);
            Optional<Duration> pause = Optional.empty();
            LoadState<T> last = state;
            if (error != null) {
                try {
                    pause = Objects.requireNonNull(
                            policy.pauseAfter(++failures, error), "A retry policy returned null, not an Optional.");
                } catch (Throwable thrown) {
                    last = Job.failedAgain(thrown, error);
                }
            }
            if (pause.isEmpty()) {
                done.accept(last);
            } else {
                enter(order.scheduler().schedule(pause.get(), this::next)::cancel);
                order.progress().post(0.0); // Takes the place of a report that still waits.
            }
        }
    }
}
