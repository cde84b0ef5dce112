package dev.ripple.demo.ui.grid;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Measures text in the font of the cells. Each character is laid out once, so a whole column is quick to measure. */
public final class TextWidths implements ToDoubleFunction<String> {
    /** As in the style sheet. */
    private static final double FONT_SIZE = 13;

    private final Map<Integer, Double> widths = new HashMap<>();

    /** Makes a measure, for use on the JavaFX thread. */
    public TextWidths() {}

    @Override
    public double applyAsDouble(String text) {
        return text.codePoints()
                .mapToDouble(character -> widths.computeIfAbsent(character, TextWidths::layOut))
                .sum();
    }

    private static double layOut(int character) {
        var text = new Text(Character.toString(character));
        text.setFont(Font.font(FONT_SIZE));
        return text.getLayoutBounds().getWidth();
    }
}
