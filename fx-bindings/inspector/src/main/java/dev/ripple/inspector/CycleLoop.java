package dev.ripple.inspector;

import dev.ripple.inspector.Subject.Role;
import dev.ripple.signals.NodeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds one loop of a cycle, in the direction that changes travel and the arrows point. */
final class CycleLoop {
    private CycleLoop() {}

    /**
     * Returns the drawn nodes of a shortest loop through a written member, or else through the first. Each feeds the
     * next, and the last feeds the first. It is empty unless {@code failed} is in a cycle now.
     */
    static List<NodeView> of(NodeView failed, List<NodeView> written, Subject subject) {
        List<NodeView> members = failed.cycleMembers();
        Set<NodeView> inCycle = new HashSet<>(members);
        List<NodeView> loop = written.stream()
                .filter(inCycle::contains)
                .findFirst()
                .or(() -> members.stream()
                        .filter(node -> subject.roleOf(node) == Role.NODE)
                        .findFirst())
                .map(start -> shortestThrough(start, inCycle))
                .orElse(List.of());
        List<NodeView> drawn = new ArrayList<>();
        for (NodeView node : loop) {
            Role role = subject.roleOf(node);
            if (role == Role.GROUP && subject.roleOf(drawn.get(drawn.size() - 1)) == Role.GROUP) {
                drawn.set(drawn.size() - 1, node);
            } else if (role == Role.GROUP || role == Role.NODE) {
                drawn.add(node);
            }
        }
        return drawn;
    }

    private static List<NodeView> shortestThrough(NodeView start, Set<NodeView> members) {
        Map<NodeView, NodeView> feeds = new HashMap<>();
        Deque<NodeView> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty() && !feeds.containsKey(start)) {
            NodeView reader = waiting.removeFirst();
            for (NodeView input : reader.inputs()) {
                if (members.contains(input) && feeds.putIfAbsent(input, reader) == null) {
                    waiting.addLast(input);
                }
            }
        }
        List<NodeView> loop = new ArrayList<>();
        for (NodeView node = start; feeds.containsKey(start) && node != null; node = feeds.get(node)) {
            if (node.equals(start) && !loop.isEmpty()) {
                break;
            }
            loop.add(node);
        }
        return loop;
    }
}
