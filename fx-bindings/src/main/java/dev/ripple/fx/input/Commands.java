package dev.ripple.fx.input;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.ScopedBindings;
import dev.ripple.signals.Scope;
import dev.ripple.signals.async.Command;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.event.ActionEvent;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/**
 * Puts a {@link Command} behind buttons and menu items. For a shortcut, pass it to {@link Keys#shortcut}.
 *
 * <pre>{@code
 * Commands.bind(saveButton, save);
 * Commands.bind(saveItem, save);
 * Keys.shortcut(scene, "Shortcut+S", save);
 * }</pre>
 *
 * <p>The control is disabled while the command is. Using it {@linkplain Focus#commitEdit commits the edit in progress}, and
 * then runs the command. A binding replaces an earlier one, and lives as long as the control, or until it or the scope that
 * made it is closed.
 */
public final class Commands {
    private Commands() {}

    /** Makes a button, link or check box run a command. */
    public static Scope bind(ButtonBase button, Command command) {
        return ScopedBindings.replace(
                button.getProperties(),
                Commands.class,
                () -> bind(
                        button,
                        button.disableProperty(),
                        command,
                        () -> button.getScene() == null ? List.of() : List.of(button.getScene())));
    }

    /** Makes a menu item run a command, also by its accelerator. */
    public static Scope bind(MenuItem item, Command command) {
        return ScopedBindings.replace(
                item.getProperties(),
                Commands.class,
                () -> bind(item, item.disableProperty(), command, () -> scenesOf(item)));
    }

    @SuppressWarnings("ReferenceEquality")
    private static void bind(
            EventTarget control, BooleanProperty disable, Command command, Supplier<List<Scene>> scenes) {
        Objects.requireNonNull(command, "command");
        Fx.bindBoolean(disable, () -> !command.enabled().getAsBoolean());
        Handlers.handle(control, ActionEvent.ACTION, action -> {
            if (action.getTarget() == control) { // Those of a submenu or a graphic bubble up too.
                scenes.get().forEach(Focus::commitEdit);
                command.run();
            }
        });
    }

    /** An item knows its window only while its menu is open. Its accelerator is pressed in the window that has the focus. */
    private static List<Scene> scenesOf(MenuItem item) {
        ContextMenu menu = item.getParentPopup();
        Window owner = menu != null && menu.isShowing() ? menu : null;
        while (owner instanceof PopupWindow popup) {
            owner = popup.getOwnerWindow();
        }
        List<Window> focused =
                Window.getWindows().stream().filter(Window::isFocused).toList();
        List<Window> windows = owner != null ? List.of(owner) : focused.isEmpty() ? Window.getWindows() : focused;
        return windows.stream().map(Window::getScene).filter(Objects::nonNull).toList();
    }
}
