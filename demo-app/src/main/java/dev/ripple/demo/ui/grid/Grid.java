package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.Desk;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.RowLayout;
import dev.ripple.demo.ui.state.Tools;
import dev.ripple.demo.visualizer.Frame;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Mouse;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A sheet of any size, shown through one screenful of nodes. Only the cells in view are observed. */
public final class Grid extends GridPane {
    private static final PseudoClass REPLAYING = PseudoClass.getPseudoClass("replaying");
    private static final double SMALLEST_THUMB = 0.06;
    /** A notch of the wheel is 40 pixels to JavaFX, and three rows here. */
    private static final double WHEEL = 3 * Desk.ROW_HEIGHT / 40.0;

    private final Tools tools;
    private final Desk desk;
    private final Pane body = new Viewport("cells");
    private final Pane overlays = new Pane();
    private final Signal<Optional<Address>> hovered;

    /** Shows the workbook of some tools for as long as the current scope lives, and lets its formulas follow the mouse. */
    public Grid(Tools tools, ToDoubleFunction<String> measure) {
        this.tools = tools;
        desk = tools.desk();
        setId("grid");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        Fx.bind(
                accessibleTextProperty(),
                () -> desk.active() + ", " + desk.sheet().text(desk.active()));
        desk.fitInto(
                Fx.doubleSignal(body.widthProperty())::getAsDouble,
                Fx.doubleSignal(body.heightProperty())::getAsDouble);
        Signal<Point2D> mouse = Mouse.position(body);
        desk.workbook()
                .goLive(
                        () -> Math.rint(mouse.get().getX()),
                        () -> Math.rint(mouse.get().getY()));
        hovered = Signal.computed(
                () -> Mouse.hover(body).getAsBoolean() ? Optional.of(cellAt(desk, mouse.get())) : Optional.empty());
        arrange(measure);
        var keys = new GridKeys(tools);
        setOnKeyPressed(key -> keys.pressed(key, this));
        setOnKeyTyped(key -> keys.typed(key, this));
        setOnScroll(this::scroll);
    }

    static Address cellAt(Desk desk, Point2D point) {
        return new Address(desk.rows().lineAt(point.getY()), desk.columns().lineAt(point.getX()));
    }

    /** Returns the cell under the mouse. It is tracked. */
    public Optional<Address> hovered() {
        return hovered.get();
    }

    /** Takes the keys, unless something is being typed. */
    public void focusUnlessEditing() {
        if (!tools.editor().isEditing()) {
            requestFocus();
        }
    }

    /** Lights the cells as the visualiser's replay says, and not at once, for as long as the current scope lives. */
    public void follow(Signal<Frame> frame) {
        overlays.getChildren().setAll(new WaveOverlay(tools, frame));
        pseudoClassStateChanged(REPLAYING, true);
        Effect.onCleanup(() -> {
            overlays.getChildren().clear();
            pseudoClassStateChanged(REPLAYING, false);
        });
    }

    private void arrange(ToDoubleFunction<String> measure) {
        var gestures = new Gestures(tools, this, body);
        overlays.setManaged(false);
        body.getChildren()
                .addAll(
                        Slots.of(desk.columns(), this::columnLine),
                        Slots.of(desk.rows(), row -> new RowView(tools, row)),
                        overlays,
                        new Frames(tools, gestures),
                        cellField(measure));
        body.setOnMousePressed(gestures::pressCells);
        var corner = new Region();
        corner.setId("corner");
        corner.setOnMousePressed(event -> {
            tools.navigator().selectAll();
            focusUnlessEditing();
        });
        addRow(0, corner, Headers.ofColumns(tools, gestures));
        addRow(1, Headers.ofRows(tools, gestures, measure), body, scrollBar(desk.rows(), Orientation.VERTICAL));
        add(scrollBar(desk.columns(), Orientation.HORIZONTAL), 1, 2);
        setHgrow(body, Priority.ALWAYS);
        setVgrow(body, Priority.ALWAYS);
    }

    private Node columnLine(IntSignal column) {
        var line = new Region();
        line.getStyleClass().add("grid-line");
        line.setManaged(false);
        Effect.of(() -> line.resizeRelocate(
                desk.columns().edgeOf(column.getAsInt() + 1) - 1,
                0,
                1,
                desk.rows().room()));
        return line;
    }

    /** The field grows with its text, up to the edge of the view, and stays in view when its cell is scrolled away. */
    private Node cellField(ToDoubleFunction<String> measure) {
        Editor editor = tools.editor();
        var field = new EditField(tools, Editor.Field.CELL, this);
        field.setManaged(false);
        Effect.of(() -> {
            if (editor.isEditing()) {
                Axis columns = desk.columns();
                int column = desk.active().column();
                double needed = measure.applyAsDouble(editor.draft().text()) + 4 * RowLayout.PADDING;
                double width = Math.min(columns.room(), Math.max(columns.lines().size(column) + 2, Math.ceil(needed)));
                double x = Math.max(
                        -1, Math.min(columns.room() - columns.lines().size(column), columns.edgeOf(column) - 1));
                double y = Math.max(
                        -1,
                        Math.min(
                                desk.rows().room() - Desk.ROW_HEIGHT,
                                desk.rows().edgeOf(desk.active().row()) - 1));
                field.resizeRelocate(x, y, Math.min(width, columns.room() - x), Desk.ROW_HEIGHT + 1);
            }
        });
        return field;
    }

    private static ScrollBar scrollBar(Axis axis, Orientation orientation) {
        var bar = new ScrollBar();
        bar.setOrientation(orientation);
        bar.setUnitIncrement(Desk.ROW_HEIGHT);
        Effect.of(() -> {
            double reach = Math.max(1, axis.reach());
            bar.setMax(reach);
            bar.setVisibleAmount(reach * Math.max(SMALLEST_THUMB, axis.room() / (reach + axis.room())));
            bar.setBlockIncrement(axis.room());
            bar.setValue(axis.offset());
        });
        bar.valueProperty().addListener((value, old, position) -> {
            // The effect above moves the bar too, and that is no scrolling.
            if (Signals.isIdle()) {
                axis.scrollTo(position.doubleValue());
            }
        });
        return bar;
    }

    private void scroll(ScrollEvent event) {
        Signals.batch(() -> {
            desk.rows().scrollBy(-WHEEL * event.getDeltaY());
            desk.columns().scrollBy(-WHEEL * event.getDeltaX());
        });
        event.consume();
    }
}
