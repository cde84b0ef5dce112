package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.visualizer.Frame;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Mouse;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A sheet of any size, shown through one screenful of views. Only the cells in view are observed. */
final class Grid extends GridPane {
    private static final double ROW_HEIGHT = 26;
    private static final double COLUMN_WIDTH = 98;
    private static final PseudoClass REPLAYING = PseudoClass.getPseudoClass("replaying");

    private final Editor editor;
    private final Pane body = new Viewport("cells");
    private final Axis rows;
    private final Axis columns;
    private final Signal<Optional<Address>> hovered;
    private final Var<Optional<Range>> pointed = Var.of(Optional.<Range>empty()).named("pointed range");
    private final EditField cellField;
    private @Nullable EditField lastField;

    Grid(Editor editor) {
        this.editor = editor;
        Sheet sheet = editor.sheet();
        rows = new Axis(
                Orientation.VERTICAL,
                Address.ROWS,
                ROW_HEIGHT,
                body.heightProperty(),
                () -> sheet.page().contents().extent().row());
        columns = new Axis(
                Orientation.HORIZONTAL,
                Address.COLUMNS,
                COLUMN_WIDTH,
                body.widthProperty(),
                () -> sheet.page().contents().extent().column());
        Signal<Point2D> mouse = Mouse.position(body);
        hovered = Signal.computed(() -> Fx.signal(body.hoverProperty()).get()
                        ? Optional.of(addressAt(mouse.get().getX(), mouse.get().getY()))
                        : Optional.<Address>empty())
                .named("hovered cell");
        cellField = new EditField(editor, this, "cell-editor");
        arrange();
        listen();
    }

    Optional<Address> hovered() {
        return hovered.get();
    }

    Range inView() {
        return new Range(new Address(rows.first(), columns.first()), new Address(rows.last(), columns.last()));
    }

    /** Lights the cells as the visualiser's replay says, and not at once, for as long as the current scope lives. */
    void follow(Signal<Frame> frame) {
        var overlay = new GridOverlay(editor, rows, columns, frame);
        body.getChildren().add(1, overlay);
        pseudoClassStateChanged(REPLAYING, true);
        Effect.onCleanup(() -> {
            body.getChildren().remove(overlay);
            pseudoClassStateChanged(REPLAYING, false);
        });
    }

    /** Returns the field that last had the focus. */
    @Nullable EditField lastField() {
        return lastField;
    }

    void noteFocus(EditField field) {
        lastField = field;
    }

    void focusUnlessEditing() {
        if (!editor.isEditing()) {
            requestFocus();
        }
    }

    void showPointed(Range range, Address head) {
        pointed.set(Optional.of(range));
        reveal(head);
    }

    /** Moves the selection as a key says, and tells whether it is a key that does. */
    boolean navigate(KeyEvent key) {
        Address target = Navigation.target(key, editor.selected(), editor.sheet(), rows.fitting());
        if (target != null) {
            editor.select(target);
            reveal(editor.selected());
        }
        return target != null;
    }

    private void arrange() {
        setId("grid");
        setFocusTraversable(true);
        var cells = new Pane();
        // The effect owns the views' bindings, and makes new views only when another number of them fits.
        Effect.of(() -> cells.getChildren().setAll(CellView.screenful(editor, rows, columns)));
        body.getChildren()
                .addAll(
                        cells,
                        frame("selection", () -> Optional.of(new Range(editor.selected(), editor.selected()))),
                        frame("pointed", pointed),
                        cellField);
        Fx.bindBoolean(cellField.visibleProperty(), editor::isEditing);
        Fx.bindDouble(
                cellField.layoutXProperty(),
                () -> columns.offsetOf(editor.selected().column()) - 1);
        Fx.bindDouble(
                cellField.layoutYProperty(),
                () -> rows.offsetOf(editor.selected().row()) - 1);
        Fx.bindDouble(
                cellField.prefWidthProperty(),
                () -> COLUMN_WIDTH * Math.min(4, 1 + editor.draft().get().length() / 10) + 1);
        cellField.setPrefHeight(ROW_HEIGHT + 1);
        addRow(
                0,
                new Region(),
                Headers.ofColumns(columns, () -> editor.selected().column()));
        addRow(1, Headers.ofRows(rows, () -> editor.selected().row()), body, rows.bar());
        add(columns.bar(), 1, 2);
        setHgrow(body, Priority.ALWAYS);
        setVgrow(body, Priority.ALWAYS);
    }

    private Node frame(String styleClass, Supplier<Optional<Range>> range) {
        var frame = new Region();
        frame.getStyleClass().add(styleClass);
        frame.setManaged(false);
        frame.setMouseTransparent(true);
        Effect.of(() -> {
            frame.setVisible(range.get().isPresent());
            range.get().ifPresent(cells -> {
                double x = columns.offsetOf(cells.first().column()) - 1;
                double y = rows.offsetOf(cells.first().row()) - 1;
                frame.resizeRelocate(
                        x,
                        y,
                        columns.offsetOf(cells.last().column() + 1) - x,
                        rows.offsetOf(cells.last().row() + 1) - y);
            });
        });
        return frame;
    }

    private void listen() {
        Signal.computed(editor::selected).watch((old, selected) -> reveal(selected));
        Signal.computed(editor::isEditing).watch((old, editing) -> pointed.set(Optional.empty()));
        setOnKeyPressed(this::onKeyPressed);
        setOnKeyTyped(this::onKeyTyped);
        body.setOnMousePressed(this::onMousePressed);
        body.setOnMouseDragged(event -> point(event, true));
        setOnScroll(event -> {
            // A notch of the wheel is three rows, or one column.
            rows.scrollBy(-2 * event.getDeltaY());
            columns.scrollBy(-3 * event.getDeltaX());
        });
    }

    private void onKeyPressed(KeyEvent key) {
        if (!isFocused()) {
            return;
        }
        if (key.getCode() == KeyCode.F2) {
            edit(null);
        } else if (key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE) {
            editor.clear();
        } else if (!navigate(key)) {
            return;
        }
        key.consume();
    }

    private void onKeyTyped(KeyEvent key) {
        String typed = key.getCharacter();
        // Ctrl with Alt is AltGr, which types characters.
        boolean shortcut = key.isMetaDown() || (key.isControlDown() && !key.isAltDown());
        if (key.getTarget() == this && !shortcut && !typed.isEmpty() && !Character.isISOControl(typed.charAt(0))) {
            edit(typed);
        }
    }

    private void onMousePressed(MouseEvent event) {
        if (!point(event, event.isShiftDown()) && editor.select(addressAt(event.getX(), event.getY()))) {
            requestFocus();
            if (event.getClickCount() == 2) {
                edit(null);
            }
        }
    }

    private boolean point(MouseEvent event, boolean extend) {
        return lastField != null && lastField.pointAt(addressAt(event.getX(), event.getY()), extend);
    }

    private void edit(@Nullable String typed) {
        reveal(editor.selected());
        cellField.begin(typed);
    }

    private void reveal(Address address) {
        Signals.batch(() -> {
            rows.reveal(address.row());
            columns.reveal(address.column());
        });
    }

    private Address addressAt(double x, double y) {
        return new Address(rows.lineAt(y), columns.lineAt(x));
    }
}
