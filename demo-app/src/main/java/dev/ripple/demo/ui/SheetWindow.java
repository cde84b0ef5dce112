package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.shell.Theme;
import dev.ripple.demo.ui.grid.Fonts;
import dev.ripple.demo.ui.state.FileActions;
import dev.ripple.demo.ui.state.OpenDocument;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The window: menus over the open document's sheet and the visualiser, and a status bar under them. */
final class SheetWindow {
    private final Stage stage;
    private final Fonts measure = new Fonts();
    private final OpenDocument openDocument = new OpenDocument(measure, new SystemClipboard());
    private final Dialogs dialogs;
    private final Path recoveryStore;
    private final BorderPane root = new BorderPane();

    SheetWindow(Stage stage, Path recoveryStore) {
        this.stage = stage;
        dialogs = new Dialogs(stage);
        this.recoveryStore = recoveryStore;
    }

    OpenDocument openDocument() {
        return openDocument;
    }

    /** Shows a file once it has loaded, or the sample for null. */
    void show(@Nullable Path file, CsvOptions options) {
        if (file == null) {
            Sample.showIn(openDocument);
        }
        var scene = new Scene(root);
        scene.getStylesheets()
                .add(Objects.requireNonNull(SheetWindow.class.getResource("sheet.css"))
                        .toExternalForm());
        stage.setScene(scene);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        root.setPrefSize(Math.min(1280, screen.getWidth()), Math.min(800, screen.getHeight()));
        stage.setMinWidth(760);
        stage.setMinHeight(480);
        Scope bindings = Scope.of(() -> {
            var files = new FileActions(openDocument, dialogs, recoveryStore);
            build(files);
            // Either may ask a question, which needs the window.
            Fx.later(file == null ? files::offerRecovery : () -> files.open(file, options));
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> bindings.close());
        stage.show();
    }

    private void build(FileActions files) {
        Runnable close = () -> files.close(stage::hide);
        stage.setOnCloseRequest(request -> {
            request.consume();
            close.run();
        });
        Fx.bind(
                stage.titleProperty(),
                () -> openDocument.name() + (openDocument.isModified() ? " *" : "") + " - Ripple");
        var theme = new Theme();
        var workbench = new Workbench();
        var view = Var.of(Optional.<SheetView>empty());
        var commands = new Menus(
                openDocument,
                files,
                dialogs,
                () -> view.get().orElseThrow(),
                () -> !files.isLoading() && workbench.showsSheet());
        root.setTop(new TopBar(commands, openDocument, close, workbench.controls(theme)));
        root.setCenter(workbench);
        Signal<WorkbookSession> session = Signal.computed(openDocument::session);
        // The effect owns the views' bindings, and closes them when another workbook is opened.
        Effect.of(() -> {
            WorkbookSession shown = session.get();
            Signals.runUntracked(() -> {
                var next = new SheetView(shown, measure, commands);
                // Edits made while another file loads would be lost.
                Fx.bindBoolean(next.disableProperty(), files::isLoading);
                Signal.computed(files::isLoading).watch((was, loading) -> Fx.later(next.grid()::focusUnlessEditing));
                view.set(Optional.of(next));
                workbench.showSheet(next, shown);
                root.setBottom(new StatusBar(shown, next.grid(), files, workbench::showsSheet));
            });
        });
    }
}
