package dev.ripple.signals;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The sending side of {@link Var#post}. */
final class Posts {
    private Posts() {}

    static <T extends @Nullable Object> void value(Var<T> target, T value) {
        Node node = (Node) target;
        Graph sender = admit(node);
        if (sender.batchDepth > 0 || !node.graph.inbox.replace(node, value)) {
            send(sender, new Letter.Value(target, value));
        }
    }

    static <T extends @Nullable Object> void update(Var<T> target, UnaryOperator<T> change) {
        send(admit((Node) target), new Letter.Update(target, Objects.requireNonNull(change, "change")));
    }

    private static Graph admit(Node node) {
        Graph sender = Threads.current();
        if (sender.depth > 0) {
            throw Writes.impure(sender, "post to '" + node + "'", "Post from an effect");
        }
        return sender;
    }

    private static void send(Graph sender, Letter letter) {
        if (sender.batchDepth == 0) {
            Graph home = route(letter);
            if (home != null) {
                home.inbox.add(List.of(letter));
            }
            return;
        }
        Graph joined = letter.addressee.graph;
        if (joined != Graph.NONE) {
            joined.home().inbox.requireReachable(letter.addressee);
        }
        List<Letter> outbox = sender.outbox;
        outbox.add(letter);
        sender.looseEnds = true;
        if (sender.transaction != null) {
            int index = outbox.size() - 1;
            sender.transaction.afterRollback(() -> outbox.subList(Math.min(index, outbox.size()), outbox.size())
                    .clear());
        }
    }

    /** Sends what a batch has held back, so that each graph gets its share at once. */
    static void sendOutbox(Graph sender) {
        List<Letter> held = List.copyOf(sender.outbox);
        sender.outbox.clear();
        Map<Letter, Graph> routes = new LinkedHashMap<>();
        for (Letter letter : held) {
            sender.failures.add(sender.runIsolated(() -> routes.computeIfAbsent(letter, Posts::route)));
        }
        share(routes).forEach((home, share) -> sender.failures.add(sender.runIsolated(() -> home.inbox.add(share))));
    }

    /** Starts again if a graph is handed over meanwhile, as its letters could otherwise end up in two shares. */
    private static Map<Graph, List<Letter>> share(Map<Letter, Graph> routes) {
        Map<Graph, List<Letter>> shares = new LinkedHashMap<>();
        routes.forEach((letter, graph) ->
                shares.computeIfAbsent(graph.home(), home -> new ArrayList<>()).add(letter));
        return shares.keySet().stream().allMatch(graph -> graph.home() == graph) ? shares : share(routes);
    }

    /** Returns the graph for the letter. A Var that has joined no graph has no readers, so it is written here and now. */
    private static @Nullable Graph route(Letter letter) {
        Node node = letter.addressee;
        if (node.graph == Graph.NONE) {
            synchronized (node) { // Joining takes this lock too.
                if (node.graph == Graph.NONE) {
                    letter.run();
                    return null;
                }
            }
        }
        Graph home = node.graph.home();
        home.inbox.requireReachable(node);
        return home;
    }
}
