package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Children;
import dev.ripple.signals.Effect;
import dev.ripple.signals.collections.ListSignal;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.SVGPath;

/** What is drawn around cells: the selection with its fill handle, copied cells, and the draft's references. */
final class Outlines extends Pane {
    /** How many colours the style sheet has for references. */
    private static final int COLOURS = 6;

    private static final int HANDLE = 8;
    /** A side that is out of view is drawn this far outside it. */
    private static final int OUTSIDE = 12;

    private final ViewState viewState;

    Outlines(WorkbookSession session, Gestures gestures) {
        viewState = session.viewState();
        Editor editor = session.editor();
        setManaged(false);
        Supplier<Optional<Range>> selected =
                () -> Optional.of(viewState.selection().range()).filter(range -> editor.isAtHome());
        var references = new Pane();
        references.setManaged(false);
        Children.bind(
                references,
                ListSignal.computed(() -> editor.references().stream()
                        .filter(reference -> reference.shown() != null)
                        .map(reference -> Map.entry(reference.number(), Objects.requireNonNull(reference.shown())))
                        .distinct()
                        .toList()),
                framed -> frame(() -> Optional.of(framed.getValue()), "reference", colour(framed.getKey())));
        getChildren()
                .addAll(
                        tint(selected),
                        frame(() -> session.status().activeSpill().filter(spill -> editor.isAtHome()), "spill"),
                        frame(selected, "selection"),
                        frame(session.transfer()::marked, "copied"),
                        frame(gestures::filling, "filling"),
                        references,
                        handle(editor, gestures));
    }

    /** Returns the style class that colours a reference, in the text and in the grid. */
    static String colour(int number) {
        return "colour-" + number % COLOURS;
    }

    /** Returns where a range lies in the view, cut off a little outside it. */
    static Rectangle2D boundsOf(ViewState viewState, Range range) {
        double left = edge(viewState.columns(), range.first().column(), false);
        double top = edge(viewState.rows(), range.first().row(), false);
        return new Rectangle2D(
                left,
                top,
                edge(viewState.columns(), range.last().column(), true) - left,
                edge(viewState.rows(), range.last().row(), true) - top);
    }

    private static double edge(Axis axis, int line, boolean end) {
        return Math.max(-OUTSIDE, Math.min(axis.room() + OUTSIDE, axis.visibleEdge(line, end)));
    }

    private Node frame(Supplier<Optional<Range>> range, String... styleClasses) {
        var frame = new Region();
        frame.getStyleClass().addAll(styleClasses);
        frame.setManaged(false);
        frame.setMouseTransparent(true);
        Effect.of(() -> {
            Optional<Rectangle2D> bounds = range.get()
                    .map(cells -> boundsOf(viewState, cells))
                    .filter(at -> at.getWidth() > 0 && at.getHeight() > 0);
            frame.setVisible(bounds.isPresent());
            bounds.ifPresent(at ->
                    frame.resizeRelocate(at.getMinX() - 1, at.getMinY() - 1, at.getWidth() + 1, at.getHeight() + 1));
        });
        return frame;
    }

    /** Leaves a hole for the active cell. */
    private Node tint(Supplier<Optional<Range>> selected) {
        var tint = new SVGPath();
        tint.getStyleClass().add("selected-cells");
        tint.setFillRule(FillRule.EVEN_ODD);
        tint.setManaged(false);
        tint.setMouseTransparent(true);
        Fx.bind(
                tint.contentProperty(),
                () -> selected.get()
                        .map(range -> outline(range)
                                + outline(viewState.activeCells().overlap(range).orElse(range)))
                        .orElse(""));
        return tint;
    }

    private String outline(Range range) {
        Rectangle2D at = boundsOf(viewState, range);
        return "M" + at.getMinX() + " " + at.getMinY() + "H" + at.getMaxX() + "V" + at.getMaxY() + "H" + at.getMinX()
                + "z";
    }

    private Node handle(Editor editor, Gestures gestures) {
        var handle = new Region();
        handle.setId("fill-handle");
        handle.setManaged(false);
        handle.setOnMousePressed(gestures::pressFillHandle);
        Effect.of(() -> {
            Rectangle2D at = boundsOf(viewState, viewState.selection().range());
            handle.setVisible(!editor.isEditing() && at.getWidth() > 0 && at.getHeight() > 0);
            handle.resizeRelocate(at.getMaxX() - HANDLE / 2.0 - 1, at.getMaxY() - HANDLE / 2.0 - 1, HANDLE, HANDLE);
        });
        return handle;
    }
}
