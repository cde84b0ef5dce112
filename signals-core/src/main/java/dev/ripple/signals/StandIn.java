package dev.ripple.signals;

import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.STALE;
import static dev.ripple.signals.Flags.WEAK;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * What inputs list in place of a {@linkplain WeakReaders weak} reader. It is a node so that their lists need no casts,
 * and it looks notified for ever, so that only a mark that would stop anyway has to ask whether it has met one.
 */
final class StandIn extends Node {
    private final WeakReference<Node> reader;

    StandIn(Node reader) {
        this.reader = new WeakReference<>(reader);
        flags = STALE | NOTIFIED;
    }

    /** Returns the reader that an entry of a list stands for, or null for a gap or one that has been collected. */
    static @Nullable Node resolve(@Nullable Node entry) {
        return entry instanceof StandIn standIn ? standIn.reader.get() : entry;
    }

    /** Returns what a node's inputs are to list for it. */
    static Node entryFor(Node reader) {
        if (!reader.has(WEAK)) {
            return reader;
        }
        Extras rare = reader.extras();
        if (rare.standIn == null) {
            rare.standIn = new StandIn(reader);
        }
        return rare.standIn;
    }
}
