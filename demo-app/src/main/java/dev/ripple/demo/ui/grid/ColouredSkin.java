package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.Editor;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Draws a field's text in several colours, in place of its own. The caret, the selection and scrolling stay JavaFX's. */
final class ColouredSkin extends TextFieldSkin {
    ColouredSkin(TextField field, Editor editor) {
        super(field);
        var pane = (Pane) getChildren().get(0);
        var plain = (Text) pane.lookup("Text");
        plain.setOpacity(0);
        var runs = new TextFlow();
        runs.setManaged(false);
        runs.setMouseTransparent(true);
        pane.getChildren().add(runs);
        Effect.of(() -> {
            Bounds bounds = Fx.signal(plain.boundsInParentProperty()).get();
            runs.resizeRelocate(
                    plain.getLayoutX() + plain.getLayoutBounds().getMinX(),
                    Math.ceil(plain.getLayoutY() + plain.getLayoutBounds().getMinY()),
                    bounds.getWidth() * 2 + 100,
                    bounds.getHeight());
        });
        Signal<String> text = Signal.computed(() -> editor.draft().text());
        Signal<List<Editor.Reference>> references = Signal.computed(editor::references);
        Effect.of(() -> runs.getChildren().setAll(runs(text.get(), references.get())));
    }

    private static List<Text> runs(String text, List<Editor.Reference> references) {
        List<Text> runs = new ArrayList<>();
        int at = 0;
        for (Editor.Reference reference : references) {
            runs.add(run(text.substring(at, reference.start()), "plain"));
            runs.add(run(text.substring(reference.start(), reference.end()), Outlines.colour(reference.number())));
            at = reference.end();
        }
        runs.add(run(text.substring(at), "plain"));
        return runs;
    }

    private static Text run(String text, String colour) {
        var run = new Text(text);
        run.getStyleClass().addAll("run", colour);
        return run;
    }
}
