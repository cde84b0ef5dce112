package dev.ripple.signals.async;

import dev.ripple.signals.engine.Cause;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts a job again after each failure, until its policy gives up. */
record RetriedJob<K extends @Nullable Object, T>(LoadJob<K, T> job, Retry policy) implements LoadJob<K, T> {
    @Override
    public Runnable start(Context<K> context, Consumer<LoadState<T>> done) {
        var attempts = new Attempts(context, done);
        attempts.next();
        return attempts::cancel;
    }

    private final class Attempts {
        private final Context<K> context;
        private final Consumer<LoadState<T>> done;
        private int failures;
        private boolean cancelled;
        private Runnable cancelStep = () -> {};

        Attempts(Context<K> context, Consumer<LoadState<T>> done) {
            this.context = context;
            this.done = done;
        }

        void next() {
            enter(job.start(context, this::ended));
        }

        void cancel() {
            cancelled = true;
            cancelStep.run();
        }

        /** Notes how to cancel a step that has begun, and does so if the user's load or policy has cancelled this job. */
        private void enter(Runnable cancelNewStep) {
            cancelStep = cancelNewStep;
            if (cancelled) {
                cancelStep.run();
            }
        }

        private void ended(LoadState<T> state) {
            Exception error = LoadJob.recoverable(state);
            Optional<Duration> pause = Optional.empty();
            LoadState<T> last = state;
            if (error != null) {
                try {
                    pause = Objects.requireNonNull(
                            policy.pauseAfter(++failures, error), "A retry policy returned null, not an Optional.");
                } catch (Throwable thrown) {
                    last = LoadJob.failedAgain(thrown, error);
                }
            }
            if (pause.isEmpty()) {
                done.accept(last);
            } else {
                enter(context.scheduler().schedule(pause.get(), Cause.carry(this::next))::cancel);
                context.progress().post(0.0); // Takes the place of a report that still waits.
            }
        }
    }
}
