package dev.ripple.fx.input;

import static dev.ripple.fx.support.Recorded.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Drag.Phase;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MouseTest extends WindowTest {
    private final Rectangle box = new Rectangle(100, 100);
    private final Pane canvas = new Pane(box);

    @BeforeEach
    void showBox() {
        box.relocate(20, 20);
        box.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        show(canvas);
        moveTo(300, 300);
    }

    private void moveTo(double x, double y) {
        robot.moveTo(fromFx(() -> canvas.localToScreen(x, y)));
    }

    @Test
    void thePositionIsLocalAndFollowedOnlyWhileObserved() {
        Signal<Point2D> position = Mouse.position(box);
        Effect observer = fromFx(() -> Effect.of(position::get));
        moveTo(50, 60);
        await(() -> position.get().equals(new Point2D(30, 40)));

        moveTo(50, 300);
        assertThat(box.contains(fromFx(position))).isTrue();
        moveTo(50, 60);
        await(() -> position.get().equals(new Point2D(30, 40)));

        onFx(observer::close);
        moveTo(70, 70);
        assertThat(fromFx(position)).isEqualTo(new Point2D(30, 40));
    }

    @Test
    void hoverAndButtonsAreFollowed() {
        List<Boolean> hover = fromFx(() -> Recorded.of(Mouse.hover(box)));
        List<Set<MouseButton>> buttons = fromFx(() -> Recorded.of(Mouse.buttons(box)));
        moveTo(50, 50);
        robot.clickOn(MouseButton.SECONDARY);
        moveTo(300, 300);
        await(() -> hover.size() == 3);
        assertThat(hover).containsExactly(false, true, false);
        assertThat(buttons).containsExactly(Set.of(), Set.of(MouseButton.SECONDARY), Set.of());
    }

    @Test
    void scrollingAddsUp() {
        List<Point2D> scroll = fromFx(() -> Recorded.of(Mouse.scroll(box)));
        moveTo(50, 50);
        robot.scroll(2, VerticalDirection.DOWN);
        await(() -> scroll.size() == 3);
        assertThat(scroll.get(2)).isEqualTo(scroll.get(1).multiply(2));
    }

    @Test
    void aNodeMovedByItsDragStaysUnderThePointerWhenZoomed() {
        onFx(() -> canvas.getTransforms().add(new Scale(2, 2)));
        Signal<Drag> drag = Mouse.drag(box);
        onFx(() -> Fx.bindDouble(
                box.translateXProperty(), () -> drag.get().offset().getX()));
        startDrag(drag);
        robot.release(MouseButton.PRIMARY);
        await(() -> drag.get().equals(new Drag(Phase.DROPPED, new Point2D(50, 50), new Point2D(90, 10))));
        assertThat(box.getTranslateX()).isEqualTo(90);
        assertThat(fromFx(drag).position()).isEqualTo(new Point2D(140, 60));
    }

    @Test
    void escapeCancelsADragForGood() {
        Signal<Drag> drag = Mouse.drag(box);
        startDrag(drag);
        robot.type(KeyCode.ESCAPE);
        moveTo(100, 100);
        robot.release(MouseButton.PRIMARY);
        assertThat(fromFx(drag)).isEqualTo(new Drag(Phase.CANCELLED, new Point2D(50, 50), Point2D.ZERO));
    }

    @Test
    void losingTheFocusEndsTheDragAndClearsTheButtons() {
        Signal<Drag> drag = Mouse.drag(box);
        List<Set<MouseButton>> buttons = fromFx(() -> Recorded.of(Mouse.buttons(box)));
        startDrag(drag);
        assertThat(last(buttons)).containsExactly(MouseButton.PRIMARY);
        showAt(500);
        await(() -> drag.get().phase() == Phase.CANCELLED);
        assertThat(last(buttons)).isEmpty();
    }

    @Test
    void removingTheNodeCancelsItsDrag() {
        Signal<Drag> drag = Mouse.drag(box);
        startDrag(drag);
        onFx(() -> canvas.getChildren().clear());
        assertThat(fromFx(drag).phase()).isEqualTo(Phase.CANCELLED);
    }

    private void startDrag(Signal<Drag> drag) {
        onFx(() -> Effect.of(drag::get));
        moveTo(50, 50);
        robot.press(MouseButton.PRIMARY);
        moveTo(140, 60);
        await(() -> drag.get().isActive() && drag.get().offset().getX() == 90);
    }
}
