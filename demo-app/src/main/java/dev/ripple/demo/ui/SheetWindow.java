package dev.ripple.demo.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The window: a toolbar over the open document's sheet and the visualiser. */
final class SheetWindow {
    private final Stage stage;
    private final Session session = new Session();
    private final FileActions files;
    private final BorderPane root = new BorderPane();
    private @Nullable Editor editor;

    SheetWindow(Stage stage) {
        this.stage = stage;
        files = new FileActions(session, new Dialogs(stage), () -> editor == null || editor.commit());
    }

    /** Shows a file once it has loaded, or the sample for null. */
    void show(@Nullable Path file, CsvOptions options) {
        if (file == null) {
            session.replace(Sample.create());
        }
        var scene = new Scene(root);
        scene.getStylesheets()
                .add(Objects.requireNonNull(SheetWindow.class.getResource("sheet.css"))
                        .toExternalForm());
        stage.setScene(scene);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        root.setPrefSize(Math.min(1280, screen.getWidth()), Math.min(800, screen.getHeight()));
        stage.setMinWidth(560);
        stage.setMinHeight(320);
        stage.setOnCloseRequest(request -> {
            request.consume();
            files.afterSecuringWork(stage::hide);
        });
        Scope bindings = Scope.of(this::build);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> bindings.close());
        stage.show();
        if (file != null) {
            files.load(file, options);
        }
    }

    private void build() {
        Fx.bind(stage.titleProperty(), () -> session.name() + (session.isModified() ? " *" : "") + " - Ripple");
        var workbench = new Workbench();
        root.setTop(toolbar(workbench));
        root.setCenter(workbench);
        Signal<Workbook> workbook = Signal.computed(() -> session.document().workbook());
        // The effect owns the view's bindings, and closes them when another workbook is opened.
        Effect.of(() -> {
            Workbook shown = workbook.get();
            Signals.runUntracked(() -> showSheet(shown, workbench));
        });
    }

    private void showSheet(Workbook workbook, Workbench workbench) {
        var shown = new Editor(
                session.document().firstSheet(),
                workbook.activity(),
                String.join(" ", session.document().notes()));
        var grid = new Grid(shown);
        var view = new BorderPane(grid, formulaBar(shown, grid), null, new StatusBar(shown, grid), null);
        // Edits made while another file loads would be lost.
        Fx.bind(view.disableProperty(), session::isLoading);
        Effect.of(() -> {
            if (!session.isLoading() && !shown.isEditing()) {
                Fx.later(grid::focusUnlessEditing);
            }
        });
        editor = shown;
        workbench.showSheet(view, shown, grid);
    }

    private static Node formulaBar(Editor editor, Grid grid) {
        var address = new TextField();
        address.setId("address");
        address.setFocusTraversable(false);
        Effect.of(() -> {
            if (!Fx.signal(address.focusedProperty()).get()) {
                address.setText(editor.selected().toString());
            }
        });
        address.setOnAction(event -> {
            Address.parse(address.getText().strip()).ifPresent(editor::select);
            grid.requestFocus();
        });
        var formula = new EditField(editor, grid, "formula");
        HBox.setHgrow(formula, Priority.ALWAYS);
        var bar = new HBox(address, new Label("fx"), formula);
        bar.getStyleClass().add("formula-bar");
        return bar;
    }

    private Node toolbar(Workbench workbench) {
        var progress = new Label();
        Fx.bind(progress.textProperty(), session::task);
        Fx.bind(progress.graphicProperty(), () -> session.task().isEmpty() ? null : new ProgressIndicator());
        var gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        var dark = new ToggleButton();
        dark.setFocusTraversable(false);
        dark.getStyleClass().setAll("button", Styles.FLAT);
        Fx.bind(dark.textProperty(), () -> Fx.signal(dark.selectedProperty()).get() ? "Light" : "Dark");
        Effect.of(() -> Application.setUserAgentStylesheet(
                (Fx.signal(dark.selectedProperty()).get() ? new PrimerDark() : new PrimerLight())
                        .getUserAgentStylesheet()));
        var bar = new HBox(
                command("New", "Shortcut+N", files::startNew),
                command("Open…", "Shortcut+O", files::open),
                command("Save", "Shortcut+S", files::save),
                command("Save as…", "Shortcut+Shift+S", files::saveAs),
                gap,
                progress,
                workbench.controls(),
                dark);
        bar.getStyleClass().add("commands");
        return bar;
    }

    private Button command(String name, String keys, Runnable action) {
        var shortcut = KeyCombination.valueOf(keys);
        var button = new Button(name);
        button.getStyleClass().add(Styles.FLAT);
        button.setFocusTraversable(false);
        button.setTooltip(new Tooltip(shortcut.getDisplayText()));
        button.setOnAction(event -> action.run());
        Fx.bind(button.disableProperty(), session::isLoading);
        stage.getScene().getAccelerators().put(shortcut, button::fire);
        return button;
    }
}
