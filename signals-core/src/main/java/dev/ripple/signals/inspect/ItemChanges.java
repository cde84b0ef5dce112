package dev.ripple.signals.inspect;

import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.engine.UserCode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says what came into a list, a set or a map, and what went. Under a stream of changes it answers only now and then, so
 * that it takes a small share of the thread.
 */
final class ItemChanges {
    private static final int MOST_COMPARED = 250_000;
    private static final int MOST_NAMED = 3;
    /** Comparing takes at most one part in this many of the time, once what was saved up has been spent. */
    private static final int SHARE = 100;

    private static final long MOST_SAVED_NANOS = 500_000_000;

    private long savedNanos = MOST_SAVED_NANOS;
    private long savedAt = System.nanoTime();

    /** Returns a text such as {@code added 4; removed 1, 2}, or an empty one if it cannot say. */
    String between(@Nullable Object before, @Nullable Object after) {
        if (!(after instanceof Collection || after instanceof Map)) {
            return "";
        }
        long start = System.nanoTime();
        savedNanos = Math.min(MOST_SAVED_NANOS, savedNanos + (start - savedAt) / SHARE);
        savedAt = start;
        if (savedNanos <= 0) {
            return "";
        }
        String difference = describe(before, after);
        savedNanos -= System.nanoTime() - start;
        return difference;
    }

    private static String describe(@Nullable Object before, Object after) {
        try {
            if (before instanceof List<?> old && after instanceof List<?> now && isVersion(old) && isVersion(now)) {
                return betweenVersions(old, now);
            }
            if (before instanceof Map<?, ?> old && after instanceof Map<?, ?> now) {
                return compare(old.entrySet(), now.entrySet());
            }
            return before instanceof Collection<?> old && after instanceof Collection<?> now ? compare(old, now) : "";
        } catch (RuntimeException incomparable) {
            return ""; // Such as an equals that reads a signal, which is refused while the graph is being traced.
        }
    }

    /** Two versions of one of Ripple's lists are compared in a time that follows the size of the change. */
    private static boolean isVersion(List<?> list) {
        return UserCode.isRipple(list.getClass());
    }

    private static String betweenVersions(List<?> before, List<?> after) {
        List<@Nullable Object> went = new ArrayList<>();
        List<@Nullable Object> came = new ArrayList<>();
        for (var splice : ListChange.<Object>between(before, after).splices()) {
            went.addAll(splice.removed());
            came.addAll(splice.added());
        }
        return compare(went, came);
    }

    private static String compare(Collection<?> before, Collection<?> after) {
        if ((long) before.size() + after.size() > MOST_COMPARED) {
            return "";
        }
        List<?> came = without(after, before);
        List<?> went = without(before, after);
        if (came.size() == 1 && went.size() == 1) {
            var change = TextChange.between(Values.spellValue(went.get(0)), Values.spellValue(came.get(0)));
            return "replaced " + change.before() + " by " + change.after();
        }
        var text = new StringJoiner("; ");
        if (!came.isEmpty()) {
            text.add("added " + name(came));
        }
        if (!went.isEmpty()) {
            text.add("removed " + name(went));
        }
        boolean reordered =
                text.length() == 0 && before instanceof List<?> old && after instanceof List<?> now && !old.equals(now);
        return reordered ? "reordered" : text.toString();
    }

    private static List<?> without(Collection<?> all, Collection<?> unwanted) {
        Map<@Nullable Object, Integer> spare = new HashMap<>();
        unwanted.forEach(item -> spare.merge(item, 1, Integer::sum));
        return all.stream()
                .filter(item -> spare.merge(item, -1, Integer::sum) < 0)
                .toList();
    }

    /** Names as many of the first items as fit a short text, and at least one. */
    private static String name(List<?> items) {
        List<String> first = new ArrayList<>();
        int length = 0;
        for (Object item : items.subList(0, Math.min(MOST_NAMED, items.size()))) {
            String text = Values.shorten(Values.spellValue(item));
            length += text.length();
            if (first.isEmpty() || length <= Values.LONGEST) {
                first.add(text);
            }
        }
        int more = items.size() - first.size();
        return first.stream()
                .collect(Collectors.joining(", ", "", more > 0 ? " and " + Values.count(more, "more") : ""));
    }
}
