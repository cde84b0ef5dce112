package dev.ripple.fx.lists;

import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.SetVar;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Links a view's {@link Expansion} to a Var. */
final class ExpansionBinder<K> extends NodeBinder {
    private final Expansion expansion;
    private final Var<Set<K>> model;
    /** Makes the binding look again after a toggle, which the Var may have turned down. */
    private final Trigger toggled = Trigger.create().named("ripple:toggles");

    private Set<K> wanted = Set.of();

    ExpansionBinder(Node view, Var<Set<K>> model) {
        super(view, "expanded");
        expansion = Expansion.of(view);
        this.model = Objects.requireNonNull(model, "keys");
    }

    @Override
    public boolean read() {
        toggled.track();
        wanted = model.get();
        return true;
    }

    @Override
    protected void onAttach() {
        expansion.onToggle = this::write;
    }

    @Override
    public void apply() {
        expansion.replace(wanted);
    }

    @Override
    protected void onDetach() {
        expansion.onToggle = null;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The keys are documented to be those of the items.
    private void write(@Nullable Object key, boolean expanded) {
        Signals.batch(() -> {
            toggled.fire();
            if (model.peek().contains(key) == expanded) {
                return;
            }
            if (model instanceof SetVar<K> set) {
                set.toggle((K) key);
            } else {
                Set<K> next = new LinkedHashSet<>(model.peek());
                if (!next.remove(key)) {
                    next.add((K) key);
                }
                model.set(Collections.unmodifiableSet(next));
            }
        });
    }
}
