package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DEFERRED;
import static dev.ripple.signals.engine.Flags.NOTIFIED;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The signal whose next result may close some effects, and which therefore goes before them, as an owning effect does.
 * They wait until the other effects have run, which usually settles it. It is held weakly, to stay collectable.
 */
final class OwnerGuard extends WeakReference<ValueNode> {
    private final boolean evenIfUnobserved;
    /** The guard of the row that the signal was made in, which may close it in turn. */
    private final @Nullable OwnerGuard outer;

    /** Makes a guard that is read before each such effect or, if not {@code evenIfUnobserved}, only once it is marked. */
    OwnerGuard(ValueNode node, boolean evenIfUnobserved, @Nullable OwnerGuard outer) {
        super(node);
        this.outer = outer;
        this.evenIfUnobserved = evenIfUnobserved;
    }

    /** Takes the turn of the first effect that waits for its guard. */
    @SuppressWarnings("NullAway") // The phase is due only while an effect waits, and that has a guard.
    static void runNext(Graph g) {
        EffectQueue queue = g.agenda.guardedEffects;
        EffectNode effect = queue.peek();
        if (effect.has(NOTIFIED)) {
            var guards = new ArrayDeque<OwnerGuard>(4);
            for (OwnerGuard guard = effect.owner.guard; guard != null; guard = guard.outer) {
                guards.push(guard);
            }
            while (!guards.isEmpty() && !effect.isClosed()) {
                guards.pop().settle(g);
                g.agenda.finishRead(g, null);
            }
            Owner.refreshAfterOwners(g, effect);
        }
        queue.remove();
        if (queue.isEmpty()) {
            g.due &= ~Agenda.GUARDED_EFFECTS;
        }
    }

    /**
     * Brings the signal up to date, which closes what it lets go of. Its failure is for its readers to get. One that is
     * worked out in slices is left to those, as its old result is still shown.
     */
    private void settle(Graph g) {
        ValueNode node = get();
        if (node != null && !node.has(DEFERRED) && (evenIfUnobserved || node.has(NOTIFIED))) {
            Flush.runIsolated(g, () -> Pull.peek(node));
        }
    }
}
