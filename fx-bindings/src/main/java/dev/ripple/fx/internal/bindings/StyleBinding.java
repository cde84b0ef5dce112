package dev.ripple.fx.internal.bindings;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.signals.Effect;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** A binding that keeps a node's style class or pseudo-class on while a condition holds and the binding is open. */
public final class StyleBinding extends NodeBinder {
    private final BooleanSupplier condition;
    private final Consumer<Boolean> setter;
    private boolean on;

    private StyleBinding(Node node, BooleanSupplier condition, Consumer<Boolean> setter) {
        super(node, "style");
        this.condition = Objects.requireNonNull(condition, "condition");
        this.setter = setter;
    }

    public static Effect styleClass(Node node, String name, BooleanSupplier condition) {
        Objects.requireNonNull(name, "name");
        return BindingEffect.start(new StyleBinding(node, condition, on -> {
            if (!on) {
                node.getStyleClass().removeAll(name);
            } else if (!node.getStyleClass().contains(name)) {
                node.getStyleClass().add(name);
            }
        }));
    }

    public static Effect pseudoClass(Node node, String name, BooleanSupplier condition) {
        PseudoClass state = PseudoClass.getPseudoClass(name);
        return BindingEffect.start(new StyleBinding(node, condition, on -> node.pseudoClassStateChanged(state, on)));
    }

    @Override
    public boolean read() {
        boolean was = on;
        on = condition.getAsBoolean();
        return on != was;
    }

    @Override
    public void apply() {
        setter.accept(on);
    }

    @Override
    protected void onDetach() {
        if (on) {
            setter.accept(false);
        }
    }
}
