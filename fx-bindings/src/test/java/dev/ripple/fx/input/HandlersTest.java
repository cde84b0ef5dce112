package dev.ripple.fx.input;

import static dev.ripple.fx.support.Recorded.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Drag.Phase;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** Which events the input handlers hear, and how often. */
class HandlersTest extends WindowTest {
    private final Rectangle box = new Rectangle(100, 100);
    private final Pane pane = new Pane(box);
    private final List<String> runs = new ArrayList<>();

    private static void pressWithShortcutKey(EventTarget target, KeyCode key) {
        Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, !isMac(), false, isMac()));
    }

    private static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    @Test
    void aBindingMayAskForAnInputSignalOnEachRun() {
        onFx(() -> {
            var label = new Label();
            Fx.bind(
                    label.textProperty(),
                    () -> Mouse.position(box).get().getX() + " "
                            + Mouse.buttons(box).get() + " "
                            + Mouse.drag(box).get().offset().getX());
            Gestures.mouse(box, MouseEvent.MOUSE_PRESSED, 0, 0);
            Gestures.mouse(box, MouseEvent.MOUSE_DRAGGED, 7, 0);
            assertThat(label.getText()).isEqualTo("57.0 [PRIMARY] 7.0");
        });
    }

    @Test
    void aHandlerThatIsRenewedByAnEventDoesNotHearThatEvent() {
        onFx(() -> {
            for (EventTarget target : List.of(box, new MenuItem())) {
                var count = Var.of(0);
                Effect.of(() -> {
                    int now = count.get();
                    FxEvents.of(target, ActionEvent.ACTION).subscribe(event -> count.set(Math.min(50, now + 1)));
                });
                Event.fireEvent(target, new ActionEvent());
                Event.fireEvent(target, new ActionEvent());
                assertThat(count.get()).isEqualTo(2);
            }
        });
    }

    @Test
    void norDoesOneThatAnOrdinaryHandlerAddsFurtherUp() {
        onFx(() -> {
            box.setOnMouseClicked(click -> {
                box.setOnMouseClicked(null);
                FxEvents.of(pane, MouseEvent.ANY)
                        .subscribe(event -> runs.add(event.getEventType().getName()));
                Gestures.mouse(box, MouseEvent.MOUSE_MOVED, 0, 0);
            });
            Gestures.mouse(box, MouseEvent.MOUSE_CLICKED, 0, 0);
            assertThat(runs).containsExactly("MOUSE_MOVED");
        });
    }

    @Test
    void aPressEndsAlthoughItsReleaseNeverReachesTheNode() {
        show(pane);
        onFx(() -> {
            var drags = Recorded.of(Mouse.drag(box));
            var buttons = Recorded.of(Mouse.buttons(box));
            pane.addEventFilter(MouseEvent.MOUSE_RELEASED, Event::consume);
            List<Runnable> endings = List.of(
                    () -> Gestures.mouse(box, MouseEvent.MOUSE_RELEASED, 0, 0),
                    () -> Gestures.mouse(pane, MouseEvent.MOUSE_MOVED, 0, 0),
                    () -> pane.fireEvent(new DragEvent(DragEvent.DRAG_DONE, null, 0, 0, 0, 0, null, null, null, null)));
            List<Phase> phases = new ArrayList<>();
            for (Runnable ending : endings) {
                Gestures.mouse(box, MouseEvent.MOUSE_PRESSED, 0, 0);
                assertThat(last(buttons)).isNotEmpty();
                ending.run();
                assertThat(last(buttons)).isEmpty();
                phases.add(last(drags).phase());
            }
            assertThat(phases).containsExactly(Phase.DROPPED, Phase.CANCELLED, Phase.CANCELLED);
        });
    }

    @Test
    void aKeyEndsAlthoughAPopupTakesItsRelease() {
        Stage stage = show(pane);
        onFx(() -> {
            List<Set<KeyCode>> held = Recorded.of(Keys.held(stage.getScene()));
            var popup = new Popup();
            popup.getScene().addEventFilter(KeyEvent.ANY, Event::consume);
            pane.setOnKeyPressed(press -> popup.show(stage));
            Gestures.key(pane, KeyCode.F4);
            assertThat(held).containsExactly(Set.of(), Set.of(KeyCode.F4), Set.of());
        });
    }

    @Test
    void aShortcutRunsOnceInASpinner() {
        var spinner = new Spinner<Integer>(0, 10, 1);
        spinner.setEditable(true);
        Scene scene = show(spinner).getScene();
        onFx(() -> {
            Keys.shortcut(scene, "Ctrl+Enter", () -> runs.add("submit"));
            for (int press = 0; press < 2; press++) {
                spinner.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, true, false, false));
            }
            assertThat(runs).hasSize(2);
        });
    }

    @Test
    void undoGoesToTheApplicationUnlessAFieldHasTextOfItsOwnToUndo() {
        var linked = new TextField();
        var plain = new TextField();
        var spinner = new Spinner<Integer>(0, 10, 1);
        spinner.setEditable(true);
        var inner = new Pane(spinner);
        Scene scene = show(linked, plain, inner).getScene();
        onFx(() -> {
            Fx.bindBidirectional(linked.textProperty(), Var.of(""));
            Keys.shortcut(scene, "Shortcut+Z", () -> runs.add("undo"));
            Keys.shortcut(inner, "Shortcut+Z", () -> runs.add("inner"));
            List.of(linked, plain).forEach(field -> {
                field.appendText("a");
                pressWithShortcutKey(field, KeyCode.Z);
            });
            assertThat(List.of(linked.getText(), plain.getText())).containsExactly("a", "");
            assertThat(runs).containsExactly("undo");
            pressWithShortcutKey(plain, KeyCode.Z);
            pressWithShortcutKey(spinner, KeyCode.Z);
            assertThat(runs).containsExactly("undo", "undo", "inner");
        });
    }
}
