package dev.ripple.signals.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RandomLiveDataTest {
    @Property(seed = "3", tries = 150, shrinking = ShrinkingMode.OFF)
    void editsFeedsUndosAndSavesEqualAPlainModel(@ForAll long seed) {
        new Run(new Random(seed)).play();
    }

    /** With repeated items and merged steps, rows are ambiguous. Undo must restore each state exactly all the same. */
    @Property(seed = "4", tries = 100, shrinking = ShrinkingMode.OFF)
    void withNoFeedEveryStateComesBackExactly(@ForAll long seed) {
        var random = new Random(seed);
        int values = random.nextBoolean() ? 3 : 1_000;
        ListVar<Integer> list =
                ListVar.of(random.ints(random.nextInt(120), 0, values).boxed().toList());
        MapVar<Integer, Integer> map = MapVar.empty();
        var history = History.of(list, map);
        List<String> states = new ArrayList<>(List.of(list.get() + " " + map.get()));
        for (int step = 0; step < 15; step++) {
            try (Gesture gesture = history.begin("Edit")) {
                for (int batch = random.nextInt(3); batch >= 0; batch--) {
                    Signals.batch(() -> random.ints(1 + random.nextInt(3), 0, values)
                            .forEach(value -> editAnyhow(random, list, map, value)));
                }
            }
            if (!states.get(states.size() - 1).equals(list.get() + " " + map.get())) {
                states.add(list.get() + " " + map.get());
            }
        }
        for (int move = 0, at = states.size() - 1; move < 60; move++) {
            boolean back = move < 20 || random.nextInt(3) == 0;
            (back ? (Runnable) history::undo : (Runnable) history::redo).run();
            at = Math.max(0, Math.min(states.size() - 1, back ? at - 1 : at + 1));
            assertThat(list.get() + " " + map.get()).isEqualTo(states.get(at));
        }
    }

    private static void editAnyhow(Random random, ListVar<Integer> list, MapVar<Integer, Integer> map, int value) {
        int size = list.get().size();
        int index = random.nextInt(Math.max(1, size));
        switch (size == 0 ? 0 : random.nextInt(10)) {
            case 0 -> list.addAll(index, Collections.nCopies(1 + random.nextInt(3), value));
            case 1 -> list.removeRange(index, Math.min(size, index + 3));
            case 2 -> list.set(index, value);
            case 3 -> list.move(index, random.nextInt(size));
            case 4 -> list.mutate(items -> Collections.shuffle(items.subList(index, size), random));
            case 5 -> map.remove(random.nextInt(20));
            case 6 -> map.mutate(entries -> entries.keySet().removeIf(key -> key % 7 == value % 7));
            default -> random.ints(3, 0, 20).forEach(key -> map.put(key, value));
        }
    }

    /** A row, a key or a Var in the model. */
    private static final class Cell {
        /** Null while the row or key is absent. */
        Integer value;
        /** When it was last written from outside. */
        int overwrittenAt;
    }

    /** What a step did to a cell. */
    private record Write(Cell cell, Integer before, Integer after, int time) {}

    private record ModelStep(List<Write> writes, Cell moved, Object outcome) {}

    private static final class Run {
        private final Random random;
        private final ListVar<Integer> list = ListVar.empty();
        private final MapVar<Integer, Integer> map = MapVar.empty();
        private final Var<Integer> single = Var.of(-1);
        private final History history;

        private final List<Cell> rows = new ArrayList<>();
        private final List<Cell> keys =
                IntStream.range(0, 4).mapToObj(key -> new Cell()).toList();
        private final Cell singleCell = new Cell();
        private final List<ModelStep> steps = new ArrayList<>();
        /** Each two rows that were seen together, in their order. */
        private final Set<List<Cell>> orders = new HashSet<>();

        private int done;
        private int time;
        private Object saved = this;
        private Runnable finishSave = () -> {};

        Run(Random random) {
            this.random = random;
            singleCell.value = -1;
            for (Cell key : keys) {
                key.value = ++time;
                map.put(keys.indexOf(key), key.value);
            }
            for (int count = random.nextInt(12); count > 0; count--) {
                insert(0, ++time);
            }
            history = History.of(list, map, single);
        }

        void play() {
            for (int turn = 0; turn < 60; turn++) {
                verify();
                switch (random.nextInt(14)) {
                    case 0, 1, 2 -> edit();
                    case 3, 4, 5 -> History.ignoring(() -> write().cell.overwrittenAt = time);
                    case 6, 7, 8 -> travel(-1);
                    case 9, 10 -> travel(1);
                    case 11 -> startSave();
                    case 12 -> finishSave.run();
                    default -> rollBack();
                }
            }
        }

        private void edit() {
            steps.subList(done++, steps.size()).clear();
            int size = list.get().size();
            if (size > 1 && random.nextInt(6) == 0) {
                int from = random.nextInt(size);
                Cell moved = rowOf(list.get().get(from));
                list.move(from, (from + 1 + random.nextInt(size - 1)) % size);
                forgetOrderOf(moved);
                steps.add(new ModelStep(List.of(), moved, new Object()));
            } else {
                steps.add(new ModelStep(List.of(write()), null, new Object()));
            }
        }

        /** Makes one write with a value never used before, in the Vars and in the model. */
        private Write write() {
            int size = list.get().size();
            int index = random.nextInt(Math.max(1, size));
            int value = ++time;
            switch (random.nextInt(size == 0 ? 3 : 8)) {
                case 0 -> {
                    single.set(value);
                    return write(singleCell, value);
                }
                case 1 -> {
                    map.put(index % keys.size(), value);
                    return write(keys.get(index % keys.size()), value);
                }
                case 2, 3 -> {
                    return insert(random.nextInt(size + 1), value);
                }
                case 4, 5 -> {
                    return write(rowOf(list.set(index, value)), value);
                }
                default -> {
                    return write(rowOf(list.remove(index)), null);
                }
            }
        }

        private Write insert(int index, int value) {
            rows.add(new Cell());
            list.add(index, value);
            return write(rows.get(rows.size() - 1), value);
        }

        private Write write(Cell cell, Integer value) {
            var write = new Write(cell, cell.value, value, time);
            cell.value = value;
            return write;
        }

        private void travel(int direction) {
            (direction < 0 ? (Runnable) history::undo : (Runnable) history::redo).run();
            if (done + direction >= 0 && done + direction <= steps.size()) {
                ModelStep step = steps.get(Math.min(done, done + direction));
                done += direction;
                forgetOrderOf(step.moved);
                for (Write write : step.writes) {
                    if (write.cell.overwrittenAt < write.time) {
                        write.cell.value = direction < 0 ? write.before : write.after;
                    }
                }
            }
        }

        private void startSave() {
            SavePoint point = history.savePoint();
            Object position = position();
            finishSave = () -> {
                point.markSaved();
                saved = position;
            };
        }

        private void rollBack() {
            assertThatThrownBy(() -> Signals.transaction(() -> {
                        history.undo();
                        History.ignoring(() -> {
                            list.mutate(items -> items.replaceAll(item -> -item));
                            single.set(0);
                        });
                        list.clear();
                        history.markSaved();
                        throw new IllegalStateException();
                    }))
                    .hasMessage(null);
        }

        private Object position() {
            return done == 0 ? this : steps.get(done - 1).outcome;
        }

        private Cell rowOf(Integer value) {
            return rows.stream()
                    .filter(row -> value.equals(row.value))
                    .findFirst()
                    .orElseThrow();
        }

        private void forgetOrderOf(Cell row) {
            orders.removeIf(pair -> pair.get(0) == row || pair.get(1) == row);
        }

        private void verify() {
            assertThat(single.get()).isEqualTo(singleCell.value);
            Map<Integer, Integer> entries = new HashMap<>();
            keys.forEach(key -> entries.put(entries.size(), key.value));
            assertThat(map.get()).isEqualTo(entries);
            assertThat(list.get().stream().sorted().toList())
                    .isEqualTo(rows.stream()
                            .map(row -> row.value)
                            .filter(value -> value != null)
                            .sorted()
                            .toList());
            List<Cell> shown = list.get().stream().map(this::rowOf).toList();
            for (int second = 1; second < shown.size(); second++) {
                for (Cell first : shown.subList(0, second)) {
                    assertThat(orders.contains(List.of(shown.get(second), first)))
                            .as("rows swapped")
                            .isFalse();
                    orders.add(List.of(first, shown.get(second)));
                }
            }
            assertThat(history.canUndo().get()).isEqualTo(done > 0);
            assertThat(history.canRedo().get()).isEqualTo(done < steps.size());
            assertThat(history.dirty().get()).isEqualTo(position() != saved);
        }
    }
}
