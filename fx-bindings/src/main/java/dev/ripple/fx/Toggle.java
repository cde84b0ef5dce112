package dev.ripple.fx;

import dev.ripple.signals.Effect;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** A binding that keeps a node's style class or pseudo-class on while a condition holds and the binding is open. */
final class Toggle implements Tie {
    private final Node node;
    private final BooleanSupplier condition;
    private final Consumer<Boolean> turn;
    private boolean on;

    private Toggle(Node node, BooleanSupplier condition, Consumer<Boolean> turn) {
        this.node = Objects.requireNonNull(node, "node");
        this.condition = Objects.requireNonNull(condition, "condition");
        this.turn = turn;
    }

    static Effect styleClass(Node node, String name, BooleanSupplier condition) {
        Objects.requireNonNull(name, "name");
        return Tether.start(new Toggle(node, condition, on -> {
            if (!on) {
                node.getStyleClass().removeAll(name);
            } else if (!node.getStyleClass().contains(name)) {
                node.getStyleClass().add(name);
            }
        }));
    }

    static Effect pseudoClass(Node node, String name, BooleanSupplier condition) {
        PseudoClass state = PseudoClass.getPseudoClass(name);
        return Tether.start(new Toggle(node, condition, on -> node.pseudoClassStateChanged(state, on)));
    }

    @Override
    public boolean read() {
        boolean was = on;
        on = condition.getAsBoolean();
        return on != was;
    }

    @Override
    public void attach(Runnable end) {
        node.getProperties().put(this, end);
        apply();
    }

    @Override
    public void apply() {
        turn.accept(on);
    }

    @Override
    public String name() {
        return node.getClass().getSimpleName() + " style";
    }

    @Override
    public void detach() {
        if (node.getProperties().remove(this) != null) {
            turn.accept(false);
        }
    }
}
