package dev.ripple.signals.engine;

import org.jspecify.annotations.Nullable;

/** A write on its way to a Var's thread, or with no target a task for a graph that is being handed over. */
final class PostedWrite {
    final @Nullable ValueNode target;

    /** Whether the write ignores the old value, so that a later one of the kind may take its place. */
    final boolean replaces;

    final @Nullable Object origin;

    /** Guarded by the mailbox that holds it. */
    Runnable write;

    /** The mailbox that it waits in, if that is a detour. See {@link Posts}. */
    volatile @Nullable Mailbox detour;

    PostedWrite(@Nullable ValueNode target, boolean replaces, @Nullable Object origin, Runnable write) {
        this.target = target;
        this.replaces = replaces;
        this.origin = origin;
        this.write = write;
    }
}
