package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Records;
import dev.ripple.signals.engine.UserCode;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Describes values briefly, and in a time that does not grow with a collection. */
public final class Values {
    static final int LONGEST = 80;

    private static final int MOST_ITEMS = 8;
    private static final int MOST_ITEMS_IN_RECORD = 50;
    private static final int DEEPEST = 3;

    /** The accessors of a record whose {@code toString} is the compiler's, if its module opens them. */
    private static final ClassValue<List<Method>> PARTS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> record) {
            return Records.hasGenerated(record, "toString")
                    ? Records.accessorsOf(record).orElse(List.of())
                    : List.of();
        }
    };
    /** What {@link Object#toString} writes, such as {@code com.example.Order@6d06d69c}. */
    private static final Pattern IDENTITY =
            Pattern.compile("\\b(?:[a-z]\\w*+\\.)++(?:\\w++\\$)*+(\\w++)@[0-9a-f]{1,8}\\b");

    private Values() {}

    /** Returns a short text for a node's last value or failure, or an empty one if it has neither. */
    public static String describe(NodeView node) {
        return shorten(spell(node));
    }

    /** Describes as {@link #describe} does, but does not cut a long text short. */
    static String spell(NodeView node) {
        if (node.failure().isPresent()) {
            return describeFailure(node.failure().get());
        }
        Object value = node.lastValue();
        boolean hasNone = value == null && (node.kind() == NodeView.Kind.EFFECT || node.state() == NodeView.State.NEW);
        return hasNone ? "" : spellValue(value);
    }

    static String describeFailure(Throwable failure) {
        String type = failure.getClass().getSimpleName();
        return shorten(failure.getMessage() == null ? type : type + ": " + failure.getMessage());
    }

    static String spellValue(@Nullable Object value) {
        return value instanceof String text ? '"' + text + '"' : spell(value, 0, MOST_ITEMS);
    }

    private static String spell(@Nullable Object value, int depth, int mostItems) {
        if (value == null || value instanceof String || value instanceof Number) {
            return String.valueOf(value);
        }
        try {
            if (value instanceof Collection<?> items) {
                return items.size() > mostItems || depth >= DEEPEST
                        ? count(items.size(), "items")
                        : items.stream()
                                .map(item -> spell(item, depth + 1, mostItems))
                                .collect(Collectors.joining(", ", "[", "]"));
            }
            if (value instanceof Map<?, ?> entries) {
                return entries.size() > mostItems || depth >= DEEPEST
                        ? count(entries.size(), "entries")
                        : entries.entrySet().stream()
                                .map(entry -> spell(entry.getKey(), depth + 1, mostItems) + "="
                                        + spell(entry.getValue(), depth + 1, mostItems))
                                .collect(Collectors.joining(", ", "{", "}"));
            }
            if (value instanceof Record record && !PARTS.get(value.getClass()).isEmpty()) {
                return spellParts(record, depth);
            }
            if (value instanceof Signal<?> signal && UserCode.isRipple(value.getClass())) {
                return signal.name();
            }
            if (value instanceof Optional<?> optional) {
                return optional.isEmpty()
                        ? "Optional.empty"
                        : "Optional[" + spell(optional.get(), depth, mostItems) + "]";
            }
            if (value.getClass().isArray()) {
                return value.getClass().getComponentType().getSimpleName() + "[" + Array.getLength(value) + "]";
            }
            if (value.getClass().isHidden()) {
                return "a function";
            }
            String text = String.valueOf(value);
            return text.indexOf('@') < 0 ? text : IDENTITY.matcher(text).replaceAll("$1");
        } catch (RuntimeException | ReflectiveOperationException | StackOverflowError unprintable) {
            // Such as a toString that reads a signal, which is refused while the graph is being traced.
            return value.getClass().getSimpleName();
        }
    }

    /** Writes what the compiler's {@code toString} does, but only counts the items of a long collection. */
    private static String spellParts(Record record, int depth) throws ReflectiveOperationException {
        var text = new StringJoiner(", ", record.getClass().getSimpleName() + "[", "]");
        for (Method part : PARTS.get(record.getClass())) {
            text.add(part.getName() + "=" + spell(part.invoke(record), depth, MOST_ITEMS_IN_RECORD));
        }
        return text.toString();
    }

    static String count(long number, String things) {
        return (number < 1_000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number)) + " " + things;
    }

    static String shorten(String text) {
        if (text.length() <= LONGEST) {
            return text;
        }
        int end = LONGEST - 3;
        return text.substring(0, Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end) + "...";
    }
}
