package dev.ripple.signals.history;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Refreshed;
import dev.ripple.signals.engine.Sample;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a Var held at one moment: a formula, or else a value. A formula's result is no edit, so it is left out. */
final class Content<T extends @Nullable Object> {
    final @Nullable Supplier<? extends T> formula;
    /** How often the Var had been written from outside. */
    final long outsideWrites;
    /** For a list that has had an edit recorded, a {@link RowId} for each item. */
    final @Nullable Chunk rowIds;

    private final @Nullable Sample<T> sample;

    Content(
            @Nullable Supplier<? extends T> formula,
            @Nullable Sample<T> sample,
            long outsideWrites,
            @Nullable Chunk rowIds) {
        this.formula = formula;
        this.sample = sample;
        this.outsideWrites = outsideWrites;
        this.rowIds = rowIds;
    }

    /** Returns null for a formula. */
    @Nullable T value() {
        return sample == null ? null : sample.get();
    }

    Content<T> withRowIds(@Nullable Chunk ids) {
        return ids == rowIds ? this : new Content<>(formula, sample, outsideWrites, ids);
    }

    Content<T> fromOutside() {
        return new Content<>(formula, sample, outsideWrites + 1, rowIds);
    }

    /** Gives the engine's verdict, so the Var's own test of equality and changes in place count. */
    boolean isSameAs(Content<?> later) {
        return (sample == null || later.sample == null) ? formula == later.formula : sample.isSameAs(later.sample);
    }

    /** Tells whether both hold the very same objects, so that any change was in place and cannot be undone. */
    boolean holdsSameObjectsAs(Content<?> later) {
        if (value() instanceof PersistentList<?> items && later.value() instanceof PersistentList<?> laterItems) {
            return items.matches(laterItems, (a, b) -> Refreshed.unwrap(a) == Refreshed.unwrap(b));
        }
        return formula == later.formula && value() == later.value();
    }
}
