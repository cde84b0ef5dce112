package dev.ripple.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;

/** While this button is down, the application gets no mouse events, and the next click in it picks a control. */
final class ControlPicker extends ToggleButton {
    private final Scene inspected;
    private final Predicate<Node> pickable;
    private final Consumer<Optional<Node>> onHovered;
    private final Consumer<Optional<Node>> onPicked;
    private final EventHandler<MouseEvent> filter = this::intercept;

    ControlPicker(
            Scene inspected,
            Predicate<Node> pickable,
            Consumer<Optional<Node>> onHovered,
            Consumer<Optional<Node>> onPicked) {
        super("Pick a control");
        this.inspected = inspected;
        this.pickable = pickable;
        this.onHovered = onHovered;
        this.onPicked = onPicked;
        setId("pick");
        setMaxWidth(Double.MAX_VALUE);
        selectedProperty().addListener((selected, was, picking) -> {
            setText(picking ? "Now click in the application" : "Pick a control");
            if (picking) {
                inspected.addEventFilter(MouseEvent.ANY, filter);
            } else {
                inspected.removeEventFilter(MouseEvent.ANY, filter);
            }
        });
    }

    private void intercept(MouseEvent event) {
        var type = event.getEventType();
        Point2D point = new Point2D(event.getSceneX(), event.getSceneY());
        if (type.equals(MouseEvent.MOUSE_MOVED)) {
            onHovered.accept(find(inspected.getRoot(), point));
        } else if (type.equals(MouseEvent.MOUSE_CLICKED)) {
            setSelected(false);
            onPicked.accept(find(inspected.getRoot(), point));
        } else if (!List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)
                .contains(type)) {
            return; // A control that missed the pointer's leaving would go on looking hovered.
        }
        event.consume();
    }

    /** Returns the frontmost, innermost pickable node at a point. JavaFX's own picking passes over disabled controls. */
    private Optional<Node> find(Node node, Point2D inScene) {
        Point2D point = node.isVisible() ? node.sceneToLocal(inScene, true) : null;
        if (point == null || !node.getBoundsInLocal().contains(point)) {
            return Optional.empty();
        }
        List<Node> children = SceneBindings.childrenOf(node);
        for (int index = children.size() - 1; index >= 0; index--) {
            Optional<Node> found = find(children.get(index), inScene);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.of(node).filter(pickable);
    }
}
