package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.FileException;
import dev.ripple.demo.sheet.files.FileException.Remedy;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.Alert.AlertType;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The questions that a window asks about files. */
final class Dialogs {
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    private final Stage owner;

    Dialogs(Stage owner) {
        this.owner = owner;
    }

    Optional<Path> chooseToOpen(@Nullable Path current) {
        return Optional.ofNullable(chooser("Open", current).showOpenDialog(owner))
                .map(File::toPath);
    }

    Optional<Path> chooseToSave(@Nullable Path current, String name) {
        FileChooser chooser = chooser("Save as", current);
        chooser.setInitialFileName(current == null ? name + ".csv" : name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    Answer askToSave(String name) {
        var answers = new LinkedHashMap<ButtonType, Answer>();
        answers.put(new ButtonType("Save changes", ButtonData.YES), Answer.SAVE);
        answers.put(new ButtonType("Discard", ButtonData.NO), Answer.DISCARD);
        return ask(AlertType.CONFIRMATION, "Save the changes to " + name + "?", "They are lost if you do not.", answers)
                .orElse(Answer.CANCEL);
    }

    /** Shows a failure, and returns the way to read the file that the user picks, if there is a choice. */
    Optional<CsvOptions> report(String headline, Throwable failure) {
        var choices = new LinkedHashMap<ButtonType, CsvOptions>();
        if (!(failure instanceof FileException problem)) {
            return ask(AlertType.ERROR, headline, failure.toString(), choices);
        }
        for (Remedy remedy : problem.remedies()) {
            choices.put(new ButtonType(remedy.label()), remedy.options());
        }
        return ask(AlertType.WARNING, headline, String.valueOf(problem.getMessage()), choices);
    }

    private <T> Optional<T> ask(AlertType type, String headline, String text, Map<ButtonType, T> answers) {
        var alert = new Alert(type, text, answers.isEmpty() ? ButtonType.CLOSE : ButtonType.CANCEL);
        alert.getButtonTypes().addAll(answers.keySet());
        alert.initOwner(owner);
        alert.setTitle("Ripple");
        alert.setHeaderText(headline);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return alert.showAndWait().map(answers::get);
    }

    private static FileChooser chooser(String title, @Nullable Path current) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("CSV and TSV", "*.csv", "*.tsv", "*.txt"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        Path folder = current == null ? null : current.toAbsolutePath().getParent();
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
