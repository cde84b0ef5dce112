package dev.ripple.fx.support;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A filtered and sorted list that takes random batches of edits, and the same worked out afresh. */
public final class RandomEdits {
    public record Row(int id, Var<Integer> rank) {}

    private final Random random;
    private final ListVar<Row> rows;
    private final Var<Integer> hidden = Var.of(7);
    private final Var<Integer> direction = Var.of(1);
    private int nextId;

    public RandomEdits(long seed, int size) {
        random = new Random(seed);
        rows = ListVar.of(newRows(size));
    }

    public ListSignal<Row> view() {
        return rows.filter(this::passes).sortedBy(this::key);
    }

    public List<Row> expected() {
        return rows.get().stream()
                .filter(this::passes)
                .sorted(Comparator.comparing(this::key))
                .toList();
    }

    public void editInABatch() {
        Signals.batch(() -> {
            for (int edits = 1 + random.nextInt(random.nextBoolean() ? 1 : 8); edits > 0; edits--) {
                edit();
            }
        });
    }

    private void edit() {
        int size = rows.get().size();
        int index = random.nextInt(Math.max(1, size));
        switch (size == 0 ? 0 : random.nextInt(12)) {
            case 0, 1 -> rows.addAll(index, newRows(1 + random.nextInt(4)));
            case 2 -> rows.remove(index);
            case 3 -> rows.removeIf(row -> random.nextInt(10) == 0);
            case 4 -> rows.move(index, random.nextInt(size));
            case 5 ->
                rows.update(index, row -> new Row(row.id(), Var.of(row.rank().get())));
            case 6 -> hidden.set(random.nextInt(8));
            case 7 -> direction.set(random.nextInt(3) - 1);
            case 8 -> {
                List<Row> shuffled = new ArrayList<>(rows.get());
                Collections.shuffle(shuffled, random);
                rows.setAll(shuffled);
            }
            default -> rows.get().get(index).rank().set(random.nextInt(50));
        }
    }

    private List<Row> newRows(int count) {
        return Stream.generate(() -> new Row(nextId++, Var.of(random.nextInt(50))))
                .limit(count)
                .toList();
    }

    private boolean passes(Row row) {
        return row.rank().get() % 7 != hidden.get();
    }

    private int key(Row row) {
        return row.rank().get() * direction.get();
    }
}
