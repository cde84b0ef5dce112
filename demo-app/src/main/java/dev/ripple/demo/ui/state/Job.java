package dev.ripple.demo.ui.state;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.LoadState;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.async.Resource;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A load or a save that is under way in the background.
 *
 * @param <T> what it gives
 */
public final class Job<T> {
    private final String title;
    private final Resource<T> resource;
    private final Scope watching;

    /** One of the two consumers is called, in a task of its own, so that it may open a dialog. */
    Job(
            String title,
            Executor executor,
            Function<DoubleConsumer, T> work,
            Consumer<T> done,
            Consumer<Throwable> failed) {
        this.title = title;
        resource = Loader.<String, T>blockingWithProgress(
                        Signal.constant(title), executor, (key, progress) -> work.apply(progress))
                .start();
        watching = Scope.detached(() -> Effect.of(() -> {
            Runnable outcome = outcome(resource.state().get(), done, failed);
            if (outcome != null) {
                Scheduler.current().execute(() -> {
                    close();
                    outcome.run();
                });
            }
        }));
    }

    private @Nullable Runnable outcome(LoadState<T> state, Consumer<T> done, Consumer<Throwable> failed) {
        if (state instanceof LoadState.Ready<T> ready) {
            return () -> done.accept(ready.result());
        }
        return state instanceof LoadState.Failed<T> failure ? () -> failed.accept(failure.error()) : null;
    }

    /** Says what is being done. */
    public String title() {
        return title;
    }

    /** Returns how much is done, from 0 to 1. It is tracked. */
    public double progress() {
        return resource.progress().getAsDouble();
    }

    /** Interrupts the work. */
    public void cancel() {
        resource.cancel();
    }

    private void close() {
        watching.close();
        resource.close();
    }
}
