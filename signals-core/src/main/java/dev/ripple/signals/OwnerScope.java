package dev.ripple.signals;

import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.engine.Graph;
import dev.ripple.signals.engine.Owner;
import dev.ripple.signals.engine.Subject;
import dev.ripple.signals.engine.Vocabulary;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A scope, as a place in the engine's tree of ownership. */
final class OwnerScope extends Owner implements Scope, Subject {
    private OwnerScope(Graph g, @Nullable Owner parent) {
        super(g, parent);
        defersEffects = allowsEffectsInComputed(g);
    }

    /** Returns a new scope that the current owner owns. */
    static OwnerScope owned() {
        Graph g = Confinement.current();
        return new OwnerScope(g, current(g));
    }

    static OwnerScope detached() {
        return new OwnerScope(Confinement.current(), null);
    }

    OwnerScope handling(Consumer<? super Throwable> handler) {
        onError = handler;
        return this;
    }

    OwnerScope deferring() {
        defersEffects = true;
        return this;
    }

    /** Runs the block that the scope is created with. If that throws, the caller gets no handle, so the scope closes. */
    OwnerScope open(Runnable block) {
        try {
            run(block);
        } catch (Throwable failure) {
            Signals.batch(() -> {
                close();
                throw Failures.rethrow(failure);
            });
        }
        return this;
    }

    @Override
    public void run(Runnable block) {
        Graph g = Confinement.require(graph, "use", this);
        if (isClosed()) {
            throw new IllegalStateException("This scope is closed, so it cannot own anything new. Make a new scope.");
        }
        enclose(g, block);
    }

    @Override
    public void close() {
        close(Confinement.require(graph, "close", this));
    }

    @Override
    public String name() {
        return "a scope";
    }

    @Override
    public Vocabulary vocabulary() {
        return Contract.INSTANCE;
    }

    @Override
    public String toString() {
        return name();
    }
}
