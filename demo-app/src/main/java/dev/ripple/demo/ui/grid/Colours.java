package dev.ripple.demo.ui.grid;

import javafx.scene.paint.Color;

/** Writes a file's colours for a style sheet, so that they can be read in the light and in the dark theme. */
final class Colours {
    private Colours() {}

    /** Returns the colour of text or of a line. On a fill it is the file's own. Without one, a dark theme lightens it. */
    static String ink(String colour, boolean onFill) {
        if (onFill) {
            return colour.isEmpty() ? "black" : colour;
        }
        if (colour.isEmpty() || colour.equals("#000000")) {
            return "-color-fg-default";
        }
        return "ladder(-color-bg-default, " + (colour.equals("#ffffff") ? "-color-bg-default" : lighter(colour))
                + " 49%, " + colour + " 50%)";
    }

    private static String lighter(String colour) {
        return "#" + Color.web(colour).interpolate(Color.WHITE, 0.45).toString().substring(2, 8);
    }
}
