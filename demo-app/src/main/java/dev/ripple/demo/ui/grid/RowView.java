package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.CellText;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** One row's place in a pane. It shows the texts of whichever row is scrolled there. */
final class RowView extends Pane {
    private final Fonts fonts;

    RowView(WorkbookSession session, Fonts fonts, IntSignal row, Axis.Band rows, Axis.Band columns) {
        this.fonts = fonts;
        setManaged(false);
        Fx.bindBoolean(visibleProperty(), () -> row.getAsInt() != RecycledNodes.IDLE);
        Fx.bindDouble(translateYProperty(), () -> session.viewState().rows().edgeOf(row.getAsInt()));
        Fx.bindDouble(translateXProperty(), () -> -columns.scrolledBy());
        Signal<List<CellText>> texts = Signal.computed(() -> row.getAsInt() == RecycledNodes.IDLE
                ? List.of()
                : session.rowLayout().texts(row.getAsInt(), rows, columns));
        Effect.of(() -> show(texts.get()));
    }

    private void show(List<CellText> texts) {
        List<Node> views = getChildren();
        while (views.size() < texts.size()) {
            views.add(new CellView(fonts));
        }
        for (int at = 0; at < views.size(); at++) {
            ((CellView) views.get(at)).show(at < texts.size() ? texts.get(at) : null);
        }
    }
}
