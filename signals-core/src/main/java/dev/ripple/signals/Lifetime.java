package dev.ripple.signals;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A place in the tree of ownership: a scope, an effect, one run of a computed, or a cleanup as a leaf. */
final class Lifetime implements Scope {
    /** The effect that this is, or else the nearest that owns it. */
    final @Nullable EffectNode nearestEffect;

    @Nullable Consumer<? super Throwable> onError;

    boolean defersEffects;

    @Nullable Keeper keeper;

    private final Graph graph;
    private final @Nullable EffectNode effect;
    /** Kept after closing, since a closed effect's last failure still goes to its handler. */
    private final @Nullable Lifetime parent;

    private @Nullable Lifetime newestChild;
    private @Nullable Lifetime olderSibling;
    private @Nullable Lifetime newerSibling;
    private @Nullable Runnable cleanup;
    private boolean closed;

    Lifetime(Graph graph, @Nullable Lifetime parent, @Nullable EffectNode effect) {
        this.graph = graph;
        this.parent = parent;
        this.effect = effect;
        graph.contacts++;
        nearestEffect = effect != null || parent == null ? effect : parent.nearestEffect;
        if (parent != null) {
            keeper = parent.keeper;
            olderSibling = parent.newestChild;
            if (olderSibling != null) {
                olderSibling.newerSibling = this;
            }
            parent.newestChild = this;
        }
    }

    /** Returns a new scope that the current owner owns, or that nothing owns. */
    static Lifetime newScope(boolean owned) {
        Graph g = Threads.current();
        var scope = new Lifetime(g, owned ? g.owner() : null, null);
        Lifetime running = g.runningScope();
        scope.defersEffects = running != null && running.defersEffects;
        return scope;
    }

    static void addCleanup(Runnable cleanup) {
        Objects.requireNonNull(cleanup, "cleanup");
        Graph g = Threads.current();
        Lifetime owner = g.owner();
        if (owner == null) {
            throw new IllegalStateException("Effect.onCleanup was called with no effect, scope or computed running,"
                    + " so the cleanup would never run. Call it inside Effect.of or Scope.of.");
        }
        new Lifetime(g, owner, null).cleanup = cleanup;
    }

    /** Takes from a computed what its last run created. */
    static @Nullable Lifetime takeFrom(Node node) {
        if (!node.has(Flags.OWNS)) {
            return null;
        }
        Lifetime owned = node.extras().owned;
        node.extras().owned = null;
        node.flags &= ~Flags.OWNS;
        return owned;
    }

    /** Offers a failure to the handlers from {@code innermost} outwards, and returns what is left for the writer. */
    static @Nullable Throwable handle(Graph g, @Nullable Lifetime innermost, Throwable failure) {
        Throwable left = failure;
        for (Lifetime at = innermost; at != null && left != null; at = at.parent) {
            Consumer<? super Throwable> handler = at.onError;
            if (handler != null) {
                Throwable offered = left;
                left = g.runIsolated(() -> handler.accept(offered));
                if (left != null && left != offered && left.getCause() != offered) {
                    left.addSuppressed(offered);
                }
            }
        }
        return left;
    }

    /** Runs the block that a scope is created with. If that throws, the caller gets no handle, so the scope closes. */
    Scope open(Runnable block) {
        try {
            run(block);
        } catch (Throwable failure) {
            Flush.batch(Threads.current(), () -> {
                close();
                throw Failures.rethrow(failure);
            });
        }
        return this;
    }

    @Override
    public void run(Runnable block) {
        Graph g = Threads.require(graph, "use", this);
        if (closed) {
            throw new IllegalStateException("This scope is closed, so it cannot own anything new. Make a new scope.");
        }
        Lifetime outerScope = g.scope;
        Node outerReader = g.scopeReader;
        g.scope = this;
        g.scopeReader = g.reader;
        try {
            block.run();
        } finally {
            g.scope = outerScope;
            g.scopeReader = outerReader;
            if (closed) {
                close(); // The block went on creating after it closed its own scope.
            }
        }
    }

    @Override
    public void close() {
        Graph g = Threads.require(graph, "close", this);
        if (g.depth > 0) {
            g.chores.close(this);
        } else if (!closed || newestChild != null) {
            Flush.batch(g, () -> {
                beginClosing(g);
                closeOwned(g);
                leaveParent();
            });
        }
    }

    /** Closes everything below this, newest first. It loops rather than recurses, as ownership can nest deeply. */
    void closeOwned(Graph g) {
        Lifetime at = this;
        while (at != this || newestChild != null) {
            Lifetime child = at.newestChild;
            if (child != null) {
                child.beginClosing(g);
                at = child;
            } else {
                at.leaveParent();
                at.runCleanup(g);
                at = Objects.requireNonNull(at.parent);
            }
        }
    }

    /** Tells whether closing would stop or run anything. Scopes within scopes count, to keep this shallow. */
    boolean holdsAnything() {
        for (Lifetime child = newestChild; child != null; child = child.olderSibling) {
            if (child.effect != null || child.cleanup != null || child.newestChild != null) {
                return true;
            }
        }
        return false;
    }

    private void beginClosing(Graph g) {
        closed = true;
        if (effect != null) {
            effect.stop(g);
        }
    }

    private void runCleanup(Graph g) {
        Runnable action = cleanup;
        cleanup = null;
        Throwable failure = action == null ? null : g.runIsolated(action);
        if (failure != null) {
            g.failures.add(handle(g, parent, failure));
        }
    }

    private void leaveParent() {
        if (newerSibling != null) {
            newerSibling.olderSibling = olderSibling;
        } else if (parent != null && parent.newestChild == this) {
            parent.newestChild = olderSibling;
        }
        if (olderSibling != null) {
            olderSibling.newerSibling = newerSibling;
        }
        olderSibling = null;
        newerSibling = null;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public boolean isEmpty() {
        return newestChild == null;
    }

    @Override
    public String toString() {
        return effect == null ? "a scope" : effect.name();
    }
}
