package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Graphs;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Some nodes and whatever is connected to them, as far as that can be explored within a frame or two. */
final class Connected implements Subject {
    static final int MOST_EXPLORED = 20_000;

    private final List<NodeView> roots;
    private Set<NodeView> members = Set.of();

    Connected(Collection<NodeView> roots) {
        this.roots = List.copyOf(roots);
    }

    @Override
    public List<NodeView> roots() {
        return roots;
    }

    @Override
    public Role roleOf(NodeView node) {
        return members.contains(node) ? Role.NODE : Role.OUTSIDE;
    }

    @Override
    public long formulaCount() {
        return members.stream().filter(this::counts).count();
    }

    @Override
    public boolean isCountWhole() {
        return members.size() < MOST_EXPLORED;
    }

    @Override
    public void refresh(List<NodeView> focus) {
        List<NodeView> start = Stream.concat(focus.stream(), roots.stream())
                .limit(MOST_EXPLORED)
                .toList();
        members = new HashSet<>(Graphs.around(start, MOST_EXPLORED));
    }
}
