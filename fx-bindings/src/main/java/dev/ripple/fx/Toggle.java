package dev.ripple.fx;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A binding that does something to a node while a condition holds, and undoes it when that ends or it is closed. */
final class Toggle implements Tie {
    private final Node node;
    private final BooleanSupplier condition;
    /** Runs in a scope, whose cleanups undo it. */
    private final Runnable turnOn;

    private Runnable onClose = () -> {};
    private boolean wanted;
    private @Nullable Scope on;

    private Toggle(Node node, BooleanSupplier condition, Runnable turnOn) {
        this.node = Objects.requireNonNull(node, "node");
        this.condition = Objects.requireNonNull(condition, "condition");
        this.turnOn = turnOn;
    }

    static Effect styleClass(Node node, String name, BooleanSupplier condition) {
        Objects.requireNonNull(name, "name");
        node.getStyleClass().remove(name);
        return Tether.start(new Toggle(node, condition, () -> {
            node.getStyleClass().add(name);
            Effect.onCleanup(() -> node.getStyleClass().remove(name));
        }));
    }

    static Effect pseudoClass(Node node, String name, BooleanSupplier condition) {
        PseudoClass state = PseudoClass.getPseudoClass(name);
        node.pseudoClassStateChanged(state, false);
        return Tether.start(new Toggle(node, condition, () -> {
            node.pseudoClassStateChanged(state, true);
            Effect.onCleanup(() -> node.pseudoClassStateChanged(state, false));
        }));
    }

    static Effect child(Pane parent, BooleanSupplier condition, Supplier<? extends Node> build) {
        Objects.requireNonNull(build, "build");
        List<Node> children = parent.getChildren();
        var place = new Group();
        place.setManaged(false);
        place.setVisible(false);
        var toggle = new Toggle(parent, condition, () -> {
            Node child = Objects.requireNonNull(build.get(), "The child that was built is null.");
            swap(children, place, child);
            Effect.onCleanup(() -> swap(children, child, place));
        });
        children.add(place);
        toggle.onClose = () -> children.remove(place);
        return Tether.start(toggle);
    }

    private static void swap(List<Node> children, Node old, Node replacement) {
        int index = children.indexOf(old);
        if (index >= 0) {
            children.set(index, replacement);
        }
    }

    @Override
    public boolean read() {
        wanted = condition.getAsBoolean();
        return wanted != (on != null);
    }

    @Override
    public void attach(Runnable end) {
        node.getProperties().put(this, this);
        apply();
    }

    @Override
    public void apply() {
        turnOff();
        if (wanted) {
            on = Scope.detached(turnOn);
        }
    }

    private void turnOff() {
        Scope ending = on;
        on = null;
        if (ending != null) {
            ending.close();
        }
    }

    @Override
    public void detach() {
        node.getProperties().remove(this);
        turnOff();
        onClose.run();
    }
}
