package dev.ripple.inspector;

import java.util.Locale;
import javafx.animation.TranslateTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One node of a diagram: its name and symbol over its value, and for a cluster a bar of its progress. */
final class BoxView extends VBox {
    private final Label name = new Label();
    private final Label tag = new Label();
    private final Region bar = new Region();
    private final Pane track = new Pane(bar);
    private final Label symbol = new Label();
    private final Label value = new Label();
    private final TranslateTransition glide = new TranslateTransition(GraphView.MOVE, this);

    BoxView() {
        getStyleClass().add("box");
        name.getStyleClass().add("name");
        symbol.getStyleClass().add("symbol");
        symbol.setMinWidth(USE_PREF_SIZE);
        value.getStyleClass().add("value");
        var title = new HBox(symbol, name, tag);
        tag.getStyleClass().add("tag");
        tag.setMinWidth(USE_PREF_SIZE);
        track.getStyleClass().add("progress-track");
        bar.setManaged(false);
        title.setAlignment(Pos.CENTER);
        getChildren().addAll(title, value, track);
        setManaged(false);
        glide.setToX(0);
        glide.setToY(0);
    }

    void place(Diagram.Box box, Rectangle2D place) {
        name.setText(box.heading().isEmpty() ? box.name() : box.heading());
        tag.setText(box.heading().isEmpty() ? "" : " " + box.name());
        track.setManaged(box.id() instanceof Cluster);
        track.setVisible(track.isManaged());
        track.setMaxWidth(place.getWidth() - 20);
        mark("cluster", track.isManaged());
        setId("node-" + box.name().replaceAll("\\W+", "-"));
        for (Diagram.Shape shape : Diagram.Shape.values()) {
            mark(shape.name().toLowerCase(Locale.ROOT), shape == box.shape());
        }
        if (getWidth() > 0 && (getLayoutX() != place.getMinX() || getLayoutY() != place.getMinY())) {
            glide.stop();
            setTranslateX(getLayoutX() + getTranslateX() - place.getMinX());
            setTranslateY(getLayoutY() + getTranslateY() - place.getMinY());
            glide.play();
        }
        resizeRelocate(place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
    }

    void paint(Look look, String text) {
        look.applyTo(this);
        symbol.setText(look == Look.RESTING ? "" : look.symbol() + " ");
        value.setText(Wording.oneLine(text));
        value.setManaged(!text.isEmpty());
        setAccessibleText(name.getText() + ", " + look.words() + ", " + text);
    }

    void showProgress(double fraction) {
        bar.resize(fraction * track.getMaxWidth(), 4);
    }

    void mark(String state, boolean holds) {
        pseudoClassStateChanged(PseudoClass.getPseudoClass(state), holds);
    }
}
