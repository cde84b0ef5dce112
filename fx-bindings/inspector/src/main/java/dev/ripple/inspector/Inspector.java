package dev.ripple.inspector;

import dev.ripple.signals.Signals;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * A window that shows the signals behind a scene, and why each last changed.
 *
 * <pre>{@code
 * stage.show();
 * Inspector.show(stage.getScene());
 * }</pre>
 */
public final class Inspector {
    private record Inspected(Scene scene) {}

    private Inspector() {}

    /**
     * Opens the inspector of a scene, or brings the open one to the front, and returns its window. It traces the JavaFX
     * thread's graph until it is closed, and closes with the scene's window.
     *
     * @throws IllegalStateException on another thread than JavaFX's
     */
    public static Stage show(Scene scene) {
        var key = new Inspected(Objects.requireNonNull(scene, "scene"));
        if (!Platform.isFxApplicationThread()) {
            throw new IllegalStateException("The inspector must be shown on the JavaFX thread, not on '"
                    + Thread.currentThread().getName() + "'. Call it from Application.start or Platform.runLater.");
        }
        for (Window window : Window.getWindows()) {
            if (window instanceof Stage open && key.equals(open.getUserData())) {
                open.setIconified(false);
                open.toFront();
                return open;
            }
        }
        var stage = new Stage();
        stage.setUserData(key);
        stage.setTitle("Ripple inspector");
        stage.setMinWidth(720);
        stage.setMinHeight(480);
        stage.addEventHandler(WindowEvent.WINDOW_SHOWING, event -> fill(stage, scene));
        Signals.runIsolated(stage::show);
        return stage;
    }

    /** Each showing has a view of its own, so that a closed inspector traces nothing. */
    private static void fill(Stage stage, Scene inspected) {
        var view = new InspectorView(inspected);
        stage.setScene(new Scene(view, 1000, 700));
        ObservableValue<Boolean> showing = inspected.windowProperty().flatMap(Window::showingProperty);
        ChangeListener<Boolean> closer = (value, was, is) -> {
            if (Boolean.TRUE.equals(was)) {
                stage.close();
            }
        };
        showing.addListener(closer);
        // A listener, so that the caller is free to set its own handlers on the stage.
        stage.showingProperty().addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Boolean> value, Boolean was, Boolean is) {
                if (!is) {
                    value.removeListener(this);
                    showing.removeListener(closer);
                    view.close();
                }
            }
        });
    }
}
