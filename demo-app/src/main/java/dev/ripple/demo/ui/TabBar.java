package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.shell.Icons;
import dev.ripple.demo.ui.grid.GridView;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Drag;
import dev.ripple.fx.input.Focus;
import dev.ripple.fx.input.Mouse;
import dev.ripple.fx.lists.Children;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.geometry.Bounds;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;

/** The sheets' tabs. A click shows a sheet, a double click renames it, and a drag moves it. */
final class TabBar extends HBox {
    private final WorkbookSession session;
    private final GridView grid;
    private final HBox strip = new HBox();
    private final ScrollPane scroller = new ScrollPane(strip);
    private final Var<Optional<Sheet>> renaming = Var.of(Optional.empty());

    TabBar(WorkbookSession session, GridView grid) {
        this.session = session;
        this.grid = grid;
        setId("tabs");
        Children.bind(strip, ListSignal.computed(session.viewState()::sheets), this::tab);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setFitToHeight(true);
        scroller.setMinWidth(0);
        strip.setOnScroll(event -> scroller.setHvalue(
                scroller.getHvalue() - (event.getDeltaY() + event.getDeltaX()) / Math.max(1, overflow())));
        // A scroll pane would take the focus.
        strip.setOnMousePressed(MouseEvent::consume);
        setHgrow(scroller, Priority.ALWAYS);
        Button add = Icons.button("add-sheet", "Add a sheet", () -> {
            session.tabs().add();
            grid.focusUnlessEditing();
        });
        getChildren().addAll(add, Icons.button("all-sheets", "All sheets", this::listSheets), scroller);
        getChildren().forEach(child -> child.setFocusTraversable(false));
    }

    void renameShown() {
        if (session.editor().commit()) {
            renaming.set(Optional.of(session.viewState().sheet()));
            // The field needs its skin now, as the first key may come before the next frame.
            strip.applyCss();
            strip.lookup("#sheet-name").requestFocus();
        }
    }

    private void listSheets() {
        var menu = new ContextMenu();
        for (Sheet sheet : session.viewState().sheets()) {
            var item = new MenuItem(sheet.name());
            item.setMnemonicParsing(false);
            item.setOnAction(event -> show(sheet));
            menu.getItems().add(item);
        }
        menu.show(this, Side.TOP, 0, 0);
    }

    private void show(Sheet sheet) {
        session.editor().show(sheet);
        grid.focusUnlessEditing();
    }

    private Node tab(Sheet sheet) {
        var name = new Label();
        name.setMinWidth(USE_PREF_SIZE);
        Fx.bind(name.textProperty(), sheet::name);
        var tab = new StackPane(name);
        tab.getStyleClass().add("sheet-tab");
        BooleanSignal shown =
                BooleanSignal.computed(() -> session.viewState().sheet().equals(sheet));
        Fx.bindPseudoClass(tab, "selected", shown::getAsBoolean);
        Fx.bindChild(tab, () -> renaming.get().equals(Optional.of(sheet)), () -> nameField(sheet));
        Effect.of(() -> {
            if (shown.getAsBoolean()) {
                reveal(
                        Fx.signal(tab.boundsInParentProperty()).get(),
                        Fx.doubleSignal(strip.widthProperty()).getAsDouble());
            }
        });
        tab.setOnMousePressed(event -> {
            show(sheet);
            if (event.getClickCount() == 2 && !session.editor().isEditing()) {
                renameShown();
            }
        });
        Signal<Drag> drag = Mouse.drag(tab);
        BooleanSupplier movable =
                () -> renaming.get().isEmpty() && !session.editor().isEditing();
        Fx.bindDouble(
                tab.translateXProperty(),
                () -> drag.get().isActive() && movable.getAsBoolean()
                        ? drag.get().offset().getX()
                        : 0);
        Fx.bindDouble(tab.viewOrderProperty(), () -> drag.get().isActive() ? -1 : 0);
        tab.setOnMouseReleased(event -> {
            if (drag.get().phase() == Drag.Phase.DROPPED && movable.getAsBoolean() && shown.getAsBoolean()) {
                drop(tab, drag.get().position().getX());
            }
        });
        return tab;
    }

    private void drop(Node tab, double x) {
        long started = strip.getChildren().stream()
                .filter(each -> each.getLayoutX() <= x)
                .count();
        int by = (int) Math.max(0, started - 1) - strip.getChildren().indexOf(tab);
        if (by != 0) {
            session.tabs().move(by);
        }
    }

    private double overflow() {
        return strip.getWidth() - scroller.getViewportBounds().getWidth();
    }

    private void reveal(Bounds tab, double stripWidth) {
        double overflow = overflow();
        if (overflow > 0) {
            double least = (tab.getMaxX() - (stripWidth - overflow)) / overflow;
            scroller.setHvalue(Math.min(tab.getMinX() / overflow, Math.max(least, scroller.getHvalue())));
        }
    }

    /** A name that is refused stays in the field after Enter. */
    private Node nameField(Sheet sheet) {
        var field = new TextField();
        var formatter = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, sheet.name());
        field.setTextFormatter(formatter);
        field.setId("sheet-name");
        field.setPrefColumnCount(10);
        formatter
                .valueProperty()
                .addListener((value, old, name) -> session.tabs().rename(sheet, name));
        field.setOnAction(event -> {
            if (session.tabs().rename(sheet, field.getText())) {
                grid.requestFocus();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                field.setText(sheet.name());
                grid.requestFocus();
            }
        });
        Focus.owner(getScene()).watch((old, owner) -> {
            if (field.equals(old)) {
                Fx.later(() -> renaming.set(Optional.empty()));
            }
        });
        return field;
    }
}
