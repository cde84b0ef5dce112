package dev.ripple.fx.internal.rows;

import javafx.event.Event;
import javafx.event.EventDispatchChain;
import javafx.event.EventDispatcher;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Puts off an action until a control's cells, or the control itself, have handled the click or key that is under way. A
 * click's action still runs before the control's own handlers.
 */
final class AfterGesture implements EventDispatcher {
    private final EventDispatcher wrapped;
    private int depth;
    private @Nullable Runnable pending;

    AfterGesture(Node control) {
        wrapped = control.getEventDispatcher();
        control.setEventDispatcher(this);
    }

    /** Runs an action after the gesture in place of an earlier one, or now if there is no gesture. */
    void run(Runnable action) {
        pending = action;
        if (depth == 0) {
            runPending();
        }
    }

    void cancel() {
        pending = null;
    }

    @Override
    public Event dispatchEvent(Event event, EventDispatchChain tail) {
        EventType<?> type = event.getEventType();
        if (type != MouseEvent.MOUSE_PRESSED && type != MouseEvent.MOUSE_RELEASED && type != KeyEvent.KEY_PRESSED) {
            return wrapped.dispatchEvent(event, tail);
        }
        depth++;
        try {
            return wrapped.dispatchEvent(event, tail.prepend((toCells, cells) -> {
                Event result = cells.dispatchEvent(toCells);
                runPending();
                return result;
            }));
        } finally {
            depth--;
            runPending();
        }
    }

    private void runPending() {
        Runnable action = pending;
        pending = null;
        if (action != null) {
            action.run();
        }
    }
}
