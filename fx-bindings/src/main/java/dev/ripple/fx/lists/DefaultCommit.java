package dev.ripple.fx.lists;

import javafx.beans.property.ObjectProperty;

/** A list's or tree's own handler of a committed edit, which writes to the control and not to the model. */
final class DefaultCommit {
    private DefaultCommit() {}

    /** Removes that handler, and leaves one of the application's. */
    @SuppressWarnings("NullAway") // To JavaFX, null is no handler.
    static void remove(ObjectProperty<?> onEditCommit) {
        Object handler = onEditCommit.get();
        if (handler != null && handler.getClass().getName().startsWith("javafx.")) {
            onEditCommit.set(null);
        }
    }
}
