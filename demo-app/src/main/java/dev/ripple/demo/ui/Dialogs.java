package dev.ripple.demo.ui;

import atlantafx.base.theme.Styles;
import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.FileException;
import dev.ripple.demo.sheet.files.FileException.Remedy;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.demo.ui.state.Questions;
import dev.ripple.demo.ui.state.RowLayout;
import dev.ripple.demo.ui.state.SortActions;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Signal;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Alert;
import javafx.scene.control.Alert.AlertType;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.util.converter.IntegerStringConverter;
import org.jspecify.annotations.Nullable;

/** The questions that a window asks. */
final class Dialogs implements Questions {
    private static final Value EXAMPLE = Value.of(1234.5);

    private final Stage owner;

    Dialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> fileToOpen(@Nullable Path current) {
        return Optional.ofNullable(chooser("Open", current).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> fileToSave(@Nullable Path current, String suggestedName) {
        FileChooser chooser = chooser("Save as xlsx, csv or tsv", current);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public boolean mayReplace(Path file) {
        return ask(
                        AlertType.WARNING,
                        "Replace " + file.getFileName() + "?",
                        "A file of that name is already there.",
                        Map.of(new ButtonType("Replace", ButtonData.NO), true))
                .orElse(false);
    }

    @Override
    public Answer aboutChanges(String name) {
        return keepOrLose(
                "Save the changes to " + name + "?", "They are lost if you do not.", "Save changes", "Discard");
    }

    @Override
    public Answer aboutLosses(Path file, List<String> losses) {
        return keepOrLose(
                file.getFileName() + " cannot hold all of this workbook",
                String.join("\n", losses),
                "Save as xlsx…",
                "Save anyway");
    }

    @Override
    public Answer aboutConflict(Path file) {
        return keepOrLose(
                file.getFileName() + " has been changed by another program",
                "If you overwrite it, those changes are lost.",
                "Save as…",
                "Overwrite");
    }

    @Override
    public Answer aboutRecovery(@Nullable Path file, Instant time) {
        return keepOrLose(
                "Recover the unsaved changes to " + (file == null ? "an untitled workbook" : file.getFileName()) + "?",
                "Ripple was stopped before they were saved. They are from "
                        + DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                                .format(time.atZone(ZoneId.systemDefault()))
                        + (file == null ? "" : ", and belong to " + file) + ". Cancel keeps them for later.",
                "Recover",
                "Discard");
    }

    private Answer keepOrLose(String headline, String text, String keep, String lose) {
        var answers = new LinkedHashMap<ButtonType, Answer>();
        answers.put(new ButtonType(keep, ButtonData.YES), Answer.KEEP);
        answers.put(new ButtonType(lose, ButtonData.NO), Answer.LOSE);
        return ask(AlertType.CONFIRMATION, headline, text, answers).orElse(Answer.CANCEL);
    }

    @Override
    public Optional<CsvOptions> report(String headline, Throwable failure) {
        var choices = new LinkedHashMap<ButtonType, CsvOptions>();
        if (!(failure instanceof FileException problem)) {
            return ask(
                    AlertType.ERROR,
                    headline,
                    failure instanceof OutOfMemoryError
                            ? "It does not fit in memory. Give Java more, as in: java -Xmx4g -jar ripple-demo.jar"
                            : failure.toString(),
                    choices);
        }
        for (Remedy remedy : problem.remedies()) {
            choices.put(new ButtonType(remedy.label()), remedy.options());
        }
        return ask(AlertType.WARNING, headline, String.valueOf(problem.getMessage()), choices);
    }

    /** Asks for a format's code, and shows what it makes of a value while it is typed. */
    Optional<NumberFormat> askForFormat(NumberFormat current, Value value, boolean from1904) {
        var code = new TextField(current.code());
        code.setId("format-code");
        code.setPrefColumnCount(28);
        var preview = new Label();
        preview.setId("format-preview");
        var dialog = new Dialog<ButtonType>();
        dialog.getDialogPane().setContent(new VBox(10, code, preview));
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        Signal<NumberFormat> format = Fx.signal(code.textProperty()).map(NumberFormat::of);
        Value shown = value.equals(Value.BLANK) ? EXAMPLE : value;
        Fx.bind(
                preview.textProperty(),
                () -> format.get()
                        .problem()
                        .orElseGet(() ->
                                "Shows as:  " + RowLayout.oneLine(format.get().format(shown, from1904))));
        Fx.bindStyleClass(preview, Styles.DANGER, () -> format.get().problem().isPresent());
        Fx.bindBoolean(
                dialog.getDialogPane().lookupButton(ButtonType.OK).disableProperty(),
                () -> format.get().problem().isPresent());
        dialog.setOnShown(event -> Fx.later(code::requestFocus));
        return show(dialog, "Number format, such as #,##0.00 or d mmm yyyy")
                .filter(ButtonType.OK::equals)
                .map(ok -> format.get());
    }

    /** Asks which column to sort by, and which way. */
    Optional<SortActions.Order> askForOrder(SortActions sorting, SortActions.Order suggested) {
        Range cells = suggested.cells();
        var headed = new CheckBox("The first row holds headings");
        headed.setSelected(suggested.headed());
        var descending = new CheckBox("From the largest to the smallest");
        var column = new ChoiceBox<Integer>();
        column.setId("sort-column");
        column.setMaxWidth(Double.MAX_VALUE);
        IntStream.rangeClosed(cells.first().column(), cells.last().column()).forEach(column.getItems()::add);
        column.setValue(suggested.column());
        Fx.bind(column.converterProperty(), () -> {
            boolean named = Fx.booleanSignal(headed.selectedProperty()).getAsBoolean();
            return new IntegerStringConverter() {
                @Override
                public String toString(@Nullable Integer index) {
                    return index == null ? "" : sorting.nameOf(index, cells, named);
                }
            };
        });
        var dialog = new Dialog<ButtonType>();
        dialog.getDialogPane().setContent(new VBox(12, column, descending, headed));
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        return show(dialog, "Sort " + cells + " by")
                .filter(ButtonType.OK::equals)
                .map(ok ->
                        new SortActions.Order(cells, headed.isSelected(), column.getValue(), descending.isSelected()));
    }

    private <T> Optional<T> ask(AlertType type, String headline, String text, Map<ButtonType, T> answers) {
        var alert = new Alert(type, text, answers.isEmpty() ? ButtonType.CLOSE : ButtonType.CANCEL);
        alert.getButtonTypes().addAll(answers.keySet());
        return show(alert, headline).map(answers::get);
    }

    private Optional<ButtonType> show(Dialog<ButtonType> dialog, String headline) {
        dialog.initOwner(owner);
        dialog.setTitle("Ripple");
        dialog.setHeaderText(headline);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return dialog.showAndWait();
    }

    private static FileChooser chooser(String title, @Nullable Path current) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        "Spreadsheets", "*.xlsx", "*.xlsm", "*.xltx", "*.xltm", "*.csv", "*.tsv", "*.txt"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        Path folder = current == null ? null : current.toAbsolutePath().getParent();
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
