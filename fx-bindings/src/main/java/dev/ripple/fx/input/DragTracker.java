package dev.ripple.fx.input;

import dev.ripple.fx.input.Drag.Phase;
import dev.ripple.fx.internal.Listening;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns a node's mouse events into {@link Drag} states. */
final class DragTracker {
    private final Node node;
    private final Gesture<Drag> drag;
    /** Holds, during a drag, the listeners that can cancel it. */
    private @Nullable Scope underWay;

    private DragTracker(Node node, Gesture<Drag> drag) {
        this.node = node;
        this.drag = drag;
    }

    static void wire(Node node, Gesture<Drag> drag) {
        var tracker = new DragTracker(node, drag);
        Listening.filter(node, MouseEvent.MOUSE_PRESSED, tracker::press);
        Listening.filter(node, MouseEvent.MOUSE_DRAGGED, event -> tracker.move(Phase.ACTIVE, event));
        Listening.filter(node, MouseEvent.MOUSE_RELEASED, tracker::release);
        Effect.onCleanup(tracker::stopListening);
    }

    private void press(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        stopListening();
        underWay = Scope.detached(() -> {
            Listening.whenLost(Focus.ofWindow(node), this::cancel);
            Scene scene = node.getScene();
            if (scene != null) {
                Listening.filter(scene, KeyEvent.KEY_PRESSED, this::cancelOnEscape);
            }
        });
        drag.set(new Drag(Phase.ACTIVE, inParent(event), Point2D.ZERO));
    }

    private void release(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY) {
            stopListening();
            move(Phase.DROPPED, event);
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
        stopListening();
        drag.set(new Drag(Phase.CANCELLED, drag.get().start(), Point2D.ZERO));
    }

    private void stopListening() {
        if (underWay != null) {
            underWay.close();
            underWay = null;
        }
    }

    private Point2D inParent(MouseEvent event) {
        var inScene = new Point2D(event.getSceneX(), event.getSceneY());
        return node.getParent() == null ? inScene : node.getParent().sceneToLocal(inScene, true);
    }
}
