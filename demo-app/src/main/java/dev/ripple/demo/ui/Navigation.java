package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Where the keys that move the selection lead. */
final class Navigation {
    private Navigation() {}

    /** Returns the cell that a key leads to, or null if it is not one that moves. */
    static @Nullable Address target(KeyEvent key, Address from, Sheet sheet, int pageRows) {
        int forward = key.isShiftDown() ? -1 : 1;
        boolean far = key.isShortcutDown();
        return switch (key.getCode()) {
            case ENTER -> from.moved(forward, 0);
            case TAB -> from.moved(0, forward);
            case PAGE_UP -> from.moved(-pageRows, 0);
            case PAGE_DOWN -> from.moved(pageRows, 0);
            case HOME -> new Address(far ? 0 : from.row(), 0);
            case END ->
                far
                        ? sheet.page().contents().extent()
                        : new Address(
                                from.row(), sheet.page().contents().extent().column());
            default -> key.getCode().isArrowKey() ? neighbour(from, key.getCode()) : null;
        };
    }

    static Address neighbour(Address from, KeyCode arrow) {
        return switch (arrow) {
            case UP, KP_UP -> from.moved(-1, 0);
            case DOWN, KP_DOWN -> from.moved(1, 0);
            case LEFT, KP_LEFT -> from.moved(0, -1);
            default -> from.moved(0, 1);
        };
    }
}
