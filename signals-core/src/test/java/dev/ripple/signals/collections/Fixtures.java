package dev.ripple.signals.collections;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

final class Fixtures {
    private Fixtures() {}

    static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    /** Returns each value that an effect sees from now on, the current one first. */
    static <T> List<T> valuesOf(Supplier<T> read) {
        List<T> seen = new ArrayList<>();
        Effect.of(() -> seen.add(read.get()));
        return seen;
    }

    static <E> List<ListChange<E>> changesOf(ListSignal<E> list) {
        List<ListChange<E>> changes = new ArrayList<>();
        list.watchChanges(changes::add);
        return changes;
    }

    static void rollBack(Runnable edits) {
        var refusal = new IllegalStateException();
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    edits.run();
                    throw refusal;
                }))
                .isSameAs(refusal);
    }
}
