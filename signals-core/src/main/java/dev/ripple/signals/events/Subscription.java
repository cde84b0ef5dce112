package dev.ripple.signals.events;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.internal.Outcomes;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A circuit that runs in an effect, and ends in a sink. A sink that throws still gets the events that follow. */
final class Subscription<T extends @Nullable Object> implements Sink<T> {
    private final Sink<? super T> sink;
    private final Circuit circuit;
    /** Also owns what the sink creates, which the effect would close at the next event. */
    private final Scope scope = Scope.of(() -> {});

    private final Runnable drain;
    private final IntVar reruns = IntVar.of(0).named("events that a listener caused");
    private Scope running = scope;
    private Set<Log<?>> heldBack = Set.of();
    private @Nullable Throwable failure;
    private boolean complete;

    private Subscription(Sink<? super T> sink, long start) {
        this.sink = sink;
        circuit = new Circuit(null, start);
        Runnable drainCircuit = circuit::drain;
        drain = () -> scope.run(drainCircuit);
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
        Port<T> port = new Port<T>(circuit, events, this::emit, this).cuttable();
        running = Scope.of(() -> Effect.onCleanup(() -> {
            port.cut();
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
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw Outcomes.rethrow(thrown);
        }
    }

    private void follow() {
        if (circuit.track()) {
            // Going round by the engine keeps the effects' order, and lets it recognise a runaway.
            reruns.set(reruns.getAsInt() + 1);
        }
        if (!sink.isReady()) {
            Set<Log<?>> logs = new HashSet<>();
            circuit.collectLogs(logs);
            holdBack(logs);
        } else if (!heldBack.isEmpty()) {
            holdBack(Set.of());
        }
    }

    private void holdBack(Set<Log<?>> logs) {
        Set<Log<?>> before = heldBack;
        heldBack = logs;
        before.stream().filter(log -> !logs.contains(log)).forEach(log -> log.waiting.mutate(all -> all.remove(this)));
        logs.stream().filter(log -> !before.contains(log)).forEach(log -> log.waiting.mutate(all -> all.add(this)));
    }

    @Override
    public void emit(T event) {
        try {
            sink.emit(event);
        } catch (Throwable thrown) {
            note(thrown);
        }
    }

    @Override
    public void error(Throwable error) {
        try {
            sink.error(error);
        } catch (Throwable thrown) {
            note(thrown);
        }
    }

    @Override
    public void complete() {
        complete = true;
        try {
            sink.complete();
        } catch (Throwable thrown) {
            note(thrown);
        }
    }

    private void note(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown) {
            failure.addSuppressed(thrown);
        }
    }
}
