package dev.ripple.fx;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** A place among a pane's children, which holds a built child while a condition holds and otherwise a blank. */
final class Slot implements Tie {
    private final Pane parent;
    private final BooleanSupplier condition;
    private final Supplier<? extends Node> build;
    /** Reruns the binding only when the answer flips, since a rerun closes what the child has made. */
    private final BooleanSignal filled = weakly(this);

    private final Node blank = new Group();
    private Node wanted = blank;
    private Node shown = blank;

    Slot(Pane parent, BooleanSupplier condition, Supplier<? extends Node> build) {
        this.parent = parent;
        this.condition = Objects.requireNonNull(condition, "condition");
        this.build = Objects.requireNonNull(build, "build");
        blank.setManaged(false);
        blank.setVisible(false);
        parent.getChildren().add(blank);
    }

    /** The model holds this computed, so it must not hold the view. */
    private static BooleanSignal weakly(Slot slot) {
        var weak = new WeakReference<>(slot);
        return BooleanSignal.computed(() -> {
            Slot alive = weak.get();
            return alive != null && alive.condition.getAsBoolean();
        });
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
    public void attach(Runnable end) {
        parent.getProperties().put(this, end);
        apply();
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
    public String name() {
        return parent.getClass().getSimpleName() + " child";
    }

    @Override
    public void detach() {
        parent.getProperties().remove(this);
        parent.getChildren().remove(shown);
    }
}
