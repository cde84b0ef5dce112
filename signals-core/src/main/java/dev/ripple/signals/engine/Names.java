package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.EMPTY;

import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What nodes are called in messages. */
public final class Names {
    private static final int MOST_LISTED = 20;
    private static final AtomicLong INVENTED = new AtomicLong();

    /** The nodes whose values this thread is printing. A value may refer back to its node. */
    private static final ThreadLocal<Set<Node>> PRINTING = ThreadLocal.withInitial(HashSet::new);

    private Names() {}

    /** A name that the user did not give. */
    private record Invented(String name) {}

    /** Names a node. */
    public static void give(Node node, String name) {
        node.name = checked(name);
    }

    /** Has {@code name} asked whenever the node's name is needed. */
    public static void giveLazily(Node node, Supplier<String> name) {
        node.name = Objects.requireNonNull(name, "name");
    }

    /** Refuses a name that is null. */
    public static String checked(String name) {
        return Objects.requireNonNull(name, "A name cannot be null.");
    }

    /** Returns the name that the node was given, if any. */
    public static @Nullable String given(Node node) {
        Object known = node.name;
        if (known instanceof Supplier<?> lazy) {
            return (String) lazy.get();
        }
        return known instanceof String name ? name : null;
    }

    /** Returns a number that changes when the node is renamed, and is quicker to get than a lazy name. */
    public static int version(Node node) {
        return System.identityHashCode(node.name);
    }

    /** Returns the code that a node runs, behind any body that only adapts it. */
    public static @Nullable Object codeOf(Node node) {
        return node.body() instanceof Delegating adapter ? adapter.delegate() : node.body();
    }

    /** Returns the given name, or else makes up one such as {@code computed#7 in Invoice} and keeps it. */
    static String of(Node node) {
        String given = given(node);
        if (given != null) {
            return given;
        }
        if (node.name instanceof Invented invented) {
            return invented.name();
        }
        String name = kind(node) + "#" + INVENTED.incrementAndGet() + origin(codeOf(node));
        node.name = new Invented(name);
        return name;
    }

    private static String kind(Node node) {
        if (!(node instanceof ValueNode value)) {
            return "effect";
        }
        if (value.isVar()) {
            return "var";
        }
        return node.attachment() != null ? "source" : "computed";
    }

    private static String origin(@Nullable Object code) {
        return code == null ? "" : " in " + code.getClass().getNestHost().getSimpleName();
    }

    /** Returns the name with the stored result, as in {@code total = 60.0}. */
    static String withValue(ValueNode node) {
        Throwable failure = node.failure();
        if (node.has(EMPTY) && failure == null) {
            return node.name() + " (not evaluated)";
        }
        if (!PRINTING.get().add(node)) {
            return node.name();
        }
        try {
            String result = failure != null ? " failed with " + failure : " = " + node.storedValue();
            return node.name() + result + (node.isOutdated(HandOver.home(node.graph)) ? " (may be outdated)" : "");
        } finally {
            PRINTING.get().remove(node);
        }
    }

    /** Joins the first few names, and counts the rest. */
    static String list(Collection<? extends Node> nodes, String separator) {
        String first = nodes.stream().limit(MOST_LISTED).map(Node::name).collect(Collectors.joining(separator));
        int more = nodes.size() - MOST_LISTED;
        return more > 0 ? first + separator + "(" + more + " more)" : first;
    }
}
