package dev.ripple.signals.events;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Graph;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Node;
import dev.ripple.signals.engine.Owner;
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
    private final IntVar reruns = IntVar.of(0).named("ripple:events that a listener caused");
    private final FirstFailure failures = new FirstFailure();
    private Scope running = scope;
    private Set<EventLog<?>> heldBack = Set.of();
    private @Nullable Node effect;
    private boolean complete;

    private Subscription(Sink<? super T> sink, long start) {
        this.sink = sink;
        pipeline = new Pipeline(null, start);
        drain = pipeline::drain;
    }

    static <T extends @Nullable Object> Scope open(String name, Events<T> events, long start, Sink<? super T> sink) {
        var subscription = new Subscription<T>(sink, start);
        try {
            subscription.scope.run(() -> subscription.start(name, events));
        } catch (Throwable failure) {
            subscription.scope.close();
            throw failure;
        }
        return subscription.scope;
    }

    private void start(String name, Events<T> events) {
        Stage<T> stage = new Stage<T>(pipeline, events, this::emit, this).closable();
        running = Scope.of(() -> Effect.onCleanup(() -> {
            stage.close();
            holdBack(Set.of());
        }));
        running.run(() ->
                effect = Inspection.nodeOf(Effect.of(this::run).named(name).node()));
    }

    private void run() {
        if (effect == null) {
            Hooks.stayOpenOnFailure();
        }
        // As Signals.runUntracked, with no look-up of the thread's graph for each event.
        Graph g = effect == null ? Confinement.current() : Confinement.currentFor(effect);
        int tracking = g.pauseTracking();
        try {
            scope.run(drain);
        } finally {
            g.resumeTracking(tracking);
        }
        if (complete) {
            running.close();
            if (((Owner) scope).isEmpty()) {
                scope.close();
            }
        } else if (!running.isClosed()) {
            follow();
        }
        failures.throwIfAny();
    }

    private void follow() {
        if (pipeline.track()) {
            // The listener has emitted. Rerunning this effect, not looping, keeps the effects' order and detects a
            // runaway.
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
