package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The steps of a wave at which a replay stops, which are those that change the picture. A cluster has only a few, however
 * large it is.
 */
final class Stops {
    private static final int MOST_PER_CLUSTER = 6;

    private Stops() {}

    /** Returns the indices of the steps, in order. There is at least one. */
    static List<Integer> of(Wave wave, Picture picture) {
        SortedSet<Integer> stops = new TreeSet<>();
        Map<Cluster, Integer> lastMarks = new HashMap<>();
        Map<Cluster, List<Integer>> results = new HashMap<>();
        BoxGraph graph = picture.graph();
        for (int index = 0; index < wave.steps().size(); index++) {
            Step step = wave.steps().get(index);
            NodeView node = step.node().view().filter(picture::shows).orElse(null);
            if (node == null) {
                continue;
            }
            if (!(graph.boxOf(node) instanceof Cluster cluster)) {
                stops.add(index);
            } else if (!graph.isGroupWithin(node, cluster)
                    && (!wave.truncated()
                            || graph.sample(cluster).contains(node)
                            || step.kind() == Step.Kind.WRITTEN)) {
                if (step.kind() == Step.Kind.MARKED) {
                    lastMarks.put(cluster, index);
                } else if (step.kind() != Step.Kind.STARTED && step.kind() != Step.Kind.INTERRUPTED) {
                    results.computeIfAbsent(cluster, absent -> new ArrayList<>())
                            .add(index);
                }
            }
        }
        stops.addAll(lastMarks.values());
        for (List<Integer> indices : results.values()) {
            for (int stop = 1; stop <= MOST_PER_CLUSTER; stop++) {
                stops.add(indices.get((stop * indices.size() - 1) / MOST_PER_CLUSTER));
            }
        }
        return stops.isEmpty() ? List.of(wave.steps().size() - 1) : List.copyOf(stops);
    }
}
