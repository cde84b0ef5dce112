package dev.ripple.fx.internal.rows;

import dev.ripple.fx.internal.rows.RowMarks.Mark;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.TableColumnBase;
import org.jspecify.annotations.Nullable;

/**
 * Carries the focus or the Shift anchor through changes. If its row leaves, it goes to the nearest one, and it returns
 * with the row unless the user has selected something meanwhile.
 */
final class TrackedPosition<R> {
    private final Rows<R> rows;
    private final Function<R, @Nullable Object> key;
    /** Holds the mark of the change under way, if there was a position before it. */
    private @Nullable RowMarks<R> current;

    private @Nullable Mark<R> mark;
    /** Holds the mark of the row that left, if one did. */
    private @Nullable RowMarks<R> awaited;

    @Nullable TableColumnBase<?, ?> column;

    TrackedPosition(Rows<R> rows, Function<R, @Nullable Object> key) {
        this.rows = rows;
        this.key = key;
    }

    /** Notes the position before a change, or -1 for none. */
    void save(int index, @Nullable R row, @Nullable TableColumnBase<?, ?> inColumn) {
        current = new RowMarks<>(key);
        mark = index < 0 ? null : current.add(index, row);
        column = inColumn;
    }

    /** Returns the index after the change, or -1 for none. */
    int after(Consumer<RowMarks<R>> carry) {
        RowMarks<R> saved = current;
        Mark<R> moved = mark;
        current = null;
        mark = null;
        if (awaited != null) {
            carry.accept(awaited);
            if (!awaited.anyMissing()) {
                rows.locate(awaited);
                int index = awaited.placed().get(0).index;
                awaited = null;
                return index;
            }
        }
        if (saved == null || moved == null) {
            return -1;
        }
        carry.accept(saved);
        rows.locate(saved);
        if (moved.missing && awaited == null && moved.row != null) {
            awaited = saved;
        }
        return Math.min(moved.missing ? rows.standIn(moved) : moved.index, rows.size() - 1);
    }

    void forget() {
        awaited = null;
    }
}
