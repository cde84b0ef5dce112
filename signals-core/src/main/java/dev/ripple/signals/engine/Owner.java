package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OWNS;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A place in the tree of ownership: a scope, an effect, one run of a computed, or a cleanup as a leaf. */
public class Owner {
    /** The graph that it was made in. */
    protected final Graph graph;

    /** Takes the failures of what this owns. */
    protected @Nullable Consumer<? super Throwable> onError;

    /** Whether a computed may create effects inside this scope. */
    protected boolean defersEffects;

    /** The signal whose next result may close what this owns. */
    @Nullable OwnerGuard guard;

    /** Whether an effect or a computed is above this, whose next run may close it. */
    final boolean mayBeClosedByRerun;

    /** How often all below this was closed, as before each run of an effect. */
    int runs;

    /** Kept after closing, since a closed effect's last failure still goes to its handler. */
    private final @Nullable Owner parent;

    /** The nearest place above this that is an effect. */
    private final @Nullable Owner enclosingEffect;

    /** The effect that this is, if any: an {@link EffectNode}, or a {@link WeakLink} to one. */
    private @Nullable Object effect;

    private @Nullable Owner newestChild;
    private @Nullable Owner olderSibling;
    private @Nullable Owner newerSibling;
    private @Nullable Runnable cleanup;
    private boolean closed;

    /** Leads to a weak effect, and back to its place once it has been collected. */
    private static final class WeakLink extends WeakReference<EffectNode> {
        final Owner place;

        WeakLink(Graph g, EffectNode effect, Owner place) {
            super(effect, g.weakReaders.collected);
            this.place = place;
        }
    }

    /** Makes the newest child of {@code parent}, or a place that nothing owns. */
    protected Owner(Graph graph, @Nullable Owner parent) {
        this.graph = graph;
        this.parent = parent;
        graph.contacts++;
        enclosingEffect = parent == null || parent.effect != null ? parent : parent.enclosingEffect;
        if (parent != null) {
            guard = parent.guard;
            olderSibling = parent.newestChild;
            if (olderSibling != null) {
                olderSibling.newerSibling = this;
            }
            parent.newestChild = this;
        }
        mayBeClosedByRerun = enclosingEffect != null || guard != null;
    }

    /** Returns what owns an effect, scope or cleanup that is created now. */
    public static @Nullable Owner current(Graph g) {
        Owner scope = runningScope(g);
        if (scope != null || g.reader == null) {
            return scope;
        }
        if (g.reader instanceof EffectNode running) {
            if (running.owner == null) {
                running.owner = placeOf(g, running, null);
            }
            return running.owner;
        }
        Extras rare = g.reader.extras();
        if (rare.owned == null) {
            OwnerHost host = OwnerHost.of(g.reader);
            if (host != null) {
                rare.owned = host.newOwner(g, g.reader);
            } else {
                rare.owned = new Owner(g, null);
                rare.owned.guard = new OwnerGuard((ValueNode) g.reader, false, null);
            }
            g.reader.flags |= OWNS;
        }
        return rare.owned;
    }

    private static @Nullable Owner runningScope(Graph g) {
        return g.scopeReader == g.reader ? g.scope : null;
    }

    /** Tells whether the running scope, or else its host, lets a computed create effects. */
    protected static boolean allowsEffectsInComputed(Graph g) {
        Owner scope = runningScope(g);
        return scope != null ? scope.defersEffects : OwnerHost.of(g.reader) != null;
    }

    /** Returns the place of a new effect. One that nothing owns needs none until it owns something. */
    static @Nullable Owner forNewEffect(Graph g, EffectNode effect) {
        Owner parent = current(g);
        return parent == null ? null : placeOf(g, effect, parent);
    }

    private static Owner placeOf(Graph g, EffectNode effect, @Nullable Owner parent) {
        var place = new Owner(g, parent);
        if (effect.has(WEAK)) {
            place.effect = new WeakLink(g, effect, place);
            closeOrphans(g); // A long-lived scope would collect them without end.
        } else {
            place.effect = effect;
        }
        return place;
    }

    /** Has the places closed whose weak effects have been collected. */
    static void closeOrphans(Graph g) {
        ReferenceQueue<EffectNode> collected = g.weakReaders.collected;
        for (Object link = collected.poll(); link != null; link = collected.poll()) {
            Owner place = ((WeakLink) link).place;
            g.agenda.close(g, place);
            if (place.guard != null) {
                g.agenda.addTask(g, () -> place.leaveCollectedContainer(g));
            }
        }
    }

    /** Removes the places above this closed one that served only a container which has been collected. */
    private void leaveCollectedContainer(Graph g) {
        for (Owner at = parent;
                at != null && at.isEmpty() && at.effect == null && at.guard != null && at.guard.refersTo(null);
                at = at.parent) {
            at.close(g);
        }
    }

    private @Nullable EffectNode effect() {
        return effect instanceof WeakLink link ? link.get() : (EffectNode) effect;
    }

    /** Gives the current owner a cleanup, and returns false if there is none. */
    public static boolean addCleanup(Graph g, Runnable cleanup) {
        Owner owner = current(g);
        if (owner != null) {
            new Owner(g, owner).cleanup = cleanup;
        }
        return owner != null;
    }

    /** Takes from a computed what its last run created. */
    static @Nullable Owner takeFrom(ValueNode node) {
        if (!node.has(OWNS)) {
            return null;
        }
        Owner owned = node.extras().owned;
        node.extras().owned = null;
        node.flags &= ~OWNS;
        return owned;
    }

    /** Offers a failure to the handlers from {@code innermost} outwards, and returns what is left for the writer. */
    static @Nullable Throwable handle(Graph g, @Nullable Owner innermost, Throwable failure) {
        Throwable left = failure;
        for (Owner at = innermost; at != null && left != null; at = at.parent) {
            Consumer<? super Throwable> handler = at.onError;
            if (handler != null) {
                Throwable offered = left;
                left = Flush.runIsolated(g, () -> handler.accept(offered));
                if (left != null && left != offered && left.getCause() != offered) {
                    left.addSuppressed(offered);
                }
            }
        }
        return left;
    }

    /** Takes the turn of an effect that a rerun above it may close: after its owners', or later if it has a guard. */
    @SuppressWarnings("NullAway") // Such an effect has a place.
    static void refreshOrPostpone(Graph g, EffectNode effect) {
        if (effect.owner.guard != null) {
            g.agenda.guardedEffects.add(effect);
            g.due |= Agenda.GUARDED_EFFECTS;
        } else {
            refreshAfterOwners(g, effect);
        }
    }

    /** Refreshes the notified owners first, outermost first, because each may close what it owns. */
    @SuppressWarnings("NullAway") // Such an effect has a place.
    static void refreshAfterOwners(Graph g, EffectNode effect) {
        EffectNode first = null;
        while (first != effect && effect.has(NOTIFIED)) {
            Routing.settleAll(g); // A router may hold back the mark of an owner.
            first = effect;
            for (Owner above = effect.owner.enclosingEffect; above != null; above = above.enclosingEffect) {
                EffectNode owner = above.effect();
                if (owner != null && owner.has(NOTIFIED)) {
                    first = owner;
                }
            }
            first.refresh(g);
        }
    }

    /** Runs {@code block} with this as the owner of what it creates. */
    protected final void enclose(Graph g, Runnable block) {
        Owner outerScope = g.scope;
        Node outerReader = g.scopeReader;
        g.scope = this;
        g.scopeReader = g.reader;
        try {
            block.run();
        } finally {
            g.scope = outerScope;
            g.scopeReader = outerReader;
            if (closed) {
                close(g); // The block went on creating after it closed its own scope.
            }
        }
    }

    /** Closes this and all below it, as one batch. Inside a computed the effects stop now, and the cleanups wait. */
    public final void close(Graph g) {
        if (g.depth > 0) {
            stopAll(g);
            g.agenda.close(g, this);
            return;
        }
        Flush.batch(g, () -> {
            stop(g);
            closeOwned(g);
            finish(g);
        });
    }

    /** Closes everything below this, newest first. It loops rather than recurses, as ownership can nest deeply. */
    final void closeOwned(Graph g) {
        runs++;
        Owner at = this;
        while (at != this || newestChild != null) {
            Owner child = at.newestChild;
            if (child != null) {
                child.stop(g);
                at = child;
            } else {
                at.finish(g);
                at = Objects.requireNonNull(at.parent);
            }
        }
    }

    private void stopAll(Graph g) {
        var open = new ArrayDeque<Owner>();
        for (Owner at = this; at != null; at = open.poll()) {
            at.stop(g);
            for (Owner child = at.newestChild; child != null; child = child.olderSibling) {
                open.add(child);
            }
        }
    }

    private void stop(Graph g) {
        closed = true;
        EffectNode running = effect();
        if (running != null && !running.isClosed()) {
            cleanup = running.stop(g);
        }
    }

    /** Leaves the parent, and runs the cleanup. */
    private void finish(Graph g) {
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
        Runnable action = cleanup;
        cleanup = null;
        Throwable failure = action == null ? null : Flush.runIsolated(g, action);
        if (failure != null) {
            g.failures.add(g, handle(g, parent, failure));
        }
    }

    /** Tells whether closing would stop or run anything. Scopes within scopes count, to keep this shallow. */
    final boolean holdsAnything() {
        for (Owner child = newestChild; child != null; child = child.olderSibling) {
            if (child.effect != null || child.cleanup != null || child.newestChild != null) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether this has been closed, by itself or with its owner. */
    public final boolean isClosed() {
        return closed;
    }

    /** Tells whether this owns nothing at present. */
    public final boolean isEmpty() {
        return newestChild == null;
    }
}
