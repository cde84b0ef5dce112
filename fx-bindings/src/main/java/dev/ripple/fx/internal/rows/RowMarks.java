package dev.ripple.fx.internal.rows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Marks that stay on their rows through changes. A mark whose row leaves is missing until a row with the same key comes.
 *
 * @param <R> the type of the rows: an item of a list, or a tree item
 */
final class RowMarks<R> {
    /** A mark on one row. */
    static final class Mark<R> {
        /** The row, or the last one that it was on. */
        @Nullable R row;
        /** The row's index. While the mark is missing, that of the row which took its place. */
        int index;

        boolean missing;
    }

    private final Function<? super R, ? extends @Nullable Object> key;
    private final List<Mark<R>> placed = new ArrayList<>();
    private final Map<@Nullable Object, List<Mark<R>>> missing = new HashMap<>();

    RowMarks(Function<? super R, ? extends @Nullable Object> key) {
        this.key = key;
    }

    Mark<R> add(int index, @Nullable R row) {
        var mark = new Mark<R>();
        mark.index = index;
        mark.row = row;
        placed.add(mark);
        return mark;
    }

    /** Adds a mark that waits for a row with a key. */
    void await(@Nullable Object wanted) {
        putAside(new Mark<>(), wanted);
    }

    List<Mark<R>> placed() {
        return placed;
    }

    boolean anyMissing() {
        return !missing.isEmpty();
    }

    /** Makes the marks missing for which {@code left} holds. It may update any mark's row and index. */
    @SuppressWarnings("NullAway") // A list may hold null.
    void removeIf(Predicate<Mark<R>> left) {
        placed.removeIf(mark -> {
            if (!left.test(mark)) {
                return false;
            }
            putAside(mark, key.apply(mark.row));
            return true;
        });
    }

    /** Places the marks that wait for this row's key. */
    void offer(R row, int index) {
        List<Mark<R>> found = missing.remove(key.apply(row));
        if (found != null) {
            for (Mark<R> mark : found) {
                mark.row = row;
                mark.index = index;
                mark.missing = false;
                placed.add(mark);
            }
        }
    }

    private void putAside(Mark<R> mark, @Nullable Object wanted) {
        mark.missing = true;
        missing.computeIfAbsent(wanted, absent -> new ArrayList<>(1)).add(mark);
    }
}
