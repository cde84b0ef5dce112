package dev.ripple.signals.history;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.collections.SetVar;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Progress;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Sample;
import dev.ripple.signals.engine.ValueNode;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Var in a history, with what it held when the history last took note of it. */
final class Tracked<T extends @Nullable Object> {
    final Var<T> target;

    /** The label of a step that changes only this Var. */
    String label = "";
    /** How far apart such steps may be and still merge. Null if they never do. */
    @Nullable Duration pause;
    /** Whether the user has untracked the Var. Old steps then restore it, whatever was written to it since. */
    boolean untracked;

    private final Signal<@Nullable Supplier<? extends T>> formula;
    private final @Nullable ValueNode node;
    private final Var<Content<T>> noted;

    Tracked(Var<T> target) {
        this.target = target;
        formula = target.formula();
        node = Inspection.nodeOf(target, target::node);
        noted = Var.of(read(0, null)).named("ripple:noted");
    }

    Content<T> noted() {
        return noted.peek();
    }

    boolean hasChanged() {
        return !noted.get().isSameAs(read());
    }

    /** Tells whether there is a change that could be undone. */
    boolean hasEdit() {
        return !noted.get().holdsSameObjectsAs(read());
    }

    /** Takes note of a change by the user. Returns its edit, or null if it was made in place. */
    @Nullable Edit noteEdit() {
        Content<T> before = noted();
        Content<T> after = read();
        if (before.holdsSameObjectsAs(after)) {
            noted.set(after);
            return null;
        }
        Diff diff = listDiff(before, after);
        if (diff == null) {
            noted.set(after.withRowIds(null));
            boolean keyed = target instanceof MapVar || target instanceof SetVar;
            return keyed && before.formula == null && after.formula == null
                    ? new MapEdit<>(this, before, after)
                    : new ValueEdit<>(this, before);
        }
        Chunk oldIds = before.rowIds != null ? before.rowIds : RowId.create(diff.before.size);
        Chunk ids = RowId.follow(oldIds, diff);
        noted.set(after.withRowIds(ids));
        return new ListEdit<>(this, diff.hunks, diff.before, oldIds, ids);
    }

    /** Takes note of a change that is no step. Edits leave alone what came {@code fromOutside}. */
    void noteOther(boolean fromOutside) {
        Content<T> before = noted();
        Content<T> after = fromOutside ? read().fromOutside() : read();
        Chunk ids = before.rowIds;
        Diff diff = ids == null ? null : listDiff(before, after);
        if (ids != null && diff != null) {
            noted.set(after.withRowIds(
                    fromOutside ? RowId.followOutside(ids, diff, after.outsideWrites) : RowId.follow(ids, diff)));
        } else {
            noted.set(after.withRowIds(null));
        }
    }

    /** Takes note of what was written while the history was not following this Var, as its row was out of its list. */
    void catchUp() {
        if (hasChanged()) {
            noteOther(!untracked);
        }
    }

    /** Takes note of what the history has just written, and of which rows a list's items are. */
    void noteRestored(@Nullable Chunk rowIds) {
        noted.set(read(noted().outsideWrites, rowIds));
    }

    private @Nullable Diff listDiff(Content<T> before, Content<T> after) {
        return target instanceof ListVar
                        && before.value() instanceof PersistentList<?> old
                        && after.value() instanceof PersistentList<?> now
                ? now.since(old).refined(Progress.NONE)
                : null;
    }

    private Content<T> read() {
        return read(noted().outsideWrites, noted().rowIds);
    }

    private Content<T> read(long outsideWrites, @Nullable Chunk rowIds) {
        Supplier<? extends T> current = formula.get();
        return new Content<>(current, current == null ? Sample.of(target, node) : null, outsideWrites, rowIds);
    }
}
