package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.ui.state.Desk;
import dev.ripple.demo.ui.state.Direction;
import dev.ripple.demo.ui.state.Edits;
import dev.ripple.demo.ui.state.FileActions;
import dev.ripple.demo.ui.state.Formats;
import dev.ripple.demo.ui.state.Selection;
import dev.ripple.demo.ui.state.Session;
import dev.ripple.demo.ui.state.Tools;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Focus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The items of the menus. Each call makes new ones, which work on whichever workbook is open when they are chosen. */
final class Commands {
    private final Session session;
    private final FileActions files;
    private final Dialogs dialogs;
    private final Supplier<SheetView> view;
    private final BooleanSupplier sheetInUse;

    Commands(
            Session session, FileActions files, Dialogs dialogs, Supplier<SheetView> view, BooleanSupplier sheetInUse) {
        this.session = session;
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
                                tools -> tools.edits().fill(Direction.DOWN)),
                        onSheet(
                                "Fill right",
                                "Shortcut+R",
                                tools -> tools.edits().fill(Direction.RIGHT))),
                List.of(
                        onSheet(
                                "Select all",
                                "Shortcut+A",
                                tools -> tools.navigator().selectAll()),
                        item(
                                "Go to…",
                                "Shortcut+G",
                                sheetInUse,
                                () -> view.get().askForAddress()),
                        onSheet("Recalculate", "F9", tools -> tools.edits().recalculate())));
    }

    List<MenuItem> forInserting() {
        return sections(forLines(), List.of(chart()));
    }

    List<MenuItem> forFormatting() {
        return sections(forNumberFormats(), List.of(decimals(1), decimals(-1)), List.of(fit()));
    }

    List<MenuItem> forSheets() {
        return List.of(
                onSheet("Add sheet", "Shift+F11", tools -> tools.tabs().add()),
                item("Rename", "", sheetInUse, () -> view.get().renameSheet()),
                onSheet("Move left", "", tools -> tools.tabs().move(-1)),
                onSheet("Move right", "", tools -> tools.tabs().move(1)),
                new SeparatorMenuItem(),
                onSheet("Remove sheet", "", tools -> tools.tabs().remove()));
    }

    List<MenuItem> forCells() {
        return sections(forClipboard(), forLines(), List.of(menu("Number format", forNumberFormats()), fit(), chart()));
    }

    List<MenuItem> forNumberFormats() {
        return sections(
                Formats.USUAL.stream()
                        .map(usual -> onSheet(
                                usual.name(),
                                usual.keys(),
                                tools -> tools.edits().format(usual.format())))
                        .toList(),
                List.of(onSheet("Custom code…", "Shortcut+1", this::askForFormat)));
    }

    MenuItem undo() {
        return travel("Undo", "Shortcut+Z", Workbook::undoLabel, Edits::undo);
    }

    MenuItem redo() {
        return travel("Redo", "Shortcut+Y", Workbook::redoLabel, Edits::redo);
    }

    MenuItem decimals(int change) {
        return onSheet(
                change > 0 ? "More decimals" : "Fewer decimals",
                "",
                tools -> tools.edits().changeDecimals(change));
    }

    MenuItem chart() {
        return onSheet("Chart the selection", "Alt+F1", tools -> tools.chart().showSelection());
    }

    private MenuItem fit() {
        return onSheet(
                "Fit column widths",
                "",
                tools -> tools.widths().fit(tools.desk().selection().range()));
    }

    private List<MenuItem> forClipboard() {
        return List.of(
                onSheet("Cut", "Shortcut+X", tools -> tools.transfer().cut()),
                onSheet("Copy", "Shortcut+C", tools -> tools.transfer().copy()),
                onSheet("Paste", "Shortcut+V", tools -> tools.transfer().paste()),
                onSheet("Clear", "", tools -> tools.edits().clear()));
    }

    private List<MenuItem> forLines() {
        return List.of(
                onLines("Insert rows", Shift.Axis.ROWS, Edits::insert),
                onLines("Insert columns", Shift.Axis.COLUMNS, Edits::insert),
                onLines("Delete rows", Shift.Axis.ROWS, Edits::delete),
                onLines("Delete columns", Shift.Axis.COLUMNS, Edits::delete));
    }

    /** With whole columns selected, the rows would be all rows. */
    private MenuItem onLines(String name, Shift.Axis axis, BiConsumer<Edits, Shift.Axis> edit) {
        BooleanSupplier some = () -> {
            Selection selection = session.tools().desk().selection();
            return !(axis == Shift.Axis.ROWS ? selection.isWholeColumns() : selection.isWholeRows());
        };
        return item(
                name,
                "",
                () -> sheetInUse.getAsBoolean() && some.getAsBoolean(),
                () -> edit.accept(session.tools().edits(), axis));
    }

    private void askForFormat(Tools tools) {
        if (tools.editor().commit()) {
            Desk desk = tools.desk();
            dialogs.askForFormat(
                            desk.sheet().page().format(desk.active()),
                            desk.sheet().value(desk.active()),
                            desk.workbook().book().from1904())
                    .ifPresent(tools.edits()::format);
        }
    }

    private MenuItem travel(
            String verb, String keys, Function<Workbook, Optional<String>> step, Consumer<Edits> action) {
        Supplier<Optional<String>> label =
                () -> step.apply(session.tools().desk().workbook());
        MenuItem item = item(
                verb,
                keys,
                () -> sheetInUse.getAsBoolean() && label.get().isPresent(),
                () -> action.accept(session.tools().edits()));
        Fx.bind(
                item.textProperty(),
                () -> label.get()
                        .map(text -> verb + " " + Edits.inSentence(text))
                        .orElse(verb));
        return item;
    }

    private MenuItem onSheet(String name, String keys, Consumer<Tools> action) {
        return item(name, keys, sheetInUse, () -> action.accept(session.tools()));
    }

    private MenuItem item(String name, String keys, BooleanSupplier enabled, Runnable action) {
        var item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        item.setOnAction(event -> {
            Focus.commitEdit(dialogs.ownerScene());
            action.run();
        });
        Fx.bindBoolean(item.disableProperty(), () -> !enabled.getAsBoolean());
        return item;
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
