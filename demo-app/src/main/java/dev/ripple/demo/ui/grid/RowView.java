package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.Desk;
import dev.ripple.demo.ui.state.RowLayout;
import dev.ripple.demo.ui.state.Tools;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** One row's place on the screen. It shows whichever row is scrolled there. */
final class RowView extends Pane {
    private final Pane cells = new Pane();

    RowView(Tools tools, IntSignal row) {
        Desk desk = tools.desk();
        var line = new Region();
        line.getStyleClass().add("grid-line");
        getChildren().addAll(line, cells);
        List.of(this, line, cells).forEach(node -> node.setManaged(false));
        Effect.of(
                () -> line.resizeRelocate(0, Desk.ROW_HEIGHT - 1, desk.columns().room(), 1));
        Fx.bindBoolean(visibleProperty(), () -> row.getAsInt() != Slots.IDLE);
        Fx.bindDouble(translateYProperty(), () -> desk.rows().edgeOf(row.getAsInt()));
        Fx.bindDouble(cells.translateXProperty(), () -> -desk.columns().offset());
        Signal<List<RowLayout.Piece>> pieces = Signal.computed(() ->
                row.getAsInt() == Slots.IDLE ? List.of() : tools.rowLayout().pieces(row.getAsInt()));
        Effect.of(() -> show(pieces.get()));
    }

    private void show(List<RowLayout.Piece> pieces) {
        List<Node> views = cells.getChildren();
        while (views.size() < pieces.size()) {
            views.add(new CellView());
        }
        for (int at = 0; at < views.size(); at++) {
            ((CellView) views.get(at)).show(at < pieces.size() ? pieces.get(at) : null);
        }
    }
}
