package dev.ripple.inspector;

import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The controls of the replay, and what it is showing in words. */
final class PlaybackBar extends VBox {
    private static final List<String> SPEEDS = List.of("¼×", "½×", "1×", "2×", "4×");
    private static final int NORMAL = SPEEDS.indexOf("1×");

    private final Playback timeline;
    private final Button pause;
    private final Slider scrubber = new Slider(0, 1, 0);
    private final Label caption = Widgets.label("caption");
    private final Label place = Widgets.label("place");
    private boolean updating;

    PlaybackBar(Playback timeline, Runnable onMoved) {
        this.timeline = timeline;
        getStyleClass().add("transport");
        Consumer<Runnable> act = action -> {
            action.run();
            onMoved.run();
        };
        pause = Widgets.iconButton("pause", "Pause or play", () -> act.accept(timeline::togglePause));
        var speed = new ChoiceBox<String>();
        speed.setId("speed");
        speed.setAccessibleText("Speed");
        speed.getItems().setAll(SPEEDS);
        speed.getSelectionModel().select(NORMAL);
        speed.setOnAction(event -> timeline.setSpeed(Math.pow(2, SPEEDS.indexOf(speed.getValue()) - NORMAL)));
        scrubber.setId("timeline");
        scrubber.setAccessibleText("Timeline of recent changes");
        scrubber.getStyleClass().add("small");
        scrubber.setBlockIncrement(1);
        scrubber.valueProperty().addListener((value, old, position) -> {
            if (!updating) {
                act.accept(() -> timeline.seek(position.doubleValue()));
            }
        });
        HBox.setHgrow(scrubber, Priority.ALWAYS);
        place.setMinWidth(USE_PREF_SIZE);
        var buttons = new HBox(
                Widgets.iconButton("replay", "Play this change again", () -> act.accept(timeline::replay)),
                Widgets.iconButton("back", "Step back", () -> act.accept(() -> timeline.step(-1))),
                pause,
                Widgets.iconButton("forward", "Step forward", () -> act.accept(() -> timeline.step(1))),
                scrubber,
                speed);
        getChildren().addAll(new HBox(Widgets.stretched(caption), place), buttons);
    }

    void update() {
        updating = true;
        scrubber.setMax(Math.max(1, timeline.waves().size()));
        scrubber.setValue(timeline.position());
        scrubber.setDisable(timeline.waves().isEmpty());
        updating = false;
        pause.pseudoClassStateChanged(PseudoClass.getPseudoClass("paused"), timeline.isPaused());
        caption.setText(timeline.caption());
        place.setText(timeline.place());
    }
}
