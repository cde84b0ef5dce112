package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The engine's promises about allocation, counted by the JVM for this thread. */
class MemoryTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private double total;

    private static long bytesAllocatedBy(Runnable work) {
        THREADS.getCurrentThreadAllocatedBytes();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void aSteadyUpdateOfPrimitivesAllocatesNothing() {
        var count = IntVar.of(0);
        var offset = LongVar.of(0);
        var odd = BooleanSignal.computed(() -> count.getAsInt() % 2 == 1);
        var price = DoubleSignal.computed(() -> odd.getAsBoolean() ? count.getAsInt() * 0.5 : offset.getAsLong());
        var copy = DoubleVar.of(0);
        Effect.of(() -> copy.set(price.getAsDouble()));
        Effect.of(() -> total += copy.getAsDouble());
        Runnable both = () -> {
            count.set(count.peekAsInt() + 1);
            offset.set(offset.peekAsLong() + 1);
        };
        Runnable updates = () -> {
            for (int i = 0; i < 1_000; i++) {
                count.set(i);
                Signals.batch(both);
            }
        };
        updates.run();

        // The least of several, as the compiler's own work may allocate on this thread.
        assertThat(IntStream.range(0, 5)
                        .mapToLong(i -> bytesAllocatedBy(updates))
                        .min())
                .hasValue(0);
        assertThat(total).isPositive();
    }

    @Test
    void anObservedComputedWithOneInputTakesAtMost128Bytes() {
        int length = 10_000;
        var chain = new DoubleSignal[length + 1];
        var bodies = new DoubleSupplier[length];
        Arrays.setAll(bodies, i -> () -> chain[i].getAsDouble() + 1);
        Runnable build = () -> {
            chain[0] = DoubleVar.of(0);
            for (int i = 0; i < length; i++) {
                chain[i + 1] = DoubleSignal.computed(bodies[i]);
            }
            Effect.of(() -> total = chain[length].getAsDouble());
        };
        build.run();

        assertThat(bytesAllocatedBy(build) / length).isLessThanOrEqualTo(128);
        assertThat(total).isEqualTo(length);
    }
}
