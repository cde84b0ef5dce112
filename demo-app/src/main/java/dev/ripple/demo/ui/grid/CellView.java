package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.ui.state.CellText;
import dev.ripple.demo.ui.state.RowLayout;
import dev.ripple.demo.ui.state.TextMetrics;
import java.util.Locale;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The text of one cell. */
final class CellView extends Region {
    private final Fonts fonts;
    private final Text text = new Text();
    private final Region flag = new Region();
    private @Nullable CellText shown;

    CellView(Fonts fonts) {
        this.fonts = fonts;
        getStyleClass().add("sheet-cell");
        text.getStyleClass().add("text");
        text.setTextOrigin(VPos.TOP);
        flag.getStyleClass().add("flag");
        getChildren().addAll(text, flag);
        setManaged(false);
    }

    void show(@Nullable CellText cell) {
        setVisible(cell != null);
        if (Objects.equals(cell, shown)) {
            return;
        }
        shown = cell;
        setUserData(cell == null ? null : cell.address());
        text.setText(cell == null ? "" : cell.text());
        if (cell == null) {
            return;
        }
        CellFont font = cell.font();
        text.setFont(fonts.font(font));
        text.setUnderline(font.has(CellFont.Emphasis.UNDERLINE));
        text.setStrikethrough(font.has(CellFont.Emphasis.STRIKETHROUGH));
        boolean onFill = cell.marks().contains(CellText.Mark.FILLED);
        boolean usual = !onFill && (font.colour().isEmpty() || font.colour().equals("#000000"));
        text.setStyle(usual ? "" : "-fx-fill: " + Colours.ink(font.colour(), onFill));
        text.setRotate(-cell.alignment().rotation());
        flag.setVisible(cell.marks().contains(CellText.Mark.KEPT));
        for (CellText.Mark mark : CellText.Mark.values()) {
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(
                            mark.name().toLowerCase(Locale.ROOT).replace('_', '-')),
                    cell.marks().contains(mark));
        }
        CellText.Box box = cell.box();
        resizeRelocate((double) box.x(), (double) box.y(), box.width() - 1.0, box.height() - 1.0);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        CellText cell = shown;
        if (cell == null) {
            return;
        }
        double share =
                switch (cell.alignment().horizontal()) {
                    case RIGHT -> 1;
                    case CENTRE -> 0.5;
                    default -> 0;
                };
        text.setTextAlignment(
                share == 0 ? TextAlignment.LEFT : share == 1 ? TextAlignment.RIGHT : TextAlignment.CENTER);
        long lines = cell.text().lines().count();
        double lineHeight = TextMetrics.lineHeight(cell.font());
        text.setLineSpacing(lines > 1 ? fonts.lineSpacing(cell.font()) : 0);

        Bounds size = text.getLayoutBounds();
        double angle = Math.toRadians(Math.abs(text.getRotate()));
        double width = size.getWidth() * Math.cos(angle) + lines * lineHeight * Math.sin(angle);
        double height = size.getWidth() * Math.sin(angle) + lines * lineHeight * Math.cos(angle);
        double free = getWidth() - cell.before() - cell.after() - width;
        double padding = Math.max(0, Math.min(RowLayout.PADDING, free / 2));
        double x = cell.before() + padding + share * (free - 2 * padding) + width / 2;
        double y = top(cell, getHeight() - height) + height / 2;
        text.relocate(Math.rint(x - size.getWidth() / 2), Math.rint(y - size.getHeight() / 2));
        setClip(height > getHeight() + 3 && angle == 0 ? new Rectangle(getWidth(), getHeight()) : null);
        flag.resizeRelocate(0, 0, 7, 7);
    }

    /** Text keeps the margin that centres it in a row of the usual height. */
    private static double top(CellText cell, double free) {
        double margin = Math.min(free / 2, RowLayout.PADDING + 0.5);
        return switch (cell.alignment().vertical()) {
            case TOP -> Math.max(0, margin);
            case CENTRE -> free / 2;
            case BOTTOM -> free - Math.max(0, margin);
        };
    }
}
