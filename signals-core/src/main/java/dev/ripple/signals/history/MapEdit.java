package dev.ripple.signals.history;

import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.Hunk;
import dev.ripple.signals.collections.persistent.OrderedEntry;
import dev.ripple.signals.collections.persistent.PersistentMap;
import dev.ripple.signals.collections.persistent.PersistentSet;
import dev.ripple.signals.collections.persistent.Progress;
import dev.ripple.signals.engine.Equality;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An edit of a map or a set. It is taken back key by key, and leaves alone each key that was written from outside. */
@SuppressWarnings({"unchecked", "NullAway"}) // Keys and values pass through as they are, null or not.
final class MapEdit<T extends @Nullable Object> implements Edit {
    private final Tracked<T> tracked;
    private final long outsideWrites;
    /** The entries that the edit removed or replaced, in their old order. */
    private final List<OldEntry> oldEntries = new ArrayList<>();
    /** The entries that it put, by key. */
    private final Map<Object, OrderedEntry<Object, Object>> newEntries = new HashMap<>();
    /** The quick way back from an edit of much of the map, whose old version costs no more to keep than its entries. */
    private final @Nullable Edit whole;

    private record OldEntry(
            OrderedEntry<Object, Object> ordered,
            int index,
            @Nullable Object previousKey) {}

    MapEdit(Tracked<T> tracked, Content<T> before, Content<T> after) {
        this.tracked = tracked;
        outsideWrites = after.outsideWrites;
        List<OrderedEntry<Object, Object>> old = mapOf(before).order;
        Diff diff = mapOf(after).order.since(mapOf(before).order).refined(Progress.NONE);
        for (Hunk hunk : diff.hunks) {
            for (int index = hunk.oldFrom(); index < hunk.oldTo(); index++) {
                oldEntries.add(new OldEntry(
                        old.get(index),
                        index,
                        index == 0 ? null : old.get(index - 1).entry.getKey()));
            }
        }
        for (Object added : diff.added()) {
            var ordered = (OrderedEntry<Object, Object>) added;
            newEntries.put(ordered.entry.getKey(), ordered);
        }
        whole = diff.isSweeping() ? new ValueEdit<>(tracked, before) : null;
    }

    private static PersistentMap<Object, Object> mapOf(Content<?> content) {
        Object value = content.value();
        return (PersistentMap<Object, Object>) (value instanceof PersistentSet<?> set ? set.map : value);
    }

    @Override
    public Tracked<T> tracked() {
        return tracked;
    }

    @Override
    public @Nullable Edit revert(Consumer<@Nullable Object> onSkip) {
        Content<T> now = tracked.noted();
        if (now.formula != null) {
            return null;
        }
        boolean untouched = now.outsideWrites == outsideWrites;
        if (!untouched) {
            newEntries.keySet().stream()
                    .filter(key -> !isAsLeft(mapOf(now), key))
                    .forEach(key -> onSkip.accept(mapOf(now).get(key)));
        }
        if (untouched && whole != null) {
            whole.revert(onSkip);
        } else {
            PersistentMap<?, ?> map = revertKeys(mapOf(now), untouched);
            boolean isSet = now.value() instanceof PersistentSet;
            tracked.target.set((T) (isSet ? new PersistentSet<>((PersistentMap<Object, Boolean>) map) : map));
            tracked.noteRestored(null);
        }
        return new MapEdit<>(tracked, now, tracked.noted());
    }

    private PersistentMap<Object, Object> revertKeys(PersistentMap<Object, Object> now, boolean untouched) {
        PersistentMap<Object, Object> map = now;
        Set<Object> toRemove = new HashSet<>(newEntries.keySet());
        List<OldEntry> toInsert = new ArrayList<>();
        for (OldEntry old : oldEntries) {
            Object key = old.ordered.entry.getKey();
            OrderedEntry<Object, Object> put = newEntries.get(key);
            if (!untouched && !isAsLeft(now, key)) {
                continue;
            }
            if (put != null && put.label() == old.ordered.label() && put.entry.getKey() == key) {
                map = map.with(key, old.ordered.entry.getValue()); // Only its value had changed.
                toRemove.remove(key);
            } else {
                toRemove.add(key);
                toInsert.add(old);
            }
        }
        for (Object key : toRemove) {
            map = untouched || isAsLeft(now, key) ? map.without(key) : map;
        }
        for (OldEntry old : toInsert) {
            OrderedEntry<Object, Object> previous = old.index == 0 ? null : map.find(old.previousKey);
            int position = previous != null ? map.positionOf(previous) + 1 : Math.min(old.index, map.size());
            map = map.insertAt(position, old.ordered);
        }
        return map;
    }

    private boolean isAsLeft(PersistentMap<Object, Object> now, Object key) {
        OrderedEntry<Object, Object> put = newEntries.get(key);
        OrderedEntry<Object, Object> present = now.find(key);
        return (put == null || present == null)
                ? put == present
                : Equality.same(put.entry.getValue(), present.entry.getValue());
    }
}
