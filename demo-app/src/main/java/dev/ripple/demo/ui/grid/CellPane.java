package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** The cells of one of the four parts that frozen rows and columns divide the view into. With none frozen, three are empty. */
final class CellPane extends Pane {
    CellPane(WorkbookSession session, Fonts fonts, Axis.Band rows, Axis.Band columns) {
        ViewState viewState = session.viewState();
        setManaged(false);
        var clip = new Rectangle();
        setClip(clip);
        Fx.bindDouble(clip.xProperty(), columns::start);
        Fx.bindDouble(clip.yProperty(), rows::start);
        Fx.bindDouble(clip.widthProperty(), columns::size);
        Fx.bindDouble(clip.heightProperty(), rows::size);

        Signal<CellPaths.Layers> layers =
                Signal.computed(() -> CellPaths.of(viewState, rows.inView(), columns.inView()));
        Group under = paths(layers.map(CellPaths.Layers::under));
        Group over = paths(layers.map(CellPaths.Layers::over));
        for (Group layer : List.of(under, over)) {
            Fx.bindDouble(layer.translateXProperty(), () -> origin(viewState.columns(), columns));
            Fx.bindDouble(layer.translateYProperty(), () -> origin(viewState.rows(), rows));
        }
        Node texts = RecycledNodes.of(
                () -> columns.inView().isEmpty() ? List.of() : rows.inView(),
                row -> new RowView(session, fonts, row, rows, columns));
        getChildren().addAll(under, texts, over);
    }

    private static double origin(Axis axis, Axis.Band band) {
        return band.inView().isEmpty() ? 0 : axis.edgeOf(band.inView().get(0));
    }

    private static Group paths(Signal<Map<String, String>> byStyle) {
        var group = new Group();
        group.setManaged(false);
        group.setMouseTransparent(true);
        Effect.of(() -> {
            List<Node> nodes = group.getChildren();
            int used = 0;
            for (Map.Entry<String, String> each : byStyle.get().entrySet()) {
                if (used == nodes.size()) {
                    nodes.add(new SVGPath());
                }
                var path = (SVGPath) nodes.get(used++);
                path.setStyle(each.getKey());
                path.setContent(each.getValue());
            }
            nodes.subList(used, nodes.size()).clear();
        });
        return group;
    }
}
