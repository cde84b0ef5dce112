package dev.ripple.fx.charts;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.ChartEdits;
import dev.ripple.signals.Effect;
import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a chart's data equal to a list of points. A point whose key stays keeps its data object, and so its node.
 *
 * @param <D> JavaFX's class for one bar, point or slice
 */
final class ChartBinding<X, Y, D> implements Binder {
    private final Property<ObservableList<D>> target;
    private final ListSignal<Point<X, Y>> points;
    private final Function<Point<X, Y>, D> create;
    private final BiConsumer<D, Point<X, Y>> update;
    private final ListVar<D> data = ListVar.<D>empty().named("ripple:chart data");
    /** An exported list tells a chart of changes in the way that it needs. */
    private final ObservableList<D> exported = Fx.observableList(data);

    private List<Point<X, Y>> wanted = List.of();
    private List<Point<X, Y>> shown = List.of();

    @SuppressWarnings("UnusedVariable") // It only holds the effect.
    private @Nullable Effect binding;

    ChartBinding(
            Property<ObservableList<D>> target,
            ListSignal<Point<X, Y>> points,
            Function<Point<X, Y>, D> create,
            BiConsumer<D, Point<X, Y>> update) {
        this.target = target;
        this.points = points;
        this.create = create;
        this.update = update;
    }

    @Override
    public Object target() {
        return target;
    }

    @Override
    public boolean read() {
        wanted = points.get();
        return true;
    }

    @Override
    public void attach(Effect binding) {
        this.binding = binding;
        apply();
        // The target holds this as the bean of what it is bound to.
        ChartEdits.apply(() -> target.bind(new SimpleObjectProperty<>(this, "data", exported)));
    }

    @Override
    public void apply() {
        var splices = ListChange.between(shown, wanted).splices();
        shown = wanted;
        List<D> before = data.peek();
        Map<Object, Deque<D>> spare = new HashMap<>();
        int growth = 0;
        for (var splice : splices) {
            int index = splice.index() - growth;
            for (Point<X, Y> point : splice.removed()) {
                spare.computeIfAbsent(point.key(), key -> new ArrayDeque<>()).add(before.get(index++));
            }
            growth += splice.added().size() - splice.removed().size();
        }
        for (var splice : splices) {
            data.removeRange(splice.index(), splice.index() + splice.removed().size());
            data.addAll(
                    splice.index(),
                    splice.added().stream().map(point -> dataFor(point, spare)).toList());
        }
    }

    private D dataFor(Point<X, Y> point, Map<Object, Deque<D>> spare) {
        Deque<D> sameKey = spare.get(point.key());
        if (sameKey == null || sameKey.isEmpty()) {
            return create.apply(point);
        }
        D kept = sameKey.remove();
        update.accept(kept, point);
        return kept;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void detach() {
        if (target.getValue() == exported) {
            target.unbind();
        }
    }
}
