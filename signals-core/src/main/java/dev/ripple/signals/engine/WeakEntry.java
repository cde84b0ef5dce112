package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.WEAK;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** What inputs list in place of a {@linkplain WeakReaders weak} reader. */
final class WeakEntry extends WeakReference<Node> {
    private WeakEntry(Node reader) {
        super(reader);
    }

    /** Returns what a node's inputs are to list for it. */
    static Object of(Node reader) {
        if (!reader.has(WEAK)) {
            return reader;
        }
        if (reader.weakEntry == null) {
            reader.weakEntry = new WeakEntry(reader);
        }
        return reader.weakEntry;
    }

    /** Returns the reader that an entry of a list stands for, or null for a gap or one that has been collected. */
    static @Nullable Node resolve(@Nullable Object entry) {
        return entry instanceof WeakEntry weak ? weak.get() : (Node) entry;
    }
}
