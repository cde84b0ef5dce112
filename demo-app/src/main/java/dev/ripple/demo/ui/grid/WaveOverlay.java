package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Children;
import dev.ripple.inspector.Frame;
import dev.ripple.inspector.GraphView;
import dev.ripple.inspector.Look;
import dev.ripple.inspector.Palette;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.ListSignal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.QuadCurve;
import javafx.scene.shape.Rectangle;

/** Lies over the cells. It lights them in step with the visualiser's wave, and draws the active cell's arrows. */
final class WaveOverlay extends Pane {
    private static final int MOST_ARROWS = 3;
    /** An arrow to a distant cell ends this far outside the view, which keeps its curve in sight. */
    private static final double FARTHEST = 2_000;

    private final ViewState viewState;

    WaveOverlay(WorkbookSession session, Signal<Frame> frame) {
        viewState = session.viewState();
        setManaged(false);
        setMouseTransparent(true);
        Palette.applyTo(this);
        var lights = new Pane();
        var arrows = new Group();
        getChildren().addAll(lights, arrows);
        Fx.bindBoolean(visibleProperty(), () -> !session.editor().isEditing());
        Signal<Map<Address, Look>> looks = Signal.computed(() -> looksOn(frame.get()));
        Children.bindByKey(
                lights,
                ListSignal.computed(() -> looks.get().entrySet().stream()
                        .filter(lit -> viewState.inView().contains(lit.getKey()))
                        .map(lit -> Map.entry(lit.getKey(), lit.getValue()))
                        .toList()),
                Map.Entry::getKey,
                lit -> light(lit.peek().getKey(), lit.map(Map.Entry::getValue)));
        Signal<List<Range>> precedents = Signal.computed(() -> neighbours(frame.get()::inputs));
        Signal<List<Range>> dependents = Signal.computed(() -> neighbours(frame.get()::readers));
        Effect.of(() -> {
            Range cell = Range.of(viewState.active());
            arrows.getChildren()
                    .setAll(Stream.concat(
                                    precedents.get().stream().map(input -> arrow(input, cell, "precedent")),
                                    dependents.get().stream().map(reader -> arrow(cell, reader, "dependent")))
                            .toList());
        });
    }

    private Map<Address, Look> looksOn(Frame frame) {
        Map<Address, Look> looks = new LinkedHashMap<>();
        Set<NodeView> loop = new HashSet<>(frame.loop());
        frame.looks().forEach((node, look) -> {
            // Every cell that a cycle feeds fails with it, and says so. Lighting them all would hide the loop.
            if (look != Look.FAILED || loop.contains(node)) {
                rangeOf(node).filter(Range::isCell).ifPresent(cell -> looks.put(cell.first(), look));
            }
        });
        return looks;
    }

    private Optional<Range> rangeOf(NodeView node) {
        int sheet = viewState.sheet().id();
        return viewState
                .workbook()
                .placeOf(node)
                .filter(place -> place.sheetId() == sheet)
                .map(SheetRange::range);
    }

    private Node light(Address cell, Signal<Look> look) {
        var tint = new Region();
        tint.getStyleClass().add("tint");
        var light = new StackPane(tint);
        light.setId("light-" + cell);
        light.getStyleClass().add("light");
        light.setManaged(false);
        Effect.of(() -> look.get().applyTo(light));
        Effect.of(() -> {
            Rectangle2D at = Outlines.boundsOf(viewState, Range.of(cell));
            light.resizeRelocate(at.getMinX(), at.getMinY(), at.getWidth() - 1, at.getHeight() - 1);
        });
        return light;
    }

    private List<Range> neighbours(Function<NodeView, List<NodeView>> next) {
        if (!viewState.selection().range().isCell()) {
            return List.of();
        }
        return viewState.sheet().node(viewState.active()).stream()
                .flatMap(node -> next.apply(node).stream().limit(MOST_ARROWS + 1))
                .flatMap(other -> rangeOf(other).stream())
                .filter(range -> !range.equals(Range.of(viewState.active())))
                .distinct()
                .limit(MOST_ARROWS)
                .toList();
    }

    private Node arrow(Range from, Range to, String kind) {
        Point2D tail = anchor(from.first()).add(0, 3);
        Point2D tip = anchor(to.first()).add(0, -2);
        // The bow keeps apart the arrows that run along one row or column.
        Point2D along = tip.subtract(tail);
        Point2D bow =
                new Point2D(-along.getY(), along.getX()).normalize().multiply(Math.min(36, along.magnitude() / 4));
        Point2D control = tail.midpoint(tip).add(bow);
        var line = new QuadCurve(tail.getX(), tail.getY(), control.getX(), control.getY(), tip.getX(), tip.getY());
        line.getStyleClass().add("line");
        var dot = new Circle(tail.getX(), tail.getY(), 2.5);
        dot.getStyleClass().add("head");
        var arrow = new Group(line, dot, GraphView.arrowhead(control, tip));
        Stream.of(from, to).filter(range -> !range.isCell()).forEach(range -> {
            Rectangle2D at = Outlines.boundsOf(viewState, range);
            var outline = new Rectangle(at.getMinX() + 0.5, at.getMinY() + 0.5, at.getWidth() - 2, at.getHeight() - 2);
            outline.getStyleClass().add("line");
            arrow.getChildren().add(outline);
        });
        arrow.setId(from + "-to-" + to);
        arrow.getStyleClass().addAll("link", kind);
        return arrow;
    }

    /** Numbers keep to the right of a cell, so arrows keep to the left. */
    private Point2D anchor(Address cell) {
        return new Point2D(
                near(viewState.columns().edgeOf(cell.column()) + 12),
                near(viewState.rows().edgeOf(cell.row())
                        + viewState.rows().lines().size(cell.row()) / 2.0));
    }

    private static double near(double offset) {
        return Math.max(-FARTHEST, Math.min(2 * FARTHEST, offset));
    }
}
