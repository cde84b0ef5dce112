package dev.ripple.signals.events;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.internal.FirstFailure;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pipeline that runs in an effect, and ends in a sink. A sink that throws still gets the events that follow. */
final class Subscription<T extends @Nullable Object> implements Sink<T> {
    private final Sink<? super T> sink;
    private final Pipeline pipeline;
    /** Also owns what the sink creates, which the effect would close at the next event. */
    private final Scope scope = Scope.of(() -> {});

    private final Runnable drain;
    private final IntVar reruns = IntVar.of(0).named("events that a listener caused");
    private final FirstFailure failures = new FirstFailure();
    private Scope running = scope;
    private Set<EventLog<?>> heldBack = Set.of();
    private boolean complete;

    private Subscription(Sink<? super T> sink, long start) {
        this.sink = sink;
        pipeline = new Pipeline(null, start);
        Runnable drainPipeline = pipeline::drain;
        drain = () -> scope.run(drainPipeline);
    }

    static <T extends @Nullable Object> Scope open(Events<T> events, long start, Sink<? super T> sink) {
        var subscription = new Subscription<T>(sink, start);
        try {
            subscription.scope.run(() -> subscription.start(events));
        } catch (Throwable failure) {
            subscription.scope.close();
            throw failure;
        }
        return subscription.scope;
    }

    private void start(Events<T> events) {
        Stage<T> stage = new Stage<T>(pipeline, events, this::emit, this).closable();
        running = Scope.of(() -> Effect.onCleanup(() -> {
            stage.close();
            holdBack(Set.of());
        }));
        running.run(() -> Effect.of(this::run).named("subscriber of events"));
    }

    private void run() {
        Signals.runUntracked(drain);
        if (complete) {
            running.close();
            if (scope.isEmpty()) {
                scope.close();
            }
        } else if (!running.isClosed()) {
            follow();
        }
        failures.throwIfAny();
    }

    private void follow() {
        if (pipeline.track()) {
            // Going round by the engine keeps the effects' order, and lets it recognise a runaway.
            reruns.set(reruns.getAsInt() + 1);
        }
        if (!sink.isReady()) {
            Set<EventLog<?>> logs = new HashSet<>();
            pipeline.collectLogs(logs);
            holdBack(logs);
        } else if (!heldBack.isEmpty()) {
            holdBack(Set.of());
        }
    }

    private void holdBack(Set<EventLog<?>> logs) {
        Set<EventLog<?>> before = heldBack;
        heldBack = logs;
        before.stream().filter(log -> !logs.contains(log)).forEach(log -> log.waiting.mutate(all -> all.remove(this)));
        logs.stream().filter(log -> !before.contains(log)).forEach(log -> log.waiting.mutate(all -> all.add(this)));
    }

    @Override
    public void emit(T event) {
        try {
            sink.emit(event);
        } catch (Throwable thrown) {
            failures.add(thrown);
        }
    }

    @Override
    public void error(Throwable error) {
        failures.run(() -> sink.error(error));
    }

    @Override
    public void complete() {
        complete = true;
        failures.run(sink::complete);
    }
}
