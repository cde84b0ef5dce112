package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.RowLayout;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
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

    RowView(WorkbookSession session, IntSignal row) {
        ViewState viewState = session.viewState();
        var line = new Region();
        line.getStyleClass().add("grid-line");
        getChildren().addAll(line, cells);
        List.of(this, line, cells).forEach(node -> node.setManaged(false));
        Effect.of(() -> line.resizeRelocate(
                0, ViewState.ROW_HEIGHT - 1, viewState.columns().room(), 1));
        Fx.bindBoolean(visibleProperty(), () -> row.getAsInt() != RecycledNodes.IDLE);
        Fx.bindDouble(translateYProperty(), () -> viewState.rows().edgeOf(row.getAsInt()));
        Fx.bindDouble(cells.translateXProperty(), () -> -viewState.columns().offset());
        Signal<List<RowLayout.Piece>> pieces = Signal.computed(() -> row.getAsInt() == RecycledNodes.IDLE
                ? List.of()
                : session.rowLayout().pieces(row.getAsInt()));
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
