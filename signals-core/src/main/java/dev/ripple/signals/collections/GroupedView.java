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

/** The computed behind {@link ListSignal#groupBy}. */
final class GroupedView<K extends @Nullable Object, E extends @Nullable Object> {
    private final Signal<List<KeyedItem<K, E>>> source;
    /** The one state whose labels are known to be right. */
    private @Nullable State<K, E> labelled;

    GroupedView(Signal<List<KeyedItem<K, E>>> source) {
        this.source = source;
    }

    Groups<K, E> view() {
        Signal<State<K, E>> state = Signal.stateful(
                        new State<K, E>(Chunk.EMPTY, Chunk.EMPTY, PersistentMap.empty()), this::next)
                .named("a list's groups");
        // The order of the keys shows, so a new order is a change.
        return new View<>(Signal.computed(
                () -> state.get().groups,
                (a, b) -> PersistentMap.of(a).pairs().equals(PersistentMap.of(b).pairs())));
    }

    static <K extends @Nullable Object, E extends @Nullable Object, R extends @Nullable Object> ListSignal<R> mapByKey(
            Signal<List<E>> source, Groups<K, E> groups, Function<? super Signal<E>, ? extends R> mapper) {
        ListSignal<K> keys = groups.keys();
        ListSignal<K> uniqueKeys = ListSignal.computed(() -> {
            if (keys.get().size() != source.get().size()) {
                groups.get().forEach((key, items) -> requireOne(source, key, items));
            }
            return keys.get();
        });
        return uniqueKeys.mapEach(key -> {
            // A row that is about to close keeps its last item.
            E first = groups.peek().getOrDefault(key, List.of()).get(0);
            return mapper.apply(Signal.stateful(first, last -> {
                List<E> items = groups.get().get(key);
                return items == null ? last : items.get(0);
            }));
        });
    }

    private static void requireOne(Signal<?> source, @Nullable Object key, List<?> items) {
        if (items.size() > 1) {
            throw new IllegalStateException(items.size() + " items of '" + source.name() + "' have the key " + key
                    + ", but mapByKey needs a key of its own for each. Use mapEach or groupBy, or another key.");
        }
    }

    private State<K, E> next(State<K, E> old) {
        Chunk items = PersistentList.treeOf(source.get());
        if (labelled != old) {
            OrderLabels.SOURCE.labelAll(old.slots.toArray());
        }
        labelled = null;
        Diff diff = Diff.between(old.items, items).refined();
        State<K, E> next = diff.isSweeping() ? regroup(old, items) : edit(old, diff);
        labelled = next;
        return next;
    }

    private State<K, E> regroup(State<K, E> old, Chunk items) {
        Object[] slots = Slot.wrap(items.toArray());
        OrderLabels.SOURCE.labelAll(slots);
        Map<K, List<Object>> members = new LinkedHashMap<>();
        for (Object slot : slots) {
            members.computeIfAbsent(keyed(slot).key(), absent -> new ArrayList<>())
                    .add(slot);
        }
        List<Group<K, E>> groups = new ArrayList<>();
        members.forEach((key, share) -> {
            OrderedEntry<K, List<E>> known = old.groups.find(key);
            Object[] shown = share.stream().map(slot -> keyed(slot).item()).toArray();
            groups.add(new Group<>(
                    known == null ? key : known.entry.getKey(), PersistentList.treeOf(share), Chunks.of(shown)));
        });
        return new State<>(items, Chunks.of(slots), PersistentMap.ofPairs(groups.toArray()));
    }

    private State<K, E> edit(State<K, E> old, Diff diff) {
        Object[] gone = diff.removedFrom(old.slots);
        Object[] added = Slot.wrap(diff.added());
        // A group stands where its first slot does, so it stays out of the table while that may change.
        PersistentMap<K, List<E>> table = old.groups;
        Map<K, Group<K, E>> touched = new HashMap<>();
        for (Object slot : Chunks.replace(gone, 0, 0, added)) {
            K key = keyed(slot).key();
            if (!touched.containsKey(key)) {
                var known = (Group<K, E>) table.find(key);
                touched.put(key, known == null ? new Group<>(key, Chunk.EMPTY, Chunk.EMPTY) : known);
                table = table.without(key);
            }
        }
        for (Object slot : gone) {
            touched.computeIfPresent(keyed(slot).key(), (key, group) -> group.minus(slot));
        }
        Chunk slots = OrderLabels.SOURCE.follow(old.slots, diff, added);
        for (Object slot : added) {
            touched.computeIfPresent(
                    keyed(slot).key(),
                    (key, group) -> group.plus(slot, keyed(slot).item()));
        }
        for (Group<K, E> group : touched.values()) {
            table = group.slots.size == 0 ? table : table.plus(group);
        }
        return new State<>(diff.after, slots, table);
    }

    @SuppressWarnings("unchecked") // Slots hold the source's items.
    private KeyedItem<K, E> keyed(Object slot) {
        return (KeyedItem<K, E>) ((Slot) slot).item;
    }

    /** No record, as the engine would then compare the groups without their order. */
    private static final class State<K extends @Nullable Object, E extends @Nullable Object> {
        final Chunk items;
        final Chunk slots;
        final PersistentMap<K, List<E>> groups;

        State(Chunk items, Chunk slots, PersistentMap<K, List<E>> groups) {
            this.items = items;
            this.slots = slots;
            this.groups = groups;
        }
    }

    private static final class Group<K extends @Nullable Object, E extends @Nullable Object>
            extends OrderedEntry<K, List<E>> {
        final Chunk slots;
        private final Chunk items;

        Group(K key, Chunk slots, Chunk items) {
            super(new SimpleImmutableEntry<>(key, new PersistentList<>(items)), 0);
            this.slots = slots;
            this.items = items;
        }

        @Override
        public long place() {
            return ((Slot) slots.get(0)).sourceLabel;
        }

        Group<K, E> plus(Object slot, E item) {
            int position = OrderLabels.SOURCE.positionOf(slots, slot);
            return new Group<>(
                    entry.getKey(), Chunks.insert(slots, position, slot), Chunks.insert(items, position, item));
        }

        Group<K, E> minus(Object slot) {
            int position = OrderLabels.SOURCE.positionOf(slots, slot);
            return new Group<>(entry.getKey(), Chunks.remove(slots, position), Chunks.remove(items, position));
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
