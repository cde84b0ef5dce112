package dev.ripple.fx.input;

import dev.ripple.fx.input.Drag.Phase;
import dev.ripple.fx.internal.Listening;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Turns a node's mouse events into {@link Drag} states. */
record DragTracker(Node node, InputState<Drag> drag) {
    static void wire(Node node, InputState<Drag> drag) {
        var tracker = new DragTracker(node, drag);
        Handlers.filter(node, MouseEvent.MOUSE_PRESSED, tracker::press);
        Handlers.filter(node, MouseEvent.MOUSE_DRAGGED, event -> tracker.move(Phase.ACTIVE, event));
        Handlers.filter(node, MouseEvent.MOUSE_RELEASED, tracker::endIfUp);
    }

    private void press(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        drag.begin(node, this::endIfUp, () -> {
            Listening.whenLost(Focus.ofWindow(node), this::cancel);
            if (node.getScene() != null) {
                Listening.filter(node.getScene(), KeyEvent.KEY_PRESSED, this::cancelOnEscape);
            }
        });
        drag.set(new Drag(Phase.ACTIVE, inParent(event), Point2D.ZERO));
    }

    private void endIfUp(Event event) {
        if (!Mouse.isUp(event, MouseButton.PRIMARY)) {
            return;
        }
        if (event instanceof MouseEvent release && release.getEventType() == MouseEvent.MOUSE_RELEASED) {
            drag.end();
            move(Phase.DROPPED, release);
        } else {
            cancel();
        }
    }

    private void move(Phase phase, MouseEvent event) {
        Drag last = drag.get();
        if (last.isActive()) {
            drag.set(new Drag(phase, last.start(), inParent(event).subtract(last.start())));
        }
    }

    private void cancelOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume(); // It should not close the dialog as well.
            cancel();
        }
    }

    private void cancel() {
        drag.end();
        drag.set(new Drag(Phase.CANCELLED, drag.get().start(), Point2D.ZERO));
    }

    private Point2D inParent(MouseEvent event) {
        var inScene = new Point2D(event.getSceneX(), event.getSceneY());
        return node.getParent() == null ? inScene : node.getParent().sceneToLocal(inScene, true);
    }
}
