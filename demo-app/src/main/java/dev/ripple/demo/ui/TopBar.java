package dev.ripple.demo.ui;

import atlantafx.base.theme.Styles;
import dev.ripple.demo.ui.state.Formats;
import dev.ripple.demo.ui.state.OpenDocument;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.fx.Fx;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The menus, buttons for the commonest commands, and the window's own controls. */
final class TopBar extends HBox {
    /** In a narrower window the buttons give way. The menus have all their commands. */
    private static final double ROOM_FOR_BUTTONS = 1120;

    TopBar(Menus commands, OpenDocument openDocument, Runnable close, Node controls) {
        getStyleClass().add("commands");
        var menus = new MenuBar(
                Menus.menu("_File", commands.forFiles(close)),
                Menus.menu("_Edit", commands.forEditing()),
                Menus.menu("_Insert", commands.forInserting()),
                Menus.menu("F_ormat", commands.forFormatting()),
                Menus.menu("_Sheet", commands.forSheets()));
        menus.setMinWidth(USE_PREF_SIZE);
        var buttons = new HBox(
                new Separator(Orientation.VERTICAL),
                Menus.button("undo", commands.undo()),
                Menus.button("redo", commands.redo()),
                new Separator(Orientation.VERTICAL),
                Menus.button("bold", commands.bold()),
                formats(commands, openDocument),
                Menus.button("fewer-decimals", commands.decimals(-1)),
                Menus.button("more-decimals", commands.decimals(1)),
                new Separator(Orientation.VERTICAL),
                Menus.button("chart-selection", commands.chart()));
        buttons.getStyleClass().add("buttons");
        Fx.bindBoolean(
                buttons.visibleProperty(),
                () -> Fx.doubleSignal(widthProperty()).getAsDouble() >= ROOM_FOR_BUTTONS);
        buttons.managedProperty().bind(buttons.visibleProperty());
        var gap = new Region();
        setHgrow(gap, Priority.ALWAYS);
        getChildren().addAll(menus, buttons, gap, controls);
    }

    private static Node formats(Menus commands, OpenDocument openDocument) {
        var formats = new MenuButton();
        formats.setId("number-format");
        formats.setMnemonicParsing(false);
        formats.getStyleClass().add(Styles.FLAT);
        formats.setFocusTraversable(false);
        formats.setTooltip(new Tooltip("Number format"));
        formats.getItems().setAll(commands.forNumberFormats());
        // The menu bar has the keys.
        formats.getItems().forEach(item -> item.setAccelerator(null));
        formats.disableProperty().bind(formats.getItems().get(0).disableProperty());
        Fx.bind(formats.textProperty(), () -> {
            ViewState viewState = openDocument.session().viewState();
            return Formats.nameOf(viewState.sheet().data().format(viewState.active()));
        });
        return formats;
    }
}
