package dev.ripple.signals.history;

import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The newest step, while more edits can join it. It is immutable, so a transaction can roll it back. */
final class OpenStep {
    /** The first label that is not empty. */
    final String label;

    final MergeRule rule;
    /** One for each Var. */
    private final Collection<Change> changes;
    /** The same by Var. Null until more changes join, which for most steps is never. */
    private final @Nullable PersistentMap<Tracked<?>, Change> byVar;

    /** An edit, with what its Var held before it and before the {@code earlier} edits of that Var in the step. */
    static final class Change {
        private final Content<?> start;
        private final Edit edit;
        private final @Nullable Change earlier;

        Change(Content<?> start, Edit edit, @Nullable Change earlier) {
            this.start = start;
            this.edit = edit;
            this.earlier = earlier;
        }
    }

    OpenStep(String label, List<Change> changes, MergeRule rule) {
        this(label, changes, rule, null);
    }

    private OpenStep(
            String label,
            Collection<Change> changes,
            MergeRule rule,
            @Nullable PersistentMap<Tracked<?>, Change> byVar) {
        this.label = label;
        this.changes = changes;
        this.rule = rule;
        this.byVar = byVar;
    }

    boolean isEmpty() {
        return changes.isEmpty();
    }

    /** Returns this step with more changes. A Var that is back where it started drops out. */
    OpenStep plus(String nextLabel, List<Change> added, MergeRule nextRule) {
        PersistentMap<Tracked<?>, Change> merged =
                merge(byVar != null ? byVar : merge(PersistentMap.empty(), changes), added);
        return new OpenStep(label.isEmpty() ? nextLabel : label, merged.values(), rule.extendedTo(nextRule), merged);
    }

    private static PersistentMap<Tracked<?>, Change> merge(
            PersistentMap<Tracked<?>, Change> old, Collection<Change> added) {
        PersistentMap<Tracked<?>, Change> merged = old;
        for (Change change : added) {
            Tracked<?> tracked = change.edit.tracked();
            Change known = merged.get(tracked);
            if (known == null) {
                merged = merged.with(tracked, change);
            } else if (known.start.outsideWrites != change.start.outsideWrites) {
                merged = merged.with(tracked, new Change(known.start, change.edit, known));
            } else if (known.start.isSameAs(tracked.noted())) {
                tracked.noteRestored(known.start.rowIds); // Older steps know the rows by these.
                merged = merged.without(tracked);
            } else if (!(known.edit instanceof ValueEdit)) { // That one restores the whole, whatever follows it.
                merged = merged.with(tracked, new Change(known.start, change.edit, known));
            }
        }
        return merged;
    }

    Step close() {
        List<Edit> edits = new ArrayList<>(changes.size());
        for (Change last : changes) {
            int from = edits.size();
            for (Change change = last; change != null; change = change.earlier) {
                edits.add(change.edit);
            }
            Collections.reverse(edits.subList(from, edits.size()));
        }
        return new Step(label, edits, new Object());
    }
}
