package dev.ripple.demo.ui;

import dev.ripple.demo.ui.state.Completion;
import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Children;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.collections.ListSignal;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** The suggestions and the hint for a formula, under the field that it is typed in. It is a layer over the grid. */
final class CompletionView extends Pane {
    private final VBox box = new VBox();
    private final Supplier<Node> field;

    /** {@code field} gives the field that has the keys, and is tracked. */
    CompletionView(Completion completion, Supplier<Node> field) {
        this.field = field;
        setPickOnBounds(false);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        box.setId("completion");
        box.setPickOnBounds(false);
        box.setFillWidth(false);
        Fx.bindChild(box, () -> completion.hint().isPresent(), () -> hint(completion));
        Fx.bindChild(box, () -> completion.chosen().isPresent(), () -> suggestions(completion));
        getChildren().add(box);
        Effect.of(() -> {
            Fx.signal(field.get().boundsInParentProperty()).get();
            requestLayout();
        });
    }

    private static Node hint(Completion completion) {
        var flow = new TextFlow();
        flow.setId("argument-hint");
        flow.setMouseTransparent(true);
        Effect.of(() -> completion.hint().ifPresent(hint -> {
            flow.getChildren().setAll(new Text(hint.function() + "("));
            for (int at = 0; at < hint.parameters().size(); at++) {
                var parameter = new Text(hint.parameters().get(at));
                parameter.getStyleClass().add(at == hint.current() ? "current" : "other");
                flow.getChildren().addAll(new Text(at == 0 ? "" : ", "), parameter);
            }
            flow.getChildren().add(new Text(")"));
        }));
        return flow;
    }

    private static Node suggestions(Completion completion) {
        var list = new VBox();
        list.setId("suggestions");
        Children.bind(list, ListSignal.computed(completion::suggestions), suggestion -> {
            var label = new Label(suggestion.replace("(", ""));
            label.setMaxWidth(Double.MAX_VALUE);
            Fx.bindPseudoClass(label, "selected", () -> completion.chosen().equals(Optional.of(suggestion)));
            label.setOnMousePressed(event -> completion.accept(suggestion));
            return label;
        });
        return list;
    }

    /** It goes above the field where there is no room below. */
    @Override
    protected void layoutChildren() {
        Node typed = Signals.untracked(field);
        Bounds at = sceneToLocal(typed.localToScene(typed.getLayoutBounds()));
        double width = Math.min(getWidth(), box.prefWidth(-1));
        double height = box.prefHeight(width);
        double below = Math.max(0, at.getMaxY() + 2);
        box.resizeRelocate(
                Math.max(0, Math.min(at.getMinX(), getWidth() - width)),
                below + height <= getHeight() ? below : Math.max(0, at.getMinY() - height - 2),
                width,
                height);
    }
}
