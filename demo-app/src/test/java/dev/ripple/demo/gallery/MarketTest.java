package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Scope;
import dev.ripple.signals.testing.VirtualTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.SubmissionPublisher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MarketTest {
    private final VirtualTime time = VirtualTime.install();

    @AfterEach
    void uninstall() {
        time.close();
    }

    @Test
    void aFrameOfTicksIsOneChangeOfTheFilteredRows() {
        var ticks = new SubmissionPublisher<List<Market.Tick>>(time, 16_384);
        var model = new Market(ticks);
        model.filter.set(" ab");
        var expected = new ArrayList<>(model.quotes.get());
        var sizes = new ArrayList<Integer>();
        model.matching.watch((was, now) -> sizes.add(now.size()));

        var random = new Random(3);
        for (int i = 0; i < 10_000; i++) {
            var tick = new Market.Tick(random.nextInt(Market.ROWS), random.nextInt(-9, 10));
            expected.set(tick.row(), expected.get(tick.row()).movedBy(tick.cents()));
            ticks.submit(List.of(tick));
        }
        time.advance(Market.FRAME);

        expected.removeIf(quote -> !quote.symbol().contains("AB"));
        assertThat(model.matching.get()).isNotEmpty().isEqualTo(expected);
        assertThat(sizes).containsExactly(expected.size());
        assertThat(model.updates.get()).isEqualTo(10_000);
    }

    @Test
    void closingEndsTheFeedsThread() throws InterruptedException {
        var market = new ArrayList<Market>();
        Scope example = Scope.of(() -> market.add(new Market(RandomTicks.start())));
        Thread feed = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("random ticks"))
                .findFirst()
                .orElseThrow();
        time.await(() -> time.pendingTimers() > 0);
        time.advance(Market.FRAME);
        assertThat(market.get(0).updates.get()).isPositive();
        example.close();
        feed.join(10_000);
        assertThat(feed.isAlive()).isFalse();
    }
}
