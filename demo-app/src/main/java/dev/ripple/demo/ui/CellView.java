package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.FadeTransition;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** One place on the screen. It shows whichever cell is scrolled there, and lights up when that is recomputed. */
final class CellView extends Region {
    private static final Duration FADE = Duration.millis(1200);
    private static final double AFTERGLOW = 0.45;

    /** Hides the grid lines under text that runs over. */
    private final Region paper = new Region();

    private final Region glow = new Region();
    private final Label label = new Label();
    private final FadeTransition fade = new FadeTransition(FADE, glow);
    private double room;
    private @Nullable Address shown;

    private CellView(Editor editor, Axis rows, Axis columns, int down, int across) {
        getStyleClass().add("sheet-cell");
        glow.getStyleClass().add("glow");
        paper.getStyleClass().add("paper");
        getChildren().addAll(paper, glow, label);
        setManaged(false);
        resizeRelocate(across * columns.size(), down * rows.size(), columns.size(), rows.size());
        // Text runs over the empty cells to its right.
        setViewOrder(across);
        fade.setFromValue(1);
        fade.setToValue(AFTERGLOW);
        Effect.of(() -> {
            int row = rows.lineIn(down);
            int column = columns.lineIn(across);
            setVisible(row >= 0 && column >= 0);
            if (isVisible()) {
                show(editor, new Address(row, column), columns.fitting() - across);
            }
        });
        Effect.onCleanup(fade::stop);
    }

    static List<CellView> screenful(Editor editor, Axis rows, Axis columns) {
        var views = new ArrayList<CellView>();
        for (int down = 0; down <= rows.fitting(); down++) {
            for (int across = 0; across <= columns.fitting(); across++) {
                views.add(new CellView(editor, rows, columns, down, across));
            }
        }
        return views;
    }

    private void show(Editor editor, Address address, int cellsToTheRight) {
        Sheet sheet = editor.sheet();
        Value value = sheet.value(address);
        boolean numeric = value instanceof Value.Numeric;
        int span = 1;
        while (!numeric
                && !value.equals(Value.BLANK)
                && span <= cellsToTheRight
                && sheet.value(address.moved(0, span)).equals(Value.BLANK)) {
            span++;
        }
        room = span * getWidth() - 1;
        setId(address.toString());
        label.setText(CellText.of(sheet.page().content(address), value));
        label.setVisible(!value.equals(Value.BLANK));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("numeric"), numeric);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("fault"), value instanceof Value.Fault);
        light(editor.recomputed(address), address.equals(shown));
        shown = address;
        requestLayout();
    }

    /** A recomputed cell stays tinted until the next edit. It flashes first, unless it has only been scrolled here. */
    private void light(boolean recomputed, boolean flash) {
        pseudoClassStateChanged(PseudoClass.getPseudoClass("recomputed"), recomputed);
        fade.stop();
        glow.setVisible(recomputed);
        glow.setOpacity(AFTERGLOW);
        if (recomputed && flash) {
            fade.playFromStart();
        }
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - 1;
        double height = getHeight() - 1;
        double textWidth = Math.max(width, Math.min(room, Math.ceil(label.prefWidth(height))));
        getChildren().forEach(layer -> layer.resizeRelocate(0, 0, textWidth, height));
    }
}
