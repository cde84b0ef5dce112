package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.CellSelection;
import dev.ripple.demo.ui.state.ColumnActions;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.input.Drag;
import dev.ripple.fx.input.Mouse;
import dev.ripple.signals.Effect;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** What the mouse does in the grid. A press starts a gesture, which follows the drag and scrolls when that leaves the view. */
final class Gestures {
    private static final Duration SCROLL_PERIOD = Duration.ofMillis(30);

    private final WorkbookSession session;
    private final ViewState viewState;
    private final GridView grid;
    private final Node body;
    private final Var<Optional<Gesture>> gesture = Var.of(Optional.empty());
    private final Var<Optional<Range>> filling = Var.of(Optional.empty());

    /** {@code follow} takes a point in the cells. {@code end} takes whether the drag was dropped, not cancelled. */
    private record Gesture(Set<Shift.Axis> scrolls, Consumer<Point2D> follow, Consumer<Boolean> end) {}

    Gestures(WorkbookSession session, GridView grid, Node body) {
        this.session = session;
        this.grid = grid;
        this.body = body;
        viewState = session.viewState();
        Signal<Drag> drag = Mouse.drag(grid);
        Signal<Point2D> pointer = drag.map(now -> body.parentToLocal(grid.parentToLocal(now.position())));
        LongSignal ticks = Time.interval(SCROLL_PERIOD);
        drag.watch((old, now) -> {
            if (now.isActive()) {
                gesture.get().ifPresent(current -> current.follow.accept(pointer.get()));
            } else if (now.phase() == Drag.Phase.CANCELLED) {
                end(false);
            }
        });
        grid.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> end(true));
        Effect.of(() -> gesture.get().ifPresent(current -> {
            Point2D beyond = beyond(current, pointer.get());
            if (!beyond.equals(Point2D.ZERO)) {
                ticks.getAsLong();
                Signals.runUntracked(() -> {
                    viewState.rows().scrollBy(beyond.getY());
                    viewState.columns().scrollBy(beyond.getX());
                    current.follow.accept(pointer.get());
                });
            }
        }));
    }

    /** Returns the range that the fill handle has been dragged over. It is tracked. */
    Optional<Range> filling() {
        return filling.get();
    }

    void pressCells(MouseEvent event) {
        Address cell = cellAt(pointOf(event));
        boolean pointing = session.editor().canPoint();
        if (select(event, CellSelection.of(cell), Set.of(Shift.Axis.ROWS, Shift.Axis.COLUMNS), UnaryOperator.identity())
                && event.getClickCount() == 2
                && !pointing) {
            gesture.set(Optional.empty());
            session.editor().begin(Editor.Field.CELL);
        }
    }

    void pressHeader(MouseEvent event, Shift.Axis axis) {
        Address cell = cellAt(pointOf(event));
        UnaryOperator<CellSelection> whole =
                axis == Shift.Axis.ROWS ? CellSelection::wholeRows : CellSelection::wholeColumns;
        select(event, CellSelection.of(cell), Set.of(axis), whole);
    }

    /** Tells whether a drag has begun. The other button leaves a selection alone that it is pressed in, for its menu. */
    private boolean select(
            MouseEvent event, CellSelection pressed, Set<Shift.Axis> scrolls, UnaryOperator<CellSelection> widen) {
        Editor editor = session.editor();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        CellSelection fresh = widen.apply(pressed);
        boolean accepted = editor.steer(old -> !primary && old.range().contains(fresh.range())
                ? old
                : event.isShiftDown() ? widen.apply(old.extendedTo(pressed.head())) : fresh);
        grid.focusUnlessEditing();
        if (accepted && primary) {
            begin(scrolls, point -> editor.steer(old -> widen.apply(old.extendedTo(cellAt(point)))), dropped -> {});
        }
        return accepted && primary;
    }

    void pressFillHandle(MouseEvent event) {
        event.consume();
        if (event.getClickCount() == 2) {
            session.edits().fillAlongside();
        } else if (event.getButton() == MouseButton.PRIMARY) {
            begin(
                    Set.of(Shift.Axis.ROWS, Shift.Axis.COLUMNS),
                    point -> filling.set(Optional.of(session.edits().fillRange(cellAt(point)))),
                    dropped -> {
                        Optional<Range> whole = filling.get().filter(range -> dropped);
                        filling.set(Optional.empty());
                        whole.ifPresent(session.edits()::fillOver);
                    });
        }
    }

    void pressColumnEdge(MouseEvent event, int column) {
        ColumnActions widths = session.widths();
        if (event.getClickCount() == 2) {
            widths.fit(widths.with(column));
            return;
        }
        int before = viewState.columns().lines().size(column);
        double grabbed = pointOf(event).getX();
        begin(Set.of(), point -> widths.preview(column, before + point.getX() - grabbed), dropped -> {
            int after = viewState.columns().lines().size(column);
            widths.endPreview();
            if (dropped && after != before) {
                widths.set(widths.with(column), after);
            }
        });
    }

    private void begin(Set<Shift.Axis> scrolls, Consumer<Point2D> follow, Consumer<Boolean> end) {
        gesture.set(Optional.of(new Gesture(scrolls, follow, end)));
    }

    private void end(boolean dropped) {
        Optional<Gesture> ending = gesture.get();
        gesture.set(Optional.empty());
        ending.ifPresent(current -> current.end.accept(dropped));
    }

    private Point2D pointOf(MouseEvent event) {
        return body.sceneToLocal(event.getSceneX(), event.getSceneY());
    }

    /** A point outside the view counts as at its edge. */
    private Address cellAt(Point2D point) {
        return GridView.cellAt(
                viewState,
                point.subtract(past(viewState.columns(), point.getX()), past(viewState.rows(), point.getY())));
    }

    private Point2D beyond(Gesture current, Point2D point) {
        return new Point2D(
                current.scrolls.contains(Shift.Axis.COLUMNS) ? past(viewState.columns(), point.getX()) : 0,
                current.scrolls.contains(Shift.Axis.ROWS) ? past(viewState.rows(), point.getY()) : 0);
    }

    private static double past(Axis axis, double distance) {
        return distance - Math.max(0, Math.min(axis.room() - 1, distance));
    }
}
