package dev.ripple.fx.internal;

import dev.ripple.signals.Trigger;
import org.jspecify.annotations.Nullable;

/** Knows when Ripple is changing JavaFX's side. What a control does meanwhile is a reaction, and not an edit. */
public final class Updates {
    private static final ThreadLocal<Updates> CURRENT = ThreadLocal.withInitial(Updates::new);

    private int depth;
    private final Thread thread = Thread.currentThread();
    private final Trigger ended = Trigger.create().named("ripple:updates");
    /** Whether a reader waits for the next update. */
    private boolean awaited;

    private Updates() {}

    /** Tells whether the caller runs inside an update. */
    public static boolean isApplying() {
        return CURRENT.get().depth > 0;
    }

    /** Runs code that makes controls show the model. */
    public static void apply(Runnable update) {
        Updates updates = begin(null);
        try {
            update.run();
        } finally {
            updates.end();
        }
    }

    /** Runs code that only shows the same again. It reruns no reader of {@link #trackNext}, which could never end. */
    public static void repeat(Runnable update) {
        Updates updates = begin(null);
        try {
            update.run();
        } finally {
            updates.depth--;
        }
    }

    /**
     * Starts an update, for callers that cannot afford a lambda. Call {@link #end} in a {@code finally}.
     *
     * @param last what this returned before, which spares a look-up
     */
    @SuppressWarnings("ReferenceEquality")
    public static Updates begin(@Nullable Updates last) {
        Updates updates = last != null && last.thread == Thread.currentThread() ? last : CURRENT.get();
        updates.depth++;
        return updates;
    }

    /** Ends an update. */
    public void end() {
        depth--;
        if (awaited) {
            awaited = false;
            ended.fire();
        }
    }

    /** Makes the running effect run again after the next update. */
    public static void trackNext() {
        Updates updates = CURRENT.get();
        updates.awaited = true;
        updates.ended.track();
    }
}
