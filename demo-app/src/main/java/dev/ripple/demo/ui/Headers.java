package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** The strips of column letters and row numbers. */
final class Headers {
    private static final double HEIGHT = 26;
    private static final double WIDTH = 68;

    private Headers() {}

    static Pane ofColumns(Axis columns, IntSupplier selected) {
        Pane strip = strip(
                "column-headers",
                columns,
                selected,
                Address::columnName,
                (label, offset) -> label.resizeRelocate(offset, 0, columns.size(), HEIGHT));
        strip.setMinHeight(HEIGHT);
        return strip;
    }

    static Pane ofRows(Axis rows, IntSupplier selected) {
        Pane strip = strip(
                "row-headers",
                rows,
                selected,
                row -> Integer.toString(row + 1),
                (label, offset) -> label.resizeRelocate(0, offset, WIDTH, rows.size()));
        strip.setMinWidth(WIDTH);
        return strip;
    }

    private static Pane strip(
            String id, Axis axis, IntSupplier selected, IntFunction<String> name, BiConsumer<Label, Double> place) {
        var strip = new Viewport(id);
        Effect.of(() -> strip.getChildren()
                .setAll(IntStream.rangeClosed(0, axis.fitting())
                        .mapToObj(slot -> {
                            var label = new Label();
                            label.getStyleClass().add("line-header");
                            label.setManaged(false);
                            place.accept(label, slot * axis.size());
                            Fx.bind(
                                    label.textProperty(),
                                    () -> axis.lineIn(slot) < 0 ? "" : name.apply(axis.lineIn(slot)));
                            Fx.bindPseudoClass(label, "selected", () -> axis.lineIn(slot) == selected.getAsInt());
                            return label;
                        })
                        .toList()));
        return strip;
    }
}
