package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import java.util.Objects;
import javafx.scene.Node;

/** A binder that a node holds, for a target that is no property: its children, its style, its selection. */
public abstract class NodeBinder implements Binder {
    private final Node node;
    private final String part;

    /** Makes a binder for a part of {@code node}, such as {@code "children"}, which names the binding. */
    protected NodeBinder(Node node, String part) {
        this.node = Objects.requireNonNull(node, "node");
        this.part = part;
    }

    /** Adds listeners, before the first {@link #apply}. */
    protected void onAttach() {}

    /** Undoes as much of {@link #onAttach} and {@link #apply} as has happened, which may be nothing. */
    protected abstract void onDetach();

    @Override
    public final Object target() {
        return node;
    }

    @Override
    public final void attach(Effect binding) {
        node.getProperties().put(this, binding);
        onAttach();
        apply();
    }

    @Override
    public final void detach() {
        node.getProperties().remove(this);
        onDetach();
    }

    @Override
    public final String name() {
        return Binder.nameOfBean(node) + "." + part;
    }
}
