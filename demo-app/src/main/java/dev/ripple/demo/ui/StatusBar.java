package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.fx.Fx;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Explains the selected cell and the formula under the mouse, and says what the last edit recomputed. */
final class StatusBar extends HBox {
    StatusBar(Editor editor, Grid grid) {
        getStyleClass().add("status-bar");
        var detail = new Label();
        detail.setId("detail");

        Fx.bind(detail.textProperty(), () -> {
            FormulaException refusal = editor.refusal();
            if (refusal != null) {
                return refusal.getMessage() + " Correct it, or press Esc.";
            }
            return describe(editor.sheet(), editor.selected());
        });
        Fx.bindPseudoClass(detail, "refused", () -> editor.refusal() != null);
        var hover = new Label();
        hover.setId("hover");
        // It takes only the room that the others leave.
        hover.setPrefWidth(0);
        hover.setMaxWidth(Double.MAX_VALUE);
        setHgrow(hover, Priority.ALWAYS);
        Fx.bind(
                hover.textProperty(),
                () -> grid.hovered()
                        .filter(cell -> !cell.equals(editor.selected())
                                && editor.sheet().page().content(cell) instanceof Content.Computed)
                        .map(cell -> describe(editor.sheet(), cell))
                        .orElse(""));
        var news = new Label();
        news.setId("news");

        Fx.bind(news.textProperty(), editor::news);
        getChildren().addAll(detail, hover, news);
    }

    private static String describe(Sheet sheet, Address address) {
        Value value = sheet.value(address);
        if (value.equals(Value.BLANK)) {
            return address + " is empty";
        }
        String formula = sheet.page().content(address) instanceof Content.Computed written
                ? written.input(address) + "  gives  "
                : "";
        String reason = value instanceof Value.Fault fault ? "  " + fault.reason() : "";
        return CellText.oneLine(address + ":  " + formula + value.text() + reason);
    }
}
