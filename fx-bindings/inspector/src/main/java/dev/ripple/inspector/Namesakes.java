package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The groups that have been met, by name. The first of a name that is still observed is drawn for them all. */
final class Namesakes {
    private static final int MOST_NAMES = 20_000;

    private final Map<String, List<WeakReference<NodeView>>> met = new HashMap<>();

    /** Notes a group, and returns the one that is drawn for it. */
    NodeView meet(NodeView group) {
        if (met.size() > MOST_NAMES) {
            met.clear();
        }
        var known = met.computeIfAbsent(group.name(), name -> new ArrayList<>());
        known.removeIf(other -> !other.refersTo(group) && !isObserved(other.get()));
        if (known.stream().noneMatch(other -> other.refersTo(group))) {
            known.add(new WeakReference<>(group));
        }
        return Objects.requireNonNullElse(known.get(0).get(), group);
    }

    /** Returns the nodes that one is drawn for, itself among them. */
    List<NodeView> of(NodeView node) {
        List<NodeView> all = met.getOrDefault(node.name(), List.of()).stream()
                .map(WeakReference::get)
                .filter(Objects::nonNull)
                .toList();
        return all.contains(node) ? all : List.of(node);
    }

    private static boolean isObserved(@Nullable NodeView node) {
        return node != null && node.isObserved();
    }
}
