package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes values briefly, and in a time that does not grow with a collection. */
public final class Values {
    private static final int LONGEST = 80;
    private static final int MOST_ITEMS = 8;

    private Values() {}

    /** Returns a short text for a node's last value or failure, or an empty one if it has neither. */
    public static String describe(NodeView node) {
        if (node.failure().isPresent()) {
            return describeFailure(node.failure().get());
        }
        Object value = node.lastValue();
        boolean hasNone = value == null && (node.kind() == NodeView.Kind.EFFECT || node.state() == NodeView.State.NEW);
        return hasNone ? "" : describeValue(value);
    }

    static String describeFailure(Throwable failure) {
        String type = failure.getClass().getSimpleName();
        return shorten(failure.getMessage() == null ? type : type + ": " + failure.getMessage());
    }

    private static String describeValue(@Nullable Object value) {
        try {
            if (value instanceof Collection<?> items && items.size() > MOST_ITEMS) {
                return items.size() + " items";
            }
            if (value instanceof Map<?, ?> entries && entries.size() > MOST_ITEMS) {
                return entries.size() + " entries";
            }
            return value instanceof String text ? '"' + shorten(text) + '"' : shorten(String.valueOf(value));
        } catch (RuntimeException unprintable) {
            // Such as a toString that reads a signal, which is refused while the graph is being traced.
            return Objects.requireNonNull(value).getClass().getSimpleName();
        }
    }

    private static String shorten(String text) {
        if (text.length() <= LONGEST) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(LONGEST - 4)) ? LONGEST - 4 : LONGEST - 3)
                + "...";
    }
}
