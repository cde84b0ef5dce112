package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.time.Time;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Views come and go on a model that stays. A leak of one small object in any kind of round would show. */
@Tag("heavy")
class HeapTest extends InVirtualTime {
    private static final int ROUNDS = 1_000_000;
    private static final long TOLERANCE = 1 << 20;
    private static final Duration WAIT = Duration.ofMillis(5);

    private final Var<Integer> count = Var.of(0);
    private final Signal<Integer> doubled = count.map(n -> n * 2);
    private final Signal<Integer> settled = Time.debounce(count, WAIT);
    private final Emitter<Integer> clicks = Emitter.create();
    private final Events<Integer> lateClicks = clicks.delay(WAIT);
    private final ListVar<Integer> items = ListVar.of(List.of(3, 1, 2));
    private final MapVar<Integer, Integer> byKey = MapVar.empty();
    private final Scope window = Scope.of(() -> Effect.of(doubled::get));
    private long updates;

    private final List<Runnable> views = List.of(
            () -> show(doubled.map(n -> n + 1)),
            () -> show(byKey.at(count.peek())),
            () -> clicks.filter(n -> n > 0).merge(lateClicks).subscribe(n -> updates++),
            () -> show(clicks.fold(0, Integer::sum)),
            () -> show(items.filter(n -> n > 1).sorted(Comparator.naturalOrder())),
            () -> show(items.mapEach(n -> Effect.of(count::get))),
            () -> show(
                    Resource.of(count, key -> new CompletableFuture<Integer>()).value()),
            () -> show(Signal.computed(() -> settled.get() + Time.interval(WAIT).get())));

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private void show(Signal<?> signal) {
        Effect.of(() -> {
            signal.get();
            updates++;
        });
    }

    private void openAndClose(int rounds) {
        for (int round = 0; round < rounds; round++) {
            Runnable view = views.get(round % views.size());
            window.run(() -> {
                try (Scope open = Scope.of(view)) {
                    count.update(n -> n + 1);
                    clicks.emit(1);
                    items.move(0, 2);
                }
            });
            pass(1);
        }
    }

    @Test
    void theHeapStaysFlatOverAMillionRoundsOfOpeningAndClosing() {
        openAndClose(ROUNDS / 20);
        long before = liveBytes();

        openAndClose(ROUNDS);

        assertThat(liveBytes() - before).isLessThan(TOLERANCE);
        assertThat(updates).isGreaterThan(ROUNDS);
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void theMeasureSeesOneObjectKeptInEachRoundOfOneKind() {
        long before = liveBytes();

        List<Object> kept =
                Stream.generate(Object::new).limit(ROUNDS / views.size()).toList();

        try {
            assertThat(liveBytes() - before).isGreaterThan(TOLERANCE);
        } finally {
            Reference.reachabilityFence(kept);
        }
    }
}
