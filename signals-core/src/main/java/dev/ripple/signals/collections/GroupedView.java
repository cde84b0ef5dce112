package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.OrderedEntry;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.PersistentMap;
import dev.ripple.signals.collections.persistent.Progress;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The computeds behind {@link ListSignal#groupBy} and {@link ListSignal#mapByKey}. */
final class GroupedView<K extends @Nullable Object, E extends @Nullable Object>
        extends IncrementalView<GroupedView.State<K, E>> {
    /** An edit of a group copies a path in each of five trees. */
    private static final int EDITS_PER_BLOCK = 16;

    /** The one state whose labels are known to be right. */
    private @Nullable State<K, E> labelled;

    private GroupedView() {}

    static <K extends @Nullable Object, E extends @Nullable Object> Groups<K, E> groupBy(
            Signal<List<E>> source, Function<? super E, ? extends K> key) {
        var view = new GroupedView<K, E>();
        ListSignal<KeyedItem> keyed = KeyedItem.each(source, key);
        var empty = new State<K, E>(PersistentList.empty(), Chunk.EMPTY, PersistentMap.empty());
        Signal<State<K, E>> state = Signal.stateful(
                        empty, old -> view.update(old, PersistentList.from(keyed.get()), key))
                .named("ripple:list groups");
        return new View<>(Signal.computed(() -> state.get().groups));
    }

    static <E extends @Nullable Object, R extends @Nullable Object> ListSignal<R> mapByKey(
            Signal<List<E>> source, Function<? super E, ?> key, Function<? super Signal<E>, ? extends R> mapper) {
        Groups<@Nullable Object, E> groups = groupBy(source, key);
        ListSignal<@Nullable Object> keys = Views.entries(groups, group -> ((Group<?, ?>) group).firstKey);
        ListSignal<@Nullable Object> uniqueKeys = ListSignal.computed(() -> {
            if (keys.get().size() != source.get().size()) {
                groups.get().forEach((each, items) -> requireOne(source, each, items));
            }
            return keys.get();
        });
        return uniqueKeys.mapEach(each -> mapper.apply(onlyItem(groups, each)));
    }

    /** Returns a signal of a group's item. It keeps the last item while the key is absent, as its row is about to close. */
    private static <K extends @Nullable Object, E extends @Nullable Object> Signal<E> onlyItem(
            Groups<K, E> groups, K key) {
        List<E> first = groups.peek().getOrDefault(key, List.of());
        Signal<List<E>> lastSeen = Signal.stateful(first, last -> {
            List<E> items = groups.get(key);
            return items == null ? last : items;
        });
        // The list has already decided what is a change, and an item that was changed in place is one.
        return Signal.<E>computed(() -> lastSeen.get().get(0), (a, b) -> false).named("item");
    }

    private static void requireOne(Signal<?> source, @Nullable Object key, List<?> items) {
        if (items.size() > 1) {
            throw new IllegalStateException(items.size() + " items of '" + source.name() + "' have the key " + key
                    + ", but mapByKey needs a key of its own for each. Use mapEach or groupBy, or another key.");
        }
    }

    @Override
    State<K, E> advance(ViewUpdate<State<K, E>> update) {
        State<K, E> old = update.from;
        boolean relabel = update.step(() -> {
            boolean outdated = labelled != old;
            labelled = null;
            return outdated;
        });
        if (relabel) {
            OrderLabels.SOURCE.labelAll(update.step(old.slots::toArray), update);
        }
        Diff diff = update.step(() -> update.items.since(old.items)).refined(update);
        labelled = diff.isSweeping() ? regroup(old, update.items, update) : edit(old, update.items, diff, update);
        return labelled;
    }

    private State<K, E> regroup(State<K, E> old, PersistentList<?> items, Progress progress) {
        Object[] slots = Slot.wrap(progress.step(items.tree::toArray), progress);
        OrderLabels.SOURCE.labelAll(slots, progress);
        Map<K, List<Slot>> members = progress.step(LinkedHashMap::new);
        progress.loop(slots.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                members.computeIfAbsent(keyOf(slots[index]), absent -> new ArrayList<>(1))
                        .add((Slot) slots[index]);
            }
        });
        Iterator<List<Slot>> shares = progress.step(members.values()::iterator);
        Object[] groups = progress.step(() -> new Object[members.size()]);
        progress.loop(groups.length, 1, (from, to) -> {
            for (int index = from; index < to; index++) {
                List<Slot> share = shares.next();
                Chunk stored = Chunks.of(share.stream().map(slot -> slot.stored).toArray());
                groups[index] =
                        old.groupOf(keyOf(share.get(0))).with(Chunks.of(share.toArray()), new PersistentList<>(stored));
            }
        });
        return new State<>(items, progress.step(() -> Chunks.of(slots)), PersistentMap.ofOrdered(groups, progress));
    }

    private State<K, E> edit(State<K, E> old, PersistentList<?> items, Diff diff, Progress progress) {
        Object[] gone = progress.step(() -> diff.removedFrom(old.slots));
        Object[] added = Slot.wrap(progress.step(diff::added), progress);
        Regrouping<K, E> groups = progress.step(() -> new Regrouping<>(old));
        forEach(gone, groups::takeOut, progress);
        forEach(added, groups::takeOut, progress);
        forEach(
                gone,
                slot -> groups.touched.computeIfPresent(keyOf(slot), (key, group) -> group.minus((Slot) slot)),
                progress);
        Chunk slots = OrderLabels.SOURCE.follow(old.slots, diff, added, progress);
        forEach(
                added,
                slot -> groups.touched.computeIfPresent(keyOf(slot), (key, group) -> group.plus((Slot) slot)),
                progress);
        forEach(gone, groups::putBack, progress);
        forEach(added, groups::putBack, progress);
        return new State<>(items, slots, groups.map);
    }

    private static void forEach(Object[] slots, Consumer<Object> action, Progress progress) {
        progress.loop(
                slots.length,
                EDITS_PER_BLOCK,
                (from, to) -> Arrays.asList(slots).subList(from, to).forEach(action));
    }

    /** The groups during an edit. A group is ordered by its first slot, so it is out of the map while that may change. */
    private static final class Regrouping<K extends @Nullable Object, E extends @Nullable Object> {
        final Map<K, Group<K, E>> touched = new HashMap<>();
        PersistentMap<K, List<E>> map;
        private final State<K, E> old;

        Regrouping(State<K, E> old) {
            this.old = old;
            map = old.groups;
        }

        void takeOut(Object slot) {
            touched.computeIfAbsent(keyOf(slot), old::groupOf);
            map = map.without(keyOf(slot));
        }

        void putBack(Object slot) {
            Group<K, E> group = touched.remove(GroupedView.<K>keyOf(slot));
            map = group == null || group.slots.size == 0 ? map : map.insert(group);
        }
    }

    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"
    }) // Slots hold the results of the key function.
    private static <K extends @Nullable Object> K keyOf(Object slot) {
        return (K) ((Slot) slot).key;
    }

    /** A class and not a record, so that the engine does not compare its parts. */
    static final class State<K extends @Nullable Object, E extends @Nullable Object> {
        final PersistentList<?> items;
        /** A slot for each item, in the same order. */
        final Chunk slots;

        final PersistentMap<K, List<E>> groups;

        State(PersistentList<?> items, Chunk slots, PersistentMap<K, List<E>> groups) {
            this.items = items;
            this.slots = slots;
            this.groups = groups;
        }

        Group<K, E> groupOf(K key) {
            var known = (Group<K, E>) groups.find(key);
            return known != null ? known : new Group<>(key, key, Chunk.EMPTY, PersistentList.empty());
        }
    }

    private static final class Group<K extends @Nullable Object, E extends @Nullable Object>
            extends OrderedEntry<K, List<E>> {
        /** The key object that the group began with. The entry's key follows the first item, which may be reloaded. */
        final K firstKey;

        final Chunk slots;
        private final PersistentList<E> items;

        Group(K firstKey, K key, Chunk slots, PersistentList<E> items) {
            super(new SimpleImmutableEntry<>(key, items), 0);
            this.firstKey = firstKey;
            this.slots = slots;
            this.items = items;
        }

        @Override
        public long label() {
            return ((Slot) slots.firstOf(0)).sourceLabel;
        }

        Group<K, E> with(Chunk newSlots, PersistentList<E> newItems) {
            K key = entry.getKey();
            K newKey = newSlots.size == 0 ? key : PersistentList.newer(key, GroupedView.<K>keyOf(newSlots.firstOf(0)));
            return new Group<>(firstKey, newKey, newSlots, newItems);
        }

        Group<K, E> plus(Slot slot) {
            int position = OrderLabels.SOURCE.positionOf(slots, slot);
            return with(Chunks.insert(slots, position, slot), items.splice(position, position, slot.stored));
        }

        Group<K, E> minus(Slot slot) {
            int position = OrderLabels.SOURCE.positionOf(slots, slot);
            return with(Chunks.remove(slots, position), items.splice(position, position + 1));
        }
    }

    private static final class View<K extends @Nullable Object, E extends @Nullable Object>
            extends MapFacade<K, List<E>> implements Groups<K, E> {
        View(Signal<Map<K, List<E>>> groups) {
            super(groups);
        }

        @Override
        public Groups<K, E> named(String name) {
            rename(name);
            return this;
        }
    }
}
