package dev.ripple.demo.gallery;

import dev.ripple.signals.LongVar;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Flows;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Flow;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Many quotes under a stream of price changes, of which a filtered and sorted view is shown. */
final class Market {
    static final int ROWS = 100_000;
    /** Ticks are gathered for about a frame, so that the table hears of one change for all of them. */
    static final Duration FRAME = Duration.ofMillis(16);

    /** Prices are in cents. */
    record Quote(int row, String symbol, int open, int price) {
        double change() {
            return 100.0 * (price - open) / open;
        }

        Quote movedBy(int cents) {
            return new Quote(row, symbol, open, Math.max(1, price + cents));
        }
    }

    record Tick(int row, int cents) {}

    final ListVar<Quote> quotes = ListVar.of(openingQuotes()).named("quotes");
    final Var<String> filter = Var.of("").named("filter");
    final ListSignal<Quote> matching = quotes.filterWith(
                    filter.map(Market::symbolContains).named("predicate"))
            .named("matching");
    final SetVar<Integer> selectedRows = SetVar.<Integer>empty().named("selected rows");
    final LongVar updates = LongVar.of(0).named("updates");

    Market(Flow.Publisher<List<Tick>> packets) {
        Flows.events(packets).bufferFor(FRAME).subscribe(gathered -> gathered.forEach(this::apply));
    }

    /** A listener runs in an effect, so the writes of all its packets are one batch. */
    private void apply(List<Tick> ticks) {
        ticks.forEach(tick -> quotes.update(tick.row(), quote -> quote.movedBy(tick.cents())));
        updates.update(count -> count + ticks.size());
    }

    private static Predicate<Quote> symbolContains(String text) {
        String part = text.strip().toUpperCase(Locale.ROOT);
        return quote -> quote.symbol().contains(part);
    }

    private static List<Quote> openingQuotes() {
        var random = new Random(1);
        return IntStream.range(0, ROWS)
                .mapToObj(row -> {
                    int price = random.nextInt(500, 50_000);
                    return new Quote(row, symbol(row), price, price);
                })
                .toList();
    }

    /** Spreads the rows evenly from AAAA to ZZZZ. */
    private static String symbol(int row) {
        long rest = 26L * 26 * 26 * 26 * row / ROWS;
        var letters = new StringBuilder();
        for (int i = 0; i < 4; i++, rest /= 26) {
            letters.append((char) ('A' + rest % 26));
        }
        return letters.reverse().toString();
    }
}
