package dev.ripple.fx.recipes;

import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Commands;
import dev.ripple.fx.input.Keys;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.history.History;
import dev.ripple.signals.history.SavePoint;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

final class NotesView extends VBox {
    NotesView(Path file, String loaded) {
        var text = Var.of(loaded);
        var history = History.of().trackMerging(text, "Typing", Duration.ofSeconds(1));
        Command save = Command.prepared(Loader.daemonThreads(), () -> {
            String snapshot = text.get(); // on the JavaFX thread
            SavePoint point = history.savePoint();
            return run -> { // in the background
                Path draft = file.resolveSibling(file.getFileName() + ".new");
                Files.writeString(draft, snapshot);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                run.onSuccess(point::markSaved);
            };
        });
        save.enabledWhen(history.dirty());

        var area = new TextArea();
        var button = new Button("Save");
        var status = new Label();
        Fx.bindBidirectional(area.textProperty(), text);
        Commands.bind(button, save);
        Keys.shortcut(this, "Shortcut+S", save);
        Keys.shortcut(this, "Shortcut+Z", history::undo);
        Fx.bind(status.textProperty(), () -> {
            Optional<Throwable> error = save.error().get();
            if (error.isPresent()) {
                return "Not saved: " + error.get();
            }
            return history.dirty().get() ? "Unsaved changes" : "Saved";
        });
        getChildren().addAll(area, button, status);
    }
}
