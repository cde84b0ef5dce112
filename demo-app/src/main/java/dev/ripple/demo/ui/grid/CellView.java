package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.RowLayout;
import dev.ripple.demo.ui.state.ViewState;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The text of one cell. Its background hides the grid lines under text that runs over. */
final class CellView extends Region {
    private final Text text = new Text();
    private final Region flag = new Region();
    private RowLayout.Alignment alignment = RowLayout.Alignment.LEFT;

    CellView() {
        getStyleClass().add("sheet-cell");
        text.getStyleClass().add("text");
        text.setTextOrigin(VPos.TOP);
        flag.getStyleClass().add("flag");
        getChildren().addAll(text, flag);
        setManaged(false);
    }

    void show(RowLayout.@Nullable Piece piece) {
        setVisible(piece != null);
        setUserData(piece == null ? null : piece.address());
        text.setText(piece == null ? "" : piece.text());
        if (piece == null) {
            return;
        }
        alignment = piece.alignment();
        flag.setVisible(piece.marks().contains(RowLayout.Mark.KEPT));
        for (RowLayout.Mark mark : RowLayout.Mark.values()) {
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(mark.name().toLowerCase(Locale.ROOT)),
                    piece.marks().contains(mark));
        }
        resizeRelocate((double) piece.x(), 0, (double) piece.width() - 1, ViewState.ROW_HEIGHT - 1);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        Bounds size = text.getLayoutBounds();
        double spare = getWidth() - 2 * RowLayout.PADDING - size.getWidth();
        double indent =
                switch (alignment) {
                    case LEFT -> 0;
                    case CENTRE -> spare / 2;
                    case RIGHT -> spare;
                };
        text.relocate(Math.rint(RowLayout.PADDING + indent), Math.rint((getHeight() - size.getHeight()) / 2));
        flag.resizeRelocate(0, 0, 7, 7);
    }
}
