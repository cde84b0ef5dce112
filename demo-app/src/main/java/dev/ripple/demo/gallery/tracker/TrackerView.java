package dev.ripple.demo.gallery.tracker;

import dev.ripple.demo.gallery.tracker.Issue.Status;
import dev.ripple.fx.Fx;
import dev.ripple.fx.charts.Charts;
import dev.ripple.fx.forms.FormControls;
import dev.ripple.fx.input.Commands;
import dev.ripple.fx.input.Keys;
import dev.ripple.fx.lists.Cells;
import dev.ripple.fx.lists.Selection;
import dev.ripple.fx.lists.Tables;
import dev.ripple.fx.lists.Trees;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.fxml.FXML;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.control.cell.TextFieldTableCell;

/** The controller of {@code tracker.fxml}. */
@SuppressWarnings({"NullAway.Init", "MultiVariableDeclaration"}) // FXML sets the fields.
public final class TrackerView {
    private final Tracker model;
    private final ReadOnlyObjectProperty<Map<String, String>> texts;

    @FXML
    private Node root, details;
    @FXML
    private Button add, delete, undo, redo, save, cancel, apply, revert, keepMine;
    @FXML
    private TextField search, title;

    @FXML
    private ChoiceBox<Language> language;

    @FXML
    private TreeView<String> projects;

    @FXML
    private TableView<Issue> table;

    @FXML
    private TableColumn<Issue, Integer> idColumn, votesColumn;
    @FXML
    private TableColumn<Issue, String> titleColumn, statusColumn;

    @FXML
    private ComboBox<Status> status;

    @FXML
    private Spinner<Integer> hours;

    @FXML
    private Label titleError, statusError, hoursError, count, saveStatus;

    @FXML
    private ProgressBar progress;

    @FXML
    private BarChart<Number, String> chart;

    private TrackerView(Tracker model) {
        this.model = model;
        texts = Fx.observable(model.texts);
    }

    /** Returns a tracker of made-up issues, whose feed runs until the running scope closes. */
    public static Node load() {
        return load(new Tracker(new SampleServer()));
    }

    static Node load(Tracker model) {
        var loader = new FXMLLoader(TrackerView.class.getResource("tracker.fxml"));
        loader.setController(new TrackerView(model));
        try {
            return loader.load();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** Returns the texts in the chosen language, which the FXML binds as {@code ${controller.texts.save}}. */
    public ReadOnlyObjectProperty<Map<String, String>> textsProperty() {
        return texts;
    }

    /** Returns the value of {@link #textsProperty}. */
    public Map<String, String> getTexts() {
        return texts.get();
    }

    @FXML
    void initialize() {
        Fx.whileOpen(root, () -> {
            bindCommands();
            bindIssues();
            bindForm();
        });
    }

    private void bindCommands() {
        Map.of(
                        add,
                        model.add,
                        delete,
                        model.delete,
                        undo,
                        model.undo,
                        redo,
                        model.redo,
                        save,
                        model.save,
                        cancel,
                        model.cancel)
                .forEach(Commands::bind);
        Keys.shortcut(root, "Shortcut+Z", model.undo);
        Keys.shortcut(root, "Shortcut+Y", model.redo);
        Keys.shortcut(root, "Shortcut+S", model.save);
        Fx.bind(saveStatus.textProperty(), model::saveStatus);
        Fx.bindDouble(progress.progressProperty(), model.save.progress());
        Fx.bind(progress.visibleProperty(), model.save.running());
        language.getItems().setAll(Language.values());
        Fx.bindBidirectional(language.valueProperty(), model.language);
    }

    private void bindIssues() {
        Trees.bindItems(projects, model.projects.roots(), path -> path, model.projects::children);
        Trees.bindExpanded(
                projects, Var.of(Set.copyOf(model.projects.roots().get())).named("open projects"));
        projects.setCellFactory(Cells.treeText(
                path -> model.text("project", path.replaceFirst(".*/", ""), model.unfinished.applyAsLong(path))));
        Selection.bindOne(projects, path -> path, model.project);
        Fx.bindBidirectional(search.textProperty(), model.search);

        Tables.bindColumn(idColumn, Issue::id);
        Tables.bindEditableColumn(titleColumn, Issue::title);
        titleColumn.setCellFactory(TextFieldTableCell.forTableColumn());
        Tables.bindColumn(statusColumn, issue -> model.text(issue.status().name()));
        Tables.bindColumn(votesColumn, issue -> issue.votes().get());
        Tables.bindItems(table, model.shown);
        Selection.bindOne(table, Issue::id, model.selectedId);
        Selection.scrollToSelected(table);
        Fx.bind(
                count.textProperty(),
                () -> model.text(
                        "count", model.shown.get().size(), model.issues.get().size()));
        Charts.bind(
                chart,
                ListVar.of(List.of(Status.values())),
                each -> model.shownByStatus.get().getOrDefault(each, List.of()).size(),
                each -> model.text(each.name()));
    }

    private void bindForm() {
        status.getItems().setAll(Status.values());
        Cells.bindText(status, each -> model.text(each.name()));
        FormControls.bind(title, model.title, titleError);
        FormControls.bind(status, model.status, statusError);
        FormControls.bind(hours, model.hours, hoursError);
        Map.of(apply, model.apply, revert, model.revert, keepMine, model.keepMine)
                .forEach(Commands::bind);
        Fx.bind(keepMine.visibleProperty(), model.form.conflict());
        Fx.bind(details.disableProperty(), () -> model.form.record().get() == null);
    }
}
