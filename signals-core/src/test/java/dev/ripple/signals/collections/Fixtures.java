package dev.ripple.signals.collections;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class Fixtures {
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

    /** Returns how many bytes a block allocates, which measures its work without a clock. */
    public static long allocatedBy(Runnable block) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        block.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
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
