package dev.ripple.signals;

import java.lang.ref.WeakReference;

/**
 * The signal whose next result may close some effects, and which therefore goes before them, as an owning effect does.
 * They wait until the other effects have run, which usually settles it. It is held weakly, to stay collectable.
 */
final class Keeper extends WeakReference<Signal<?>> {
    private final boolean evenIfUnobserved;

    Keeper(Signal<?> signal, boolean evenIfUnobserved) {
        super(signal);
        this.evenIfUnobserved = evenIfUnobserved;
    }

    /** Brings the signal up to date and closes what it lets go of. Its failure is for its readers to get. */
    void settle(Graph g) {
        Signal<?> signal = get();
        if (signal != null && (evenIfUnobserved || ((Node) signal).has(Flags.NOTIFIED))) {
            g.runIsolated(signal::peek);
        }
    }
}
