package dev.ripple.signals;

import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What nodes are called in messages. */
final class Names {
    private static final int MOST_LISTED = 20;
    private static final AtomicLong INVENTED = new AtomicLong();

    private Names() {}

    static String checked(String name) {
        return Objects.requireNonNull(name, "A name cannot be null.");
    }

    /** Makes up a name such as {@code computed#7 in Invoice}. The number is drawn only when a name is asked for. */
    static String invent(Node node) {
        return kind(node) + "#" + INVENTED.incrementAndGet() + origin(node.body());
    }

    private static String kind(Node node) {
        return node instanceof Var ? "var" : node.kind().name().toLowerCase(Locale.ROOT);
    }

    private static String origin(@Nullable Object body) {
        if (body == null) {
            return "";
        }
        Class<?> author = (body instanceof Mapping<?, ?> mapping ? mapping.mapper() : body)
                .getClass()
                .getNestHost();
        return " in " + author.getSimpleName();
    }

    /** Joins the first few names, and counts the rest. */
    static String list(Collection<? extends Node> nodes, String separator) {
        String first = nodes.stream().limit(MOST_LISTED).map(Node::name).collect(Collectors.joining(separator));
        int more = nodes.size() - MOST_LISTED;
        return more > 0 ? first + separator + "(" + more + " more)" : first;
    }
}
