package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Mouse;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;

/** The strips of column letters and row numbers. */
final class Headers {
    /** The edge of a column can be grabbed from this many pixels away. */
    private static final double GRIP = 4;

    private static final double MARGINS = 16;
    /** The strip's width goes by this and not by the height of the view, as it must not change during a layout. */
    private static final int MOST_ROWS_IN_VIEW = 100;

    private Headers() {}

    static Pane ofColumns(WorkbookSession session, Gestures gestures) {
        Axis columns = session.viewState().columns();
        Pane strip = strip("column-headers", session, Shift.Axis.COLUMNS, (label, column) -> {
            label.setText(Address.columnName(column));
            label.resizeRelocate(columns.edgeOf(column), 0, columns.lines().size(column), ViewState.ROW_HEIGHT);
        });
        strip.setMinHeight(ViewState.ROW_HEIGHT);
        Signal<Point2D> mouse = Mouse.position(strip);
        Fx.bind(
                strip.cursorProperty(),
                () -> edgeNear(columns, mouse.get().getX()) >= 0 ? Cursor.H_RESIZE : Cursor.DEFAULT);
        strip.setOnMousePressed(event -> {
            int column = edgeNear(columns, event.getX());
            if (column >= 0 && event.getButton() == MouseButton.PRIMARY) {
                gestures.pressColumnEdge(event, column);
            } else {
                gestures.pressHeader(event, Shift.Axis.COLUMNS);
            }
        });
        return strip;
    }

    /** Returns the column that ends near a point, or -1. */
    private static int edgeNear(Axis columns, double x) {
        int column = columns.lineAt(x - GRIP);
        return Math.abs(columns.visibleEdge(column, true) - x) <= GRIP ? column : -1;
    }

    static Pane ofRows(WorkbookSession session, Gestures gestures, Fonts fonts) {
        Axis rows = session.viewState().rows();
        DoubleSignal width = DoubleSignal.computed(() -> Math.ceil(fonts.width("0", CellFont.PLAIN)
                        * Math.max(
                                3,
                                Integer.toString(rows.first() + MOST_ROWS_IN_VIEW)
                                        .length())
                + MARGINS));
        Pane strip = strip("row-headers", session, Shift.Axis.ROWS, (label, row) -> {
            label.setText(Integer.toString(row + 1));
            label.resizeRelocate(
                    0, rows.edgeOf(row), width.getAsDouble(), rows.lines().size(row));
        });
        Fx.bindDouble(strip.minWidthProperty(), width::getAsDouble);
        strip.setOnMousePressed(event -> gestures.pressHeader(event, Shift.Axis.ROWS));
        return strip;
    }

    private static Pane strip(String id, WorkbookSession session, Shift.Axis way, BiConsumer<Label, Integer> place) {
        ViewState viewState = session.viewState();
        Axis axis = way == Shift.Axis.ROWS ? viewState.rows() : viewState.columns();
        var strip = new Viewport(id);
        Function<IntSignal, Node> header = slot -> {
            var label = new Label();
            label.getStyleClass().add("line-header");
            label.setManaged(false);
            Effect.of(() -> {
                label.setVisible(slot.getAsInt() != RecycledNodes.IDLE);
                if (label.isVisible()) {
                    place.accept(label, slot.getAsInt());
                }
            });
            Fx.bindPseudoClass(label, "selected", () -> {
                Range range = viewState.selection().range();
                return session.editor().isAtHome()
                        && slot.getAsInt() >= way.of(range.first())
                        && slot.getAsInt() <= way.of(range.last());
            });
            Fx.bindPseudoClass(
                    label,
                    "after-hidden",
                    () -> slot.getAsInt() > 0 && axis.lines().size(slot.getAsInt() - 1) == 0);
            return label;
        };
        // The frozen headers lie over those that scroll.
        strip.getChildren()
                .addAll(
                        RecycledNodes.of(axis.scrolled()::inView, header),
                        RecycledNodes.of(axis.fixed()::inView, header));
        return strip;
    }
}
