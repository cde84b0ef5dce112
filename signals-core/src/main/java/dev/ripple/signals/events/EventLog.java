package dev.ripple.signals.events;

import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Graph;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Node;
import dev.ripple.signals.events.Occurrence.Kind;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Var through which events enter the graph. */
class EventLog<T extends @Nullable Object> implements EventFeed, Sink<T> {
    final Var<Occurrence> newest = Var.of(Occurrence.NONE);
    /** The subscriptions that are not ready. Changed in place, as a rollback does not undo a subscription. */
    final Var<Set<Object>> waiting = Var.<Set<Object>>of(new HashSet<>()).named("ripple:consumers that are not ready");

    EventLog(String name) {
        newest.named(name);
    }

    @Override
    public Occurrence newest() {
        return newest.get();
    }

    @Override
    public final void collectLogs(Set<EventLog<?>> logs) {
        logs.add(this);
    }

    @Override
    public final void emit(T event) {
        append(Kind.EVENT, event);
    }

    @Override
    public final void error(Throwable error) {
        append(Kind.ERROR, Objects.requireNonNull(error, "error"));
    }

    @Override
    public final void complete() {
        if (!isComplete()) {
            append(Kind.END, null);
        }
    }

    @Override
    public final boolean isReady() {
        return waiting.get().isEmpty();
    }

    final boolean isComplete() {
        return newest.peek().kind == Kind.END;
    }

    final void post(T event) {
        newest.postUpdate(
                last -> after(last, Occurrence.now(), Kind.EVENT, event).releaseAfterTurn());
    }

    void append(Kind kind, @Nullable Object content) {
        Graph g = Confinement.currentFor((Node) newest);
        Occurrence added = after(newest.peek(), Hooks.nextStamp(g), kind, content);
        try {
            newest.set(added);
        } finally {
            if (g.isIdle()) {
                added.release();
            } else {
                added.releaseAfterTurn();
            }
        }
    }

    private Occurrence after(Occurrence last, long time, Kind kind, @Nullable Object content) {
        if (last.kind == Kind.END) {
            throw new IllegalStateException(
                    "The stream '" + newest.name() + "' is complete, so it takes no more events. Make a new emitter.");
        }
        return last.then(time, kind, content);
    }
}
