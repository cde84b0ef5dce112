package dev.ripple.demo.gallery;

import dev.ripple.signals.Effect;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A publisher of made-up price changes in packets, with a thread of its own. It waits if its subscribers fall behind. */
final class RandomTicks {
    static final int PER_SECOND = 10_000;
    private static final int BURST_MILLIS = 10;

    private RandomTicks() {}

    /** Publishes until the running scope closes. */
    static Flow.Publisher<List<Market.Tick>> start() {
        var publisher = new SubmissionPublisher<List<Market.Tick>>(Runnable::run, Flow.defaultBufferSize());
        var random = new Random(2);
        Runnable burst = () -> publisher.submit(
                Stream.generate(() -> new Market.Tick(random.nextInt(Market.ROWS), random.nextInt(-25, 26)))
                        .limit(PER_SECOND * BURST_MILLIS / 1000)
                        .toList());
        var thread = Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "random ticks"));
        var unused = thread.scheduleAtFixedRate(burst, 0, BURST_MILLIS, TimeUnit.MILLISECONDS);
        Effect.onCleanup(thread::shutdownNow);
        return publisher;
    }
}
