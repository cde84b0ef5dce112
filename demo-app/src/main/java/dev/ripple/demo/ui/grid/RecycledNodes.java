package dev.ripple.demo.ui.grid;

import dev.ripple.fx.lists.Children;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.ListSignal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Shows the lines in view through one screenful of nodes. A line keeps its node for as long as it stays in view. */
final class RecycledNodes {
    /** What a node that has nothing to show gets for a line. */
    static final int IDLE = -1;

    private RecycledNodes() {}

    static Pane of(Supplier<List<Integer>> inView, Function<IntSignal, Node> build) {
        Signal<List<Integer>> lines = Signal.stateful(List.of(), before -> assign(before, inView.get()));
        var pane = new Pane();
        pane.setManaged(false);
        Children.bind(
                pane,
                ListSignal.computed(
                        () -> IntStream.range(0, lines.get().size()).boxed().toList()),
                slot -> build.apply(IntSignal.computed(() -> lines.get().get(slot))));
        return pane;
    }

    private static List<Integer> assign(List<Integer> before, List<Integer> inView) {
        Deque<Integer> arrivals = new ArrayDeque<>(inView);
        arrivals.removeAll(before);
        List<Integer> after = new ArrayList<>();
        for (int line : before) {
            after.add(inView.contains(line) ? line : arrivals.isEmpty() ? IDLE : arrivals.remove());
        }
        after.addAll(arrivals);
        return after;
    }
}
