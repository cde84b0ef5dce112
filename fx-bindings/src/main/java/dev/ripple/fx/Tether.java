package dev.ripple.fx;

import dev.ripple.fx.internal.NestedLoops;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The half of a binding that its scope and its handle hold. It reaches the other half weakly, and its inputs reach it
 * weakly, so a binding lives exactly as long as its target, whatever the user's lambdas capture.
 *
 * <pre>
 * inputs ⇢ effect ⇄ tether ⇢ tie ⇄ target        (⇢ is weak)
 *                     ↑________|
 * </pre>
 */
final class Tether extends WeakReference<Tie> implements Effect {
    private static final ThreadLocal<ReferenceQueue<Tie>> ORPHANS = ThreadLocal.withInitial(ReferenceQueue::new);

    /** Holds the tie until the target does. In a list's mapper, the first run comes later. */
    @SuppressWarnings("UnusedVariable")
    private @Nullable Tie waiting;

    private boolean attached;
    private final Runnable apply = this::apply;

    @SuppressWarnings("NullAway.Init") // Set before any caller has the tether.
    private Effect effect;

    @SuppressWarnings("NullAway.Init")
    private Scope scope;

    private Tether(Tie tie, ReferenceQueue<Tie> orphans) {
        super(tie, orphans);
        waiting = tie;
    }

    static Effect start(Tie tie) {
        NestedLoops.watch();
        ReferenceQueue<Tie> orphans = ORPHANS.get();
        closeAll(orphans);
        var tether = new Tether(tie, orphans);
        // The first run can already close the binding, so the scope has to be known before it.
        tether.scope = Scope.of(() -> Effect.onCleanup(tether::detach));
        try {
            tether.scope.run(() -> tether.effect = Effect.of(tether::run).named(tie.name()));
            Extensions.weaken(tether.effect);
        } catch (RuntimeException | Error failure) {
            tether.close();
            throw failure;
        }
        return tether;
    }

    /** An orphan closes when it next runs, but a long-lived scope would collect them without end. */
    private static void closeAll(ReferenceQueue<Tie> orphans) {
        for (var orphan = orphans.poll(); orphan != null; orphan = orphans.poll()) {
            try {
                ((Tether) orphan).close();
            } catch (ForeignThreadException handedOver) {
                // Its new thread closes it on the next change.
            }
        }
    }

    private void run() {
        Tie tie = get();
        if (tie == null) {
            close();
        } else if (tie.read() || !attached) {
            Signals.runIsolated(apply);
        }
    }

    private void apply() {
        Tie tie = get();
        if (tie == null) {
            return;
        }
        if (attached) {
            tie.apply();
        } else {
            attached = true;
            tie.attach(this::close);
            waiting = null;
        }
    }

    private void detach() {
        Tie tie = get();
        waiting = null;
        clear();
        if (tie != null) {
            tie.detach();
        }
    }

    @Override
    public NodeView node() {
        return effect.node();
    }

    @Override
    public String name() {
        return effect.name();
    }

    @Override
    public Effect named(String name) {
        effect.named(name);
        return this;
    }

    @Override
    public boolean isClosed() {
        return effect.isClosed();
    }

    @Override
    public void close() {
        scope.close();
    }
}
