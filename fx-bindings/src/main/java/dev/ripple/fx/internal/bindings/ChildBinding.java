package dev.ripple.fx.internal.bindings;

import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** A place among a pane's children, which holds a built child while a condition holds and otherwise a blank. */
public final class ChildBinding extends NodeBinder {
    private final Pane parent;
    private final Supplier<? extends Node> build;
    /** Reruns the binding only when the answer flips, since a rerun closes what the child has made. */
    private final BooleanSignal filled;

    private final Node blank = new Group();
    private Node wanted = blank;
    private Node shown = blank;

    public ChildBinding(Pane parent, BooleanSupplier condition, Supplier<? extends Node> build) {
        super(parent, "child");
        this.parent = parent;
        filled = BooleanSignal.computed(Objects.requireNonNull(condition, "condition"));
        this.build = Objects.requireNonNull(build, "build");
        blank.setManaged(false);
        blank.setVisible(false);
        parent.getChildren().add(blank);
    }

    /** Builds here, so that the binding owns the child's effects, and closes them before they see the condition fail. */
    @Override
    public boolean read() {
        wanted = blank;
        if (filled.getAsBoolean()) {
            Signals.runUntracked(() ->
                    Scope.of(() -> wanted = Objects.requireNonNull(build.get(), "The child that was built is null.")));
        }
        return !wanted.equals(shown);
    }

    @Override
    public void apply() {
        int index = parent.getChildren().indexOf(shown);
        if (index >= 0 && !wanted.equals(shown)) {
            parent.getChildren().set(index, wanted);
            shown = wanted;
        }
    }

    @Override
    protected void onDetach() {
        parent.getChildren().remove(shown);
    }
}
