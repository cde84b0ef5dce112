package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.demo.visualizer.Frame;
import dev.ripple.demo.visualizer.GraphView;
import dev.ripple.demo.visualizer.Look;
import dev.ripple.demo.visualizer.VisualizerPane;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.inspect.Values;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.QuadCurve;

/** Lies over the cells. It lights them in step with the visualiser's wave, and draws the selected cell's arrows. */
final class GridOverlay extends Group {
    private static final int MOST_ARROWS = 40;
    private static final int LONGEST_BESIDE_SYMBOL = 8;
    /** An arrow to a distant cell ends this far outside the view, which keeps its curve in sight. */
    private static final double FARTHEST = 2_000;

    private final Axis rows;
    private final Axis columns;

    GridOverlay(Editor editor, Axis rows, Axis columns, Signal<Frame> frame) {
        this.rows = rows;
        this.columns = columns;
        setManaged(false);
        setMouseTransparent(true);
        getStylesheets().add(VisualizerPane.STYLESHEET);
        var lights = new Group();
        var arrows = new Group();
        getChildren().addAll(lights, arrows);
        Effect.of(() -> lights.getChildren().setAll(lights(frame.get())));
        Effect.of(() -> arrows.getChildren().setAll(arrows(frame.get(), editor.sheet(), editor.selected())));
    }

    private Collection<Node> lights(Frame frame) {
        Map<Address, Node> lights = new HashMap<>();
        frame.looks()
                .forEach((node, look) -> SheetSubject.addressOf(node)
                        .filter(cell -> rows.shows(cell.row()) && columns.shows(cell.column()))
                        .ifPresent(cell -> lights.computeIfAbsent(cell, first -> light(cell, look, node))));
        return lights.values();
    }

    private Node light(Address cell, Look look, NodeView node) {
        var symbol = new Label(look.symbol());
        symbol.getStyleClass().add("symbol");
        var tint = new Region();
        tint.getStyleClass().add("tint");
        var light = new StackPane(tint, symbol);
        // The symbol keeps clear of the cell's own text, and gives way to a long one.
        light.setAlignment(node.lastValue() instanceof Value.Numeric ? Pos.CENTER_LEFT : Pos.CENTER_RIGHT);
        symbol.setVisible(Values.describe(node).length() <= LONGEST_BESIDE_SYMBOL);
        light.setId("light-" + cell);
        light.getStyleClass().add("light");
        look.applyTo(light);
        light.setManaged(false);
        light.resizeRelocate(
                columns.offsetOf(cell.column()), rows.offsetOf(cell.row()), columns.size() - 1, rows.size() - 1);
        return light;
    }

    private List<Node> arrows(Frame frame, Sheet sheet, Address cell) {
        return sheet.node(cell).stream()
                .flatMap(node -> Stream.concat(
                        neighbours(node, frame::inputs).map(input -> arrow(input, cell, "precedent")),
                        neighbours(node, frame::readers).map(reader -> arrow(cell, reader, "dependent"))))
                .toList();
    }

    /** Looks through the parts of a deep formula, which bear their cell's name. */
    private static Stream<Address> neighbours(NodeView node, Function<NodeView, List<NodeView>> next) {
        return next.apply(node).stream()
                .flatMap(other ->
                        other.kind() == NodeView.Kind.COMPUTED && other.name().equals(node.name())
                                ? neighbours(other, next)
                                : SheetSubject.addressOf(other)
                                        .filter(cell -> !other.name().equals(node.name()))
                                        .stream())
                .distinct()
                .limit(MOST_ARROWS);
    }

    private Node arrow(Address from, Address to, String kind) {
        Point2D tail = anchor(from).add(0, 4);
        Point2D tip = anchor(to).add(0, -2);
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
        arrow.setId(from + "-to-" + to);
        arrow.getStyleClass().addAll("link", kind);
        return arrow;
    }

    /** Numbers keep to the right of a cell, so arrows keep to the left. */
    private Point2D anchor(Address cell) {
        return new Point2D(
                near(columns.offsetOf(cell.column()) + columns.size() * 0.32),
                near(rows.offsetOf(cell.row()) + rows.size() / 2));
    }

    private static double near(double offset) {
        return Math.max(-FARTHEST, Math.min(2 * FARTHEST, offset));
    }
}
