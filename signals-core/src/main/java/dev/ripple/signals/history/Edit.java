package dev.ripple.signals.history;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A recorded change of one Var. Undo and redo are one operation: each reverts an edit, and keeps the inverse. */
interface Edit {
    Tracked<?> tracked();

    /**
     * Takes this edit back, but for the parts that were overwritten from outside since. Returns the edit that doing so
     * has made, or null if nothing was left to take back.
     *
     * @param onSkip is given each value that stays in the place of one that the edit wrote
     */
    @Nullable Edit revert(Consumer<@Nullable Object> onSkip);
}
