package dev.ripple.fx.internal;

import javafx.scene.control.TextInputControl;

/** Remembers which text controls write the application's model with each key, so that its undo is theirs. */
public final class LinkedText {
    private enum Mark {
        LINKED,
        DRAFT
    }

    private LinkedText() {}

    /** Tells whether a control's text is linked to a Var that is not a form's draft. */
    public static boolean isLinked(TextInputControl control) {
        return control.getProperties().containsKey(Mark.LINKED)
                && !control.getProperties().containsKey(Mark.DRAFT);
    }

    /** Marks a control as linked until the running scope closes. */
    public static void markLinked(TextInputControl control) {
        mark(control, Mark.LINKED);
    }

    /** Marks a control's link as one to a draft until the running scope closes. */
    public static void markDraft(TextInputControl control) {
        mark(control, Mark.DRAFT);
    }

    private static void mark(TextInputControl control, Mark mark) {
        var token = new Object();
        control.getProperties().put(mark, token);
        WeakHost.onCleanup(control, alive -> alive.getProperties().remove(mark, token));
    }
}
