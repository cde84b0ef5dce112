package dev.ripple.fx.lists;

import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.fx.internal.rows.RowTracker;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.control.SelectionMode;
import org.jspecify.annotations.Nullable;

/** Links the selected rows of a list view, table or tree to a Var of their keys. */
final class SelectionBinder<K extends @Nullable Object> extends NodeBinder {
    private final RowTracker<?> tracker;
    private final SelectionMode mode;
    private final Function<?, ? extends K> key;
    private final Var<Set<K>> model;
    /** Makes the binding look again after a pick, which the Var may have turned down. */
    private final Trigger picked = Trigger.create().named("ripple:picks");

    private Set<K> wanted = Set.of();

    SelectionBinder(RowTracker<?> tracker, SelectionMode mode, Function<?, ? extends K> key, Var<Set<K>> model) {
        super(tracker.control(), "selection");
        this.tracker = tracker;
        this.mode = mode;
        this.key = Objects.requireNonNull(key, "key");
        this.model = Objects.requireNonNull(model, "keys");
    }

    @Override
    public boolean read() {
        picked.track();
        wanted = model.get();
        return true;
    }

    @Override
    @SuppressWarnings("unchecked") // The key function made them.
    protected void onAttach() {
        tracker.bindSelection(
                mode,
                key,
                keys -> Signals.batch(() -> {
                    picked.fire();
                    model.set((Set<K>) keys);
                }));
    }

    @Override
    public void apply() {
        tracker.select(wanted);
    }

    @Override
    protected void onDetach() {
        tracker.unbindSelection();
    }
}
