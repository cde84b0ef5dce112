package dev.ripple.inspector;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.css.StyleOrigin;
import javafx.css.StyleableProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.effect.Blend;
import javafx.scene.effect.BlendMode;
import javafx.scene.effect.BlurType;
import javafx.scene.effect.ColorInput;
import javafx.scene.effect.Effect;
import javafx.scene.effect.InnerShadow;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Tints some of the application's controls. The tint is a JavaFX effect over the control's own, so it adds no node and no
 * style sheet, moves with the control, and leaves no trace once it is gone.
 */
final class Highlights {
    private static final Color TINT = Color.rgb(255, 140, 0, 0.3);

    private final List<Runnable> restorers = new ArrayList<>();
    private List<Node> lit = List.of();

    /** Lights these controls and no others. One whose effect is bound is passed over. */
    void light(Collection<Node> controls) {
        if (!lit.equals(List.copyOf(controls))) {
            restorers.forEach(Runnable::run);
            restorers.clear();
            lit = List.copyOf(controls);
            lit.stream().filter(control -> !control.effectProperty().isBound()).forEach(this::tint);
        }
    }

    private void tint(Node control) {
        @SuppressWarnings("unchecked") // Every node's effect can be styled.
        var styled = (StyleableProperty<@Nullable Effect>) control.effectProperty();
        Effect own = control.getEffect();
        StyleOrigin origin = styled.getStyleOrigin();
        var sheet = new ColorInput(0, 0, 0, 0, TINT);
        InvalidationListener resize = invalid -> cover(sheet, control.getLayoutBounds());
        control.layoutBoundsProperty().addListener(resize);
        cover(sheet, control.getLayoutBounds());
        var rim = new InnerShadow(BlurType.ONE_PASS_BOX, Color.rgb(255, 110, 0), 4, 1, 0, 0);
        rim.setInput(sheet);
        var tint = new Blend(BlendMode.SRC_OVER, own, rim);
        control.setEffect(tint);
        restorers.add(() -> {
            control.layoutBoundsProperty().removeListener(resize);
            if (tint.equals(control.getEffect())) {
                styled.applyStyle(origin, own); // Unlike setEffect, this leaves style sheets in charge.
            }
        });
    }

    private static void cover(ColorInput sheet, Bounds bounds) {
        sheet.setX(bounds.getMinX());
        sheet.setY(bounds.getMinY());
        sheet.setWidth(bounds.getWidth());
        sheet.setHeight(bounds.getHeight());
    }
}
