package dev.ripple.demo.ui;

import dev.ripple.demo.ui.grid.EditField;
import dev.ripple.demo.ui.grid.Fonts;
import dev.ripple.demo.ui.grid.GridView;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.Messages;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Keys;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One open workbook: the formula bar, the grid, the chart and the tabs. */
final class SheetView extends BorderPane {
    private final WorkbookSession session;
    private final GridView grid;
    private final TextField nameBox = new TextField();
    private final TabBar tabs;

    SheetView(WorkbookSession session, Fonts measure, Menus commands) {
        this.session = session;
        grid = new GridView(session, measure);
        tabs = new TabBar(session, grid);
        offer(grid, commands.forCells());
        offer(tabs, commands.forSheets());
        var formula = new EditField(session, Editor.Field.BAR, grid);
        // As in Excel, a spilled cell shows its formula in grey, and what is typed there starts from nothing.
        Fx.bind(
                formula.promptTextProperty(),
                () -> session.editor().isEditing() ? "" : session.status().spillingFormula());
        HBox.setHgrow(formula, Priority.ALWAYS);
        var symbol = new Label("fx");
        symbol.setMinWidth(USE_PREF_SIZE);
        var bar = new HBox(nameBox(), symbol, formula);
        bar.getStyleClass().add("formula-bar");
        var chart = new VBox();
        Fx.bindChild(chart, () -> session.chart().title().isPresent(), () -> new ChartPane(session.chart()));
        Node cellField = grid.lookup("#cell-editor");
        var completion = new CompletionView(
                session.completion(), () -> session.editor().typesIn(Editor.Field.CELL) ? cellField : formula);
        var top = new VBox(bar);
        Fx.bindChild(top, session.finder().open::getAsBoolean, () -> new FindBar(session.finder(), grid));
        setTop(top);
        setCenter(new StackPane(grid, notice(), completion));
        setBottom(new VBox(tabs, chart));
    }

    GridView grid() {
        return grid;
    }

    void askForAddress() {
        nameBox.requestFocus();
    }

    /** Opens the bar for finding, and gives the keys to its field for the replacement if there is already a text to replace. */
    void askForText(boolean replacing) {
        if (session.editor().commit()) {
            session.finder().open.set(true);
            // The field needs its skin now, as the first key may come before the next frame.
            getTop().applyCss();
            var field = (TextField)
                    lookup(replacing && !session.finder().sought.get().isEmpty() ? "#replacement" : "#find");
            field.requestFocus();
            field.selectAll();
        }
    }

    void renameSheet() {
        tabs.renameShown();
    }

    private static void offer(Node node, List<MenuItem> items) {
        var menu = new ContextMenu(items.toArray(MenuItem[]::new));
        node.setOnContextMenuRequested(
                request -> menu.show(node.getScene().getWindow(), request.getScreenX(), request.getScreenY()));
    }

    private Node nameBox() {
        nameBox.setId("address");
        nameBox.setAccessibleText("Name box");
        nameBox.setTooltip(new Tooltip("Go to an address or a name, or name the selection"));
        nameBox.setFocusTraversable(false);
        Signal<Boolean> typing = Fx.signal(nameBox.sceneProperty().flatMap(Scene::focusOwnerProperty))
                .map(nameBox::equals);
        Effect.of(() -> {
            if (!typing.get()) {
                nameBox.setText(session.nameBox().text());
            }
        });
        // The first click selects the text, so that typing replaces it.
        nameBox.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!typing.get()) {
                nameBox.requestFocus();
                event.consume();
            }
        });
        nameBox.setOnAction(event -> {
            if (session.nameBox().enter(nameBox.getText())) {
                grid.focusUnlessEditing();
            }
        });
        Keys.shortcut(nameBox, "Esc", () -> {
            session.editor().cancel();
            grid.requestFocus();
        });
        return nameBox;
    }

    private Node notice() {
        var notice = new Label();
        notice.setId("notice");
        notice.setWrapText(true);
        notice.setMouseTransparent(true);
        Fx.bind(
                notice.textProperty(),
                () -> session.messages().notice().map(Messages.Notice::text).orElse(""));
        Fx.bindBoolean(
                notice.visibleProperty(), () -> session.messages().notice().isPresent());
        Fx.bindPseudoClass(
                notice,
                "refusal",
                () -> session.messages()
                        .notice()
                        .filter(Messages.Notice::refusal)
                        .isPresent());
        var layer = new StackPane(notice);
        layer.getStyleClass().add("notice-layer");
        layer.setMouseTransparent(true);
        layer.setMinSize(0, 0);
        // It keeps to the half of the grid that the active cell is not in.
        Axis rows = session.viewState().rows();
        Fx.bind(
                layer.alignmentProperty(),
                () -> rows.edgeOf(session.viewState().active().row()) > rows.room() / 2
                        ? Pos.TOP_CENTER
                        : Pos.BOTTOM_CENTER);
        return layer;
    }
}
