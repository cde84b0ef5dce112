package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Mouse;
import dev.ripple.inspector.Frame;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.List;
import java.util.Optional;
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
import javafx.scene.shape.SVGPath;

/** A sheet of any size, shown through one screenful of nodes. Only the cells in view are observed. */
public final class GridView extends GridPane {
    private static final PseudoClass REPLAYING = PseudoClass.getPseudoClass("replaying");
    private static final double SMALLEST_THUMB = 0.06;
    private static final int LOWEST_FIELD = 20;
    private static final int FIELD_MARGINS = 16;
    /** A notch of the wheel is 40 pixels to JavaFX, and three rows here. */
    private static final double WHEEL = 3 * ViewState.ROW_HEIGHT / 40.0;

    private final WorkbookSession session;
    private final ViewState viewState;
    private final Pane body = new Viewport("cells");
    private final Pane overlays = new Pane();
    private final Signal<Optional<Address>> hovered;

    /** Shows the workbook of some tools for as long as the current scope lives, and lets its formulas follow the mouse. */
    public GridView(WorkbookSession session, Fonts fonts) {
        this.session = session;
        viewState = session.viewState();
        setId("grid");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        Fx.bind(accessibleTextProperty(), session.status()::spoken);
        viewState.fitInto(
                Fx.doubleSignal(body.widthProperty())::getAsDouble,
                Fx.doubleSignal(body.heightProperty())::getAsDouble);
        Signal<Point2D> mouse = Mouse.position(body);
        viewState
                .workbook()
                .goLive(
                        () -> Math.rint(mouse.get().getX()),
                        () -> Math.rint(mouse.get().getY()));
        hovered = Signal.computed(() ->
                Mouse.hover(body).getAsBoolean() ? Optional.of(cellAt(viewState, mouse.get())) : Optional.empty());
        arrange(fonts);
        Runnable beforeFrame = session.calculation()::beforeFrame;
        Effect.of(() -> Optional.ofNullable(Fx.signal(sceneProperty()).get()).ifPresent(scene -> {
            scene.addPreLayoutPulseListener(beforeFrame);
            Effect.onCleanup(() -> scene.removePreLayoutPulseListener(beforeFrame));
        }));
        var keys = new GridKeys(session);
        setOnKeyPressed(key -> keys.pressed(key, this));
        setOnKeyTyped(key -> keys.typed(key, this));
        setOnScroll(this::scroll);
    }

    static Address cellAt(ViewState viewState, Point2D point) {
        return new Address(
                viewState.rows().lineAt(point.getY()), viewState.columns().lineAt(point.getX()));
    }

    /** Returns the cell under the mouse. It is tracked. */
    public Optional<Address> hovered() {
        return hovered.get();
    }

    /** Takes the keys, unless something is being typed. */
    public void focusUnlessEditing() {
        if (!session.editor().isEditing()) {
            requestFocus();
        }
    }

    /** Lights the cells as the visualiser's replay says, and not at once, for as long as the current scope lives. */
    public void follow(Signal<Frame> frame) {
        overlays.getChildren().setAll(new WaveOverlay(session, frame));
        pseudoClassStateChanged(REPLAYING, true);
        Effect.onCleanup(() -> {
            overlays.getChildren().clear();
            pseudoClassStateChanged(REPLAYING, false);
        });
    }

    private void arrange(Fonts fonts) {
        var gestures = new Gestures(session, this, body);
        overlays.setManaged(false);
        for (Axis.Band rows :
                List.of(viewState.rows().scrolled(), viewState.rows().fixed())) {
            for (Axis.Band columns :
                    List.of(viewState.columns().scrolled(), viewState.columns().fixed())) {
                body.getChildren().add(new CellPane(session, fonts, rows, columns));
            }
        }
        body.getChildren().addAll(frozenEdges(), overlays, new Outlines(session, gestures), cellField(fonts));
        body.setOnMousePressed(gestures::pressCells);
        var corner = new Region();
        corner.setId("corner");
        corner.setOnMousePressed(event -> {
            session.navigator().selectAll();
            focusUnlessEditing();
        });
        addRow(0, corner, Headers.ofColumns(session, gestures));
        addRow(1, Headers.ofRows(session, gestures, fonts), body, scrollBar(viewState.rows(), Orientation.VERTICAL));
        add(scrollBar(viewState.columns(), Orientation.HORIZONTAL), 1, 2);
        setHgrow(body, Priority.ALWAYS);
        setVgrow(body, Priority.ALWAYS);
    }

    private Node frozenEdges() {
        var edges = new SVGPath();
        edges.getStyleClass().add("frozen-edge");
        edges.setManaged(false);
        edges.setMouseTransparent(true);
        Axis rows = viewState.rows();
        Axis columns = viewState.columns();
        Fx.bind(
                edges.contentProperty(),
                () -> (rows.fixed().size() > 0 ? "M0 " + (rows.fixed().size() - 0.5) + "H" + columns.room() : "")
                        + (columns.fixed().size() > 0
                                ? "M" + (columns.fixed().size() - 0.5) + " 0V" + rows.room()
                                : ""));
        return edges;
    }

    /** The field grows with its text, up to the edge of the view, and stays in view when its cell is scrolled away. */
    private Node cellField(Fonts fonts) {
        Editor editor = session.editor();
        var field = new EditField(session, Editor.Field.CELL, this);
        field.setManaged(false);
        Effect.of(() -> {
            if (editor.isEditing()) {
                Axis columns = viewState.columns();
                Axis rows = viewState.rows();
                Range cells = viewState.activeCells();
                double own = columns.edgeOf(cells.last().column())
                        + columns.lines().size(cells.last().column())
                        - columns.edgeOf(cells.first().column());
                double height = Math.min(
                        rows.room(),
                        Math.max(
                                LOWEST_FIELD,
                                rows.edgeOf(cells.last().row())
                                        + rows.lines().size(cells.last().row())
                                        - rows.edgeOf(cells.first().row())));
                double needed = fonts.width(editor.draft().text(), CellFont.PLAIN) + FIELD_MARGINS;
                double x = Math.max(
                        -1,
                        Math.min(
                                columns.room() - own,
                                columns.edgeOf(cells.first().column()) - 1));
                double y = Math.max(
                        -1,
                        Math.min(rows.room() - height, rows.edgeOf(cells.first().row()) - 1));
                field.resizeRelocate(
                        x, y, Math.min(Math.max(own + 2, Math.ceil(needed)), columns.room() - x), height + 1);
            }
        });
        return field;
    }

    private static ScrollBar scrollBar(Axis axis, Orientation orientation) {
        var bar = new ScrollBar();
        bar.setOrientation(orientation);
        bar.setUnitIncrement(ViewState.ROW_HEIGHT);
        Effect.of(() -> {
            double reach = Math.max(1, axis.reach());
            bar.setMax(reach);
            bar.setVisibleAmount(reach * Math.max(SMALLEST_THUMB, axis.room() / (reach + axis.room())));
            bar.setBlockIncrement(axis.room());
        });
        Fx.bindBidirectional(bar.valueProperty(), axis.position());
        return bar;
    }

    private void scroll(ScrollEvent event) {
        Signals.batch(() -> {
            viewState.rows().scrollBy(-WHEEL * event.getDeltaY());
            viewState.columns().scrollBy(-WHEEL * event.getDeltaX());
        });
        event.consume();
    }
}
