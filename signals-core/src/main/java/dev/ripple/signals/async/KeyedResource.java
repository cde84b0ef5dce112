package dev.ripple.signals.async;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.Outcome;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.internal.CreatorCheck;
import dev.ripple.signals.internal.Outcomes;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A computed makes a new request for each key and reload, and an effect loads it. An answer counts only while its
 * request is the current one, so the state is true even before that effect has run.
 */
final class KeyedResource<K extends @Nullable Object, T> implements Resource<T> {
    private final Signal<K> key;
    private final LoadJob<K, T> job;
    private final CreatorCheck creator = new CreatorCheck();

    private final LongVar reloads = LongVar.of(0).named("ripple:reloads");
    private final Trigger closing = Trigger.create().named("ripple:closing of a resource");
    private final Signal<Optional<Request<K>>> request = Signal.stateful(Optional.empty(), this::nextRequest);
    private final Var<Optional<Answer<K, T>>> answer =
            Var.<Optional<Answer<K, T>>>of(Optional.empty()).named("ripple:answer");

    private final Signal<LoadState<T>> state =
            Signal.computed(this::currentState).named("ripple:state");
    /** What users read in place of {@link #state}, so that a trace shows one node for each part. */
    private final Signal<LoadState<T>> shownState = state.map(now -> now);

    private final Signal<Optional<T>> value = state.map(LoadState::value);
    private final BooleanSignal loading = BooleanSignal.computed(() -> state.get() instanceof LoadState.Loading);
    private final Signal<Optional<Throwable>> error = state.map(
            now -> now instanceof LoadState.Failed<T> failed ? Optional.of(failed.error()) : Optional.empty());
    private final DoubleSignal progress = DoubleSignal.computed(() -> state.get() instanceof LoadState.Ready
            ? 1
            : currentRequest().progress.getAsDouble());

    private String name = "";
    private boolean started;
    private boolean closed;
    private @Nullable Scope scope;

    /** Equal only to itself, so that going back to an earlier key is a new load. */
    private static final class Request<K extends @Nullable Object> {
        final Outcome<K> key;
        final DoubleVar progress = DoubleVar.of(0).named("ripple:reported progress");
        final BooleanVar cancelled = BooleanVar.of(false).named("ripple:cancelled");

        Request(Outcome<K> key) {
            this.key = key;
        }
    }

    private record Answer<K extends @Nullable Object, T>(Request<K> request, LoadState<T> state) {}

    KeyedResource(Signal<K> key, LoadJob<K, T> job) {
        this.key = key;
        this.job = job;
        named("resource");
        if (Scheduler.find().isPresent()) {
            start();
        } else {
            // An effect would tie the key to this thread, where no result can arrive.
            Scope.deferred(() -> Effect.onCleanup(this::close));
        }
    }

    private void start() {
        started = true;
        scope = Scope.deferred(() -> {
            Effect.onCleanup(this::markClosed);
            Effect.of(this::load).named("ripple:loader of a resource");
        });
    }

    private void markClosed() {
        if (!closed) {
            closed = true;
            closing.fire();
        }
    }

    private Optional<Request<K>> nextRequest(Optional<Request<K>> last) {
        if (closed && last.isPresent()) {
            return last;
        }
        reloads.getAsLong();
        Outcome<K> current = Outcomes.of(key);
        if (!started && !closed) {
            Scheduler.current(); // Fails the reader if it would wait for ever.
            Scope.detached(this::start);
        }
        return Optional.of(new Request<>(current));
    }

    private Request<K> currentRequest() {
        return request.get().orElseThrow();
    }

    private void load() {
        Hooks.stayOpenOnFailure();
        Request<K> current = currentRequest();
        if (current.cancelled.getAsBoolean()) {
            return;
        }
        if (current.key instanceof Outcome.Success<K> known) {
            var context = new LoadJob.Context<>(known.value(), Scheduler.current(), current.progress);
            Effect.onCleanup(Signals.untracked(() -> job.start(context, result -> accept(current, result))));
        } else {
            answer.set(Optional.empty());
        }
    }

    private void accept(Request<K> answered, LoadState<T> result) {
        if (request.peek().orElseThrow() != answered || answered.cancelled.peekAsBoolean()) {
            return; // A batch that is still open has changed the key, or cancelled the load.
        }
        Answer<K, T> last = answer.peek().orElse(null);
        LoadState<T> shown =
                result instanceof LoadState.Failed<T> failed ? failure(answered, failed.error(), last) : result;
        answer.set(Optional.of(new Answer<>(answered, shown)));
    }

    /** Returns a failed state, which keeps the last value if that was for the same key. */
    private LoadState<T> failure(Request<K> failed, Throwable error, @Nullable Answer<K, T> last) {
        return new LoadState.Failed<>(
                error, last != null && last.request.key.equals(failed.key) ? last.state.value() : Optional.empty());
    }

    private LoadState<T> currentState() {
        try {
            creator.refuseCreator(name);
        } catch (IllegalStateException refused) {
            close(); // A computed that fails still owns what it has created, which would start.
            throw refused;
        }
        Request<K> current = currentRequest();
        if (current.key instanceof Outcome.Failure<K> failure) {
            return LoadJob.failed(failure.exception());
        }
        Answer<K, T> last = answer.get().orElse(null);
        if (last != null && last.request == current) {
            return last.state;
        }
        if (closed) {
            return failure(current, new CancellationException("'" + name + "' was closed while it was loading."), last);
        }
        closing.track();
        return new LoadState.Loading<>(last == null ? Optional.empty() : last.state.value());
    }

    @Override
    public Signal<LoadState<T>> state() {
        return shownState;
    }

    @Override
    public Signal<Optional<T>> value() {
        return value;
    }

    @Override
    public BooleanSignal loading() {
        return loading;
    }

    @Override
    public Signal<Optional<Throwable>> error() {
        return error;
    }

    @Override
    public DoubleSignal progress() {
        return progress;
    }

    @Override
    public void reload() {
        reloads.set(reloads.peekAsLong() + 1);
    }

    @Override
    public void cancel() {
        if (started && !closed && loading.peekAsBoolean()) {
            Request<K> current = request.peek().orElseThrow();
            Signals.batch(() -> {
                accept(current, LoadJob.failed(new CancellationException("The load was cancelled.")));
                current.cancelled.set(true);
            });
        }
    }

    @Override
    public Resource<T> named(String name) {
        this.name = name;
        shownState.named(name + ".state");
        value.named(name + ".value");
        loading.named(name + ".loading");
        error.named(name + ".error");
        progress.named(name + ".progress");
        return this;
    }

    @Override
    public void close() {
        if (scope != null) {
            scope.close();
        }
        markClosed();
    }
}
