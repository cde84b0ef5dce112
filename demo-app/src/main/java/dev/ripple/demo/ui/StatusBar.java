package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.model.Content;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.fx.Fx;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Explains the cell under the mouse, or else the selected one, and says what the last edit recomputed. */
final class StatusBar extends HBox {
    StatusBar(Editor editor, Grid grid) {
        getStyleClass().add("status-bar");
        var detail = new Label();
        detail.setId("detail");
        detail.setMaxWidth(Double.MAX_VALUE);
        setHgrow(detail, Priority.ALWAYS);
        Fx.bind(detail.textProperty(), () -> {
            FormulaException refusal = editor.refusal();
            if (refusal != null) {
                return refusal.getMessage() + " Correct it, or press Esc.";
            }
            Sheet sheet = editor.sheet();
            return describe(
                    sheet,
                    grid.hovered()
                            .filter(cell -> !sheet.value(cell).equals(Value.BLANK))
                            .orElseGet(editor::selected));
        });
        Fx.bindPseudoClass(detail, "refused", () -> editor.refusal() != null);
        var news = new Label();
        news.setId("news");
        news.setMinWidth(USE_PREF_SIZE);
        Fx.bind(news.textProperty(), editor::news);
        getChildren().addAll(detail, news);
    }

    private static String describe(Sheet sheet, Address address) {
        Value value = sheet.value(address);
        if (value.equals(Value.BLANK)) {
            return address + " is empty";
        }
        String formula = sheet.content(address) instanceof Content.Formula written ? written.input() + "  gives  " : "";
        String reason = value instanceof Value.Fault fault ? "  " + fault.reason() : "";
        return CellText.oneLine(address + ":  " + formula + value.text() + reason);
    }
}
