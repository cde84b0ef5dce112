package dev.ripple.signals.async;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.testing.VirtualTime;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.schedulers.Schedulers;
import java.io.IOException;
import java.io.Reader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.reactivestreams.FlowAdapters;

class RxJavaTest {
    private static final int LINES = 1_000_000;

    private final VirtualTime time = VirtualTime.install();
    private final AtomicLong linesRead = new AtomicLong();

    private record Order(int product, int count) {
        static Order parse(String line) {
            int comma = line.indexOf(',');
            return new Order(Integer.parseInt(line, 0, comma, 10), Integer.parseInt(line.substring(comma + 1)));
        }
    }

    @AfterEach
    void uninstall() {
        time.close();
    }

    @Test
    void aFlowableOnAnotherThreadDrivesAModel() {
        Flowable<Integer> amounts = Flowable.range(1, 1_000).subscribeOn(Schedulers.io());
        var total = Flows.events(FlowAdapters.toFlowPublisher(amounts)).fold(0, Integer::sum);
        var label = total.map(sum -> "Total: " + sum);

        time.await(() -> total.get() >= 500_500);
        assertThat(label.get()).isEqualTo("Total: 500500");
    }

    @Test
    void aSignalDrivesAFlowable() {
        var query = Var.of("r");
        Flowable<String> queries = Flowable.fromPublisher(FlowAdapters.toPublisher(Flows.publisher(query)));

        var seen = queries.test();
        query.set("ri");
        seen.assertValues("r", "ri");
    }

    @Test
    void eventsReachAFlowableThatTakesThemOneByOneOnAnotherThread() {
        Emitter<Integer> numbers = Emitter.create();
        var all = Flowable.fromPublisher(FlowAdapters.toPublisher(Flows.publisher(numbers)))
                .observeOn(Schedulers.io(), false, 1)
                .toList()
                .toCompletionStage()
                .toCompletableFuture();
        var sent = IntStream.range(0, 1_000).boxed().toList();
        sent.forEach(numbers::emit);
        numbers.complete();
        time.await(all::isDone);
        assertThat(all.join()).isEqualTo(sent);
    }

    @Test
    void aMillionLinesPassASlowLookUpInConstantMemory(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("orders.csv");
        try (var writer = Files.newBufferedWriter(file)) {
            for (int i = 0; i < LINES; i++) {
                writer.write(i + "," + i % 10 + "\n");
            }
        }
        Flow.Publisher<String> lines = FlowAdapters.toFlowPublisher(Flowable.using(
                        () -> Files.newBufferedReader(file),
                        reader -> Flowable.fromStream(reader.lines()),
                        Reader::close)
                .doOnNext(line -> linesRead.incrementAndGet()));

        Events<Order> orders = Flows.events(lines).map(Order::parse);
        var costs = AsyncMap.of(orders, 64, order -> lookUpPrice(order).thenApply(p -> p * order.count()));
        var total = costs.fold(0L, Long::sum);

        List<Long> heap = new ArrayList<>();
        var done = new AtomicLong();
        var greatestLead = new AtomicLong();
        costs.subscribe(cost -> {
            greatestLead.accumulateAndGet(linesRead.get() - done.incrementAndGet(), Math::max);
            if (done.get() == LINES / 10 || done.get() == LINES - 1_000) {
                System.gc();
                heap.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        });
        time.await(() -> done.get() == LINES, Duration.ofMinutes(2));

        assertThat(total.get())
                .isEqualTo(IntStream.range(0, LINES)
                        .mapToLong(i -> price(i) * (i % 10))
                        .sum());
        assertThat(greatestLead.get()).isLessThanOrEqualTo(256 + 64 + 1);
        // Keeping even the smallest object for each line would take 14 MB.
        assertThat(heap.get(1) - heap.get(0)).isLessThan(4_000_000);
    }

    /** Answers in a later task, and now and then from another thread after a pause, while the file could race ahead. */
    private CompletableFuture<Long> lookUpPrice(Order order) {
        return CompletableFuture.supplyAsync(
                () -> price(order.product()),
                order.product() % 5_000 == 0 ? CompletableFuture.delayedExecutor(2, MILLISECONDS) : time);
    }

    private static long price(int product) {
        return 1L + product % 7;
    }
}
