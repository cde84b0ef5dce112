package dev.ripple.fx.internal;

import org.jspecify.annotations.Nullable;

/** Knows when Ripple is changing JavaFX's side. What a control does meanwhile is a reaction, and not an edit. */
public final class Updates {
    private static final ThreadLocal<Updates> CURRENT = ThreadLocal.withInitial(Updates::new);

    private int depth;
    /** Null unless a reader waits for the next update. */
    private @Nullable Trigger next;

    private Updates() {}

    /** Tells whether the caller runs inside an update. */
    public static boolean isApplying() {
        return CURRENT.get().depth > 0;
    }

    /** Runs code that makes controls show the model. */
    public static void apply(Runnable update) {
        Updates updates = begin();
        try {
            update.run();
        } finally {
            updates.end();
        }
    }

    /** Runs code that only shows the same again. It reruns no reader of {@link #trackNext}, which could never end. */
    public static void repeat(Runnable update) {
        Updates updates = begin();
        try {
            update.run();
        } finally {
            updates.depth--;
        }
    }

    /** Starts an update, for callers that cannot afford a lambda. Call {@link #end} in a {@code finally}. */
    public static Updates begin() {
        Updates updates = CURRENT.get();
        updates.depth++;
        return updates;
    }

    /** Ends an update. */
    public void end() {
        depth--;
        Trigger waiting = next;
        if (waiting != null) {
            next = null;
            waiting.fire();
        }
    }

    /** Makes the running effect run again after the next update. */
    public static void trackNext() {
        Updates updates = CURRENT.get();
        if (updates.next == null) {
            updates.next = new Trigger("ripple:updates");
        }
        updates.next.track();
    }
}
