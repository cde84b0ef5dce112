package dev.ripple.signals.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The examples of docs/events.md. */
class EventsGuideTest {
    private record Trade(String symbol, int shares) {}

    @Test
    void deposits() {
        var warnings = new ArrayList<Integer>();
        Emitter<Integer> deposits = Emitter.create();
        Signal<Integer> balance = deposits.fold(0, Integer::sum);
        deposits.filter(amount -> amount >= 1_000).subscribe(warnings::add);

        Signals.batch(() -> {
            deposits.emit(1_000);
            deposits.emit(1_000);
        });
        assertThat(balance.get()).isEqualTo(2_000);
        assertThat(warnings).containsExactly(1_000, 1_000);
    }

    @Test
    void anOutsideSource() {
        List<Consumer<String>> listeners = new ArrayList<>();
        Events<String> messages = Events.from(sink -> {
            Consumer<String> listener = sink::emit;
            listeners.add(listener);
            return () -> listeners.remove(listener);
        });

        var last = messages.hold("");
        listeners.get(0).accept("hello");
        last.close();
        assertThat(last.get()).isEqualTo("hello");
        assertThat(listeners).isEmpty();
    }

    @Test
    void groups() {
        Emitter<Trade> trades = Emitter.create();
        Map<String, Signal<Integer>> volumes = new HashMap<>();
        trades.groupBy(Trade::symbol).subscribe(group -> {
            Signal<Integer> volume = group.events().map(Trade::shares).fold(0, Integer::sum);
            volumes.put(group.key(), volume);
        });

        Tape.emit(trades, new Trade("A", 1), new Trade("B", 2), new Trade("A", 4));
        assertThat(volumes.get("A").get()).isEqualTo(5);
        assertThat(volumes.get("B").get()).isEqualTo(2);
    }
}
