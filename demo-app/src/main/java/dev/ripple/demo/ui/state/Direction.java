package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.formula.Shift;

/** A way to go from a cell. */
public enum Direction {
    /** Towards row 1. */
    UP,
    /** Away from row 1. */
    DOWN,
    /** Towards column A. */
    LEFT,
    /** Away from column A. */
    RIGHT;

    boolean isVertical() {
        return this == UP || this == DOWN;
    }

    int sign() {
        return this == DOWN || this == RIGHT ? 1 : -1;
    }

    Shift.Axis axis() {
        return isVertical() ? Shift.Axis.ROWS : Shift.Axis.COLUMNS;
    }
}
