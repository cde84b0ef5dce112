package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.OrderedEntry;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The computeds behind {@link ListSignal#groupBy} and {@link ListSignal#mapByKey}. */
final class GroupedView<K extends @Nullable Object, E extends @Nullable Object> {
    private final Signal<List<KeyedItem>> source;
    /** The one state whose labels are known to be right. */
    private @Nullable State<K, E> labelled;

    private GroupedView(Signal<List<KeyedItem>> source) {
        this.source = source;
    }

    static <K extends @Nullable Object, E extends @Nullable Object> Groups<K, E> groupBy(
            Signal<List<E>> source, Function<? super E, ? extends K> key) {
        var view = new GroupedView<K, E>(KeyedItem.each(source, key));
        var empty = new State<K, E>(PersistentList.empty(), Chunk.EMPTY, PersistentMap.empty());
        Signal<State<K, E>> state = Signal.stateful(empty, view::next).named("ripple:list groups");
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

    private State<K, E> next(State<K, E> old) {
        PersistentList<?> items = PersistentList.from(source.get());
        if (labelled != old) {
            OrderLabels.SOURCE.labelAll(old.slots.toArray());
        }
        labelled = null;
        Diff diff = items.since(old.items).refined();
        State<K, E> next = diff.isSweeping() ? regroup(old, items) : edit(old, items, diff);
        labelled = next;
        return next;
    }

    private State<K, E> regroup(State<K, E> old, PersistentList<?> items) {
        Object[] slots = Slot.wrap(items.tree.toArray());
        OrderLabels.SOURCE.labelAll(slots);
        Map<K, List<Slot>> members = new LinkedHashMap<>();
        for (Object slot : slots) {
            members.computeIfAbsent(keyOf(slot), absent -> new ArrayList<>(1)).add((Slot) slot);
        }
        List<Group<K, E>> groups = new ArrayList<>();
        members.forEach((key, share) -> {
            Chunk stored = Chunks.of(share.stream().map(slot -> slot.stored).toArray());
            groups.add(old.groupOf(key).with(Chunks.of(share.toArray()), new PersistentList<>(stored)));
        });
        return new State<>(items, Chunks.of(slots), PersistentMap.ofOrdered(groups.toArray()));
    }

    private State<K, E> edit(State<K, E> old, PersistentList<?> items, Diff diff) {
        Object[] gone = diff.removedFrom(old.slots);
        Object[] added = Slot.wrap(diff.added());
        // A group is ordered by its first slot, so it is taken out of the map while that may change.
        PersistentMap<K, List<E>> groups = old.groups;
        Map<K, Group<K, E>> touched = new HashMap<>();
        for (Object slot : Chunks.replace(gone, 0, 0, added)) {
            touched.computeIfAbsent(keyOf(slot), old::groupOf);
            groups = groups.without(keyOf(slot));
        }
        for (Object slot : gone) {
            touched.computeIfPresent(keyOf(slot), (key, group) -> group.minus((Slot) slot));
        }
        Chunk slots = OrderLabels.SOURCE.follow(old.slots, diff, added);
        for (Object slot : added) {
            touched.computeIfPresent(keyOf(slot), (key, group) -> group.plus((Slot) slot));
        }
        for (Group<K, E> group : touched.values()) {
            groups = group.slots.size == 0 ? groups : groups.insert(group);
        }
        return new State<>(items, slots, groups);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Slots hold the results of the key function.
    private static <K extends @Nullable Object> K keyOf(Object slot) {
        return (K) ((Slot) slot).key;
    }

    /** A class and not a record, so that the engine does not compare its parts. */
    private static final class State<K extends @Nullable Object, E extends @Nullable Object> {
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
            super(groups, key -> groups.get());
        }

        @Override
        public Groups<K, E> named(String name) {
            rename(name);
            return this;
        }
    }
}
