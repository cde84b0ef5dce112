package dev.ripple.signals.history;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An edit that replaced a Var's whole value or formula. Any write from outside makes it void. */
record ValueEdit<T extends @Nullable Object>(Tracked<T> tracked, Content<T> before) implements Edit {
    @Override
    @SuppressWarnings("NullAway") // Without a formula, the value is a T.
    public @Nullable Edit revert(Consumer<@Nullable Object> onSkip) {
        Content<T> now = tracked.noted();
        if (now.outsideWrites != before.outsideWrites) {
            onSkip.accept(now.value());
            return null;
        }
        if (before.formula != null) {
            tracked.target.define(before.formula);
        } else {
            tracked.target.set(before.value());
        }
        tracked.noteRestored(before.rowIds);
        return new ValueEdit<>(tracked, now);
    }
}
