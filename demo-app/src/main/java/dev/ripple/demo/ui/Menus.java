package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.shell.Icons;
import dev.ripple.demo.ui.state.CellSelection;
import dev.ripple.demo.ui.state.Direction;
import dev.ripple.demo.ui.state.EditActions;
import dev.ripple.demo.ui.state.FileActions;
import dev.ripple.demo.ui.state.Formats;
import dev.ripple.demo.ui.state.OpenDocument;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Commands;
import dev.ripple.signals.async.Command;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The items of the menus. Each call makes new ones, which work on whichever workbook is open when they are chosen. */
final class Menus {
    /** By name, so that all the items and buttons for one action share its command. */
    private final Map<String, Command> commands = new HashMap<>();

    private final OpenDocument openDocument;
    private final FileActions files;
    private final Dialogs dialogs;
    private final Supplier<SheetView> view;
    private final BooleanSupplier sheetInUse;

    Menus(
            OpenDocument openDocument,
            FileActions files,
            Dialogs dialogs,
            Supplier<SheetView> view,
            BooleanSupplier sheetInUse) {
        this.openDocument = openDocument;
        this.files = files;
        this.dialogs = dialogs;
        this.view = view;
        this.sheetInUse = sheetInUse;
    }

    List<MenuItem> forFiles(Runnable close) {
        BooleanSupplier idle = () -> !files.isLoading();
        return List.of(
                item("New", "Shortcut+N", idle, files::startNew),
                item("Open…", "Shortcut+O", idle, files::open),
                item("Recover unsaved work…", "", idle, files::recover),
                new SeparatorMenuItem(),
                item("Save", "Shortcut+S", idle, files::save),
                item("Save as…", "Shortcut+Shift+S", idle, files::saveAs),
                new SeparatorMenuItem(),
                item("Close", "Shortcut+W", () -> true, close));
    }

    List<MenuItem> forEditing() {
        return sections(
                List.of(undo(), redo()),
                forClipboard(),
                List.of(
                        onSheet(
                                "Fill down",
                                "Shortcut+D",
                                session -> session.edits().fill(Direction.DOWN)),
                        onSheet(
                                "Fill right",
                                "Shortcut+R",
                                session -> session.edits().fill(Direction.RIGHT))),
                List.of(
                        item("Find…", "Shortcut+F", sheetInUse, () -> view.get().askForText(false)),
                        onSheet("Find next", "F3", session -> session.finder().find(1)),
                        item(
                                "Replace…",
                                "Shortcut+H",
                                sheetInUse,
                                () -> view.get().askForText(true))),
                forSorting(),
                List.of(
                        onSheet(
                                "Select all",
                                "Shortcut+A",
                                session -> session.navigator().selectAll()),
                        item(
                                "Go to…",
                                "Shortcut+G",
                                sheetInUse,
                                () -> view.get().askForAddress()),
                        onSheet("Recalculate", "F9", session -> session.edits().recalculate())));
    }

    List<MenuItem> forInserting() {
        return sections(forLines(), List.of(chart()));
    }

    List<MenuItem> forFormatting() {
        return sections(
                List.of(
                        bold(),
                        emphasis("Italic", "Shortcut+I", CellFont.Emphasis.ITALIC),
                        emphasis("Underline", "Shortcut+U", CellFont.Emphasis.UNDERLINE)),
                forNumberFormats(),
                List.of(decimals(1), decimals(-1)),
                List.of(fit()));
    }

    MenuItem bold() {
        return emphasis("Bold", "Shortcut+B", CellFont.Emphasis.BOLD);
    }

    private MenuItem emphasis(String name, String keys, CellFont.Emphasis emphasis) {
        return onSheet(name, keys, session -> session.edits().toggle(emphasis));
    }

    private List<MenuItem> forSorting() {
        return List.of(
                onSheet("Sort ascending", "", session -> session.sorting().sort(false)),
                onSheet("Sort descending", "", session -> session.sorting().sort(true)),
                onSheet(
                        "Sort…",
                        "",
                        session -> session.sorting()
                                .sortAsAsked(suggested -> dialogs.askForOrder(session.sorting(), suggested))));
    }

    List<MenuItem> forSheets() {
        return List.of(
                onSheet("Add sheet", "Shift+F11", session -> session.tabs().add()),
                item("Rename", "", sheetInUse, () -> view.get().renameSheet()),
                onSheet("Move left", "", session -> session.tabs().move(-1)),
                onSheet("Move right", "", session -> session.tabs().move(1)),
                onSheet(
                        "Freeze or unfreeze panes",
                        "",
                        session -> session.edits().toggleFrozen()),
                new SeparatorMenuItem(),
                onSheet("Remove sheet", "", session -> session.tabs().remove()));
    }

    List<MenuItem> forCells() {
        return sections(
                forClipboard(),
                forLines(),
                forSorting(),
                List.of(menu("Number format", forNumberFormats()), fit(), chart()));
    }

    List<MenuItem> forNumberFormats() {
        return sections(
                Formats.USUAL.stream()
                        .map(usual -> onSheet(
                                usual.name(),
                                usual.keys(),
                                session -> session.edits().format(usual.format())))
                        .toList(),
                List.of(onSheet("Custom code…", "Shortcut+1", this::askForFormat)));
    }

    MenuItem undo() {
        return travel("Undo", "Shortcut+Z", Workbook::undoLabel, EditActions::undo);
    }

    MenuItem redo() {
        return travel("Redo", "Shortcut+Y", Workbook::redoLabel, EditActions::redo);
    }

    MenuItem decimals(int change) {
        return onSheet(
                change > 0 ? "More decimals" : "Fewer decimals",
                "",
                session -> session.edits().changeDecimals(change));
    }

    MenuItem chart() {
        return onSheet(
                "Chart the selection", "Alt+F1", session -> session.chart().showSelection());
    }

    private MenuItem fit() {
        return onSheet(
                "Fit column widths",
                "",
                session -> session.widths().fit(session.viewState().selection().range()));
    }

    private List<MenuItem> forClipboard() {
        return List.of(
                onSheet("Cut", "Shortcut+X", session -> session.transfer().cut()),
                onSheet("Copy", "Shortcut+C", session -> session.transfer().copy()),
                onSheet("Paste", "Shortcut+V", session -> session.transfer().paste()),
                onSheet(
                        "Paste values",
                        "Shortcut+Shift+V",
                        session -> session.transfer().pasteValues()),
                onSheet("Clear", "", session -> session.edits().clear()));
    }

    private List<MenuItem> forLines() {
        return List.of(
                onLines("Insert rows", Shift.Axis.ROWS, EditActions::insert),
                onLines("Insert columns", Shift.Axis.COLUMNS, EditActions::insert),
                onLines("Delete rows", Shift.Axis.ROWS, EditActions::delete),
                onLines("Delete columns", Shift.Axis.COLUMNS, EditActions::delete));
    }

    /** With whole columns selected, the rows would be all rows. */
    private MenuItem onLines(String name, Shift.Axis axis, BiConsumer<EditActions, Shift.Axis> edit) {
        BooleanSupplier some = () -> {
            CellSelection selection = openDocument.session().viewState().selection();
            return !(axis == Shift.Axis.ROWS ? selection.isWholeColumns() : selection.isWholeRows());
        };
        return item(
                name,
                "",
                () -> sheetInUse.getAsBoolean() && some.getAsBoolean(),
                () -> edit.accept(openDocument.session().edits(), axis));
    }

    private void askForFormat(WorkbookSession session) {
        if (session.editor().commit()) {
            ViewState viewState = session.viewState();
            dialogs.askForFormat(
                            viewState.sheet().data().format(viewState.active()),
                            session.status().activeValue(),
                            viewState.workbook().book().from1904())
                    .ifPresent(session.edits()::format);
        }
    }

    private MenuItem travel(
            String verb, String keys, Function<Workbook, Optional<String>> step, Consumer<EditActions> action) {
        Supplier<Optional<String>> label =
                () -> step.apply(openDocument.session().viewState().workbook());
        MenuItem item = item(
                verb,
                keys,
                () -> sheetInUse.getAsBoolean() && label.get().isPresent(),
                () -> action.accept(openDocument.session().edits()));
        Fx.bind(
                item.textProperty(),
                () -> label.get()
                        .map(text -> verb + " " + EditActions.inSentence(text))
                        .orElse(verb));
        return item;
    }

    private MenuItem onSheet(String name, String keys, Consumer<WorkbookSession> action) {
        return item(name, keys, sheetInUse, () -> action.accept(openDocument.session()));
    }

    private MenuItem item(String name, String keys, BooleanSupplier enabled, Runnable action) {
        var item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        Command command = commands.computeIfAbsent(
                name,
                absent -> Command.of(action).enabledWhen(enabled::getAsBoolean).named(name));
        Commands.bind(item, command);
        item.setUserData(command);
        return item;
    }

    /** Returns a button for the command of an item. */
    static Button button(String id, MenuItem item) {
        Button button = Icons.button(id, item.getText(), () -> {});
        button.setFocusTraversable(false);
        button.getTooltip().textProperty().bind(item.textProperty());
        // The item holds the binding of its text.
        button.setUserData(item);
        Commands.bind(button, (Command) item.getUserData());
        return button;
    }

    static Menu menu(String name, List<MenuItem> items) {
        return new Menu(name, null, items.toArray(MenuItem[]::new));
    }

    @SafeVarargs
    private static List<MenuItem> sections(List<MenuItem>... sections) {
        List<MenuItem> items = new ArrayList<>();
        for (List<MenuItem> section : sections) {
            items.add(new SeparatorMenuItem());
            items.addAll(section);
        }
        return items.subList(1, items.size());
    }
}
