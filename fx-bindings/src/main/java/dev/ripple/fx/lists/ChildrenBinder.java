package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.Updates;
import dev.ripple.signals.Effect;
import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListChange.Splice;
import dev.ripple.signals.collections.ListSignal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableList;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a list of nodes, menu items or tabs in step with a signal of them. If others reorder the list, as {@code toFront}
 * does, their order stays until the signal's own order changes.
 */
final class ChildrenBinder<N> implements Binder {
    /** Each edit of a pane shifts its children, so many are cheaper as one. */
    private static final int MOST_SPLICES = 32;

    private final ObservableList<N> children;
    private final ListSignal<? extends N> built;
    private final Object owner;

    private List<? extends N> wanted = List.of();
    private List<? extends N> shown = List.of();
    /** Whether the children are exactly those that are shown. */
    private boolean intact;

    private final InvalidationListener onChange = list -> noteChange();

    /** The list holds this through its listener, and this holds the effect. */
    private @Nullable Effect binding;

    /** {@code owner} is what the list belongs to, if that is known, and else the list. This holds it. */
    ChildrenBinder(Object owner, ObservableList<N> children, ListSignal<? extends N> built) {
        this.owner = owner;
        this.children = children;
        this.built = built;
    }

    @Override
    public boolean read() {
        wanted = built.get();
        return true;
    }

    @Override
    public Object target() {
        return owner;
    }

    @Override
    public String name() {
        return owner instanceof ObservableList ? "children" : Binder.nameOfBean(owner) + ".children";
    }

    @Override
    public void attach(Effect binding) {
        this.binding = binding;
        intact = children.isEmpty();
        children.addListener(onChange);
        apply();
    }

    /** A tab that the user has closed comes back, unless its item leaves the list meanwhile. */
    private void noteChange() {
        intact = false;
        if (owner instanceof TabPane && !Updates.isApplying()) {
            Fx.later(() -> {
                if (binding != null && !binding.isClosed()) {
                    apply();
                }
            });
        }
    }

    @Override
    public void apply() {
        List<Splice<N>> splices = ListChange.<N>between(shown, wanted).splices();
        boolean moved = movesAny(splices);
        List<? extends N> next = intact || moved ? wanted : inPresentOrder();
        if (!intact) {
            splices = ListChange.<N>between(List.copyOf(children), next).splices();
            moved = movesAny(splices);
        }
        shown = wanted;
        boolean nowIntact = intact || next.equals(wanted);
        show(next, splices, moved);
        intact = nowIntact;
    }

    /** A node that is removed and added again loses the focus, and with setAll it does not. A tab pane misreads setAll. */
    private void show(List<? extends N> next, List<Splice<N>> splices, boolean moved) {
        Updates.apply(() -> {
            if (owner instanceof Pane && (moved || splices.size() > MOST_SPLICES)) {
                children.setAll(next);
            } else {
                Splices.applyRemovalsFirst(splices, children);
            }
        });
    }

    private static <N> boolean movesAny(List<Splice<N>> splices) {
        Set<N> removed = new HashSet<>();
        splices.forEach(splice -> removed.addAll(splice.removed()));
        return splices.stream().anyMatch(splice -> splice.added().stream().anyMatch(removed::contains));
    }

    /** Returns the wanted children, with those that are there in their present order, and each new one after its predecessor. */
    private List<N> inPresentOrder() {
        Set<N> present = new HashSet<>(children);
        Map<N, List<N>> runs = new HashMap<>();
        List<N> run = new ArrayList<>();
        List<N> result = run;
        for (N child : wanted) {
            if (present.contains(child)) {
                run = new ArrayList<>();
                runs.put(child, run);
            }
            run.add(child);
        }
        children.forEach(child -> result.addAll(runs.getOrDefault(child, List.of())));
        return result;
    }

    @Override
    public void detach() {
        children.removeListener(onChange);
        Updates.apply(() -> children.removeAll(new HashSet<N>(shown)));
    }
}
