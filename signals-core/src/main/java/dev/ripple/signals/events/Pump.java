package dev.ripple.signals.events;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A circuit that runs in a computed, so that what it works out is fresh whenever it is read. */
final class Pump {
    final Circuit circuit;

    private final Journal journal;
    private final Signal<Journal.Mark> progress;

    /** The sink's state must be in cells of the journal, and be read only after {@link #refresh}. */
    <T extends @Nullable Object> Pump(
            Events<T> events, long start, Sink<T> sink, Journal journal, BooleanSupplier isOpen) {
        this.journal = journal;
        circuit = new Circuit(journal, start);
        Cell<Boolean> wired = new Cell<>(journal, false);
        Runnable drain = circuit::drain;
        progress = Signal.stateful(journal.mark(), mark -> {
                    journal.rewind(mark);
                    if (isOpen.getAsBoolean()) {
                        if (!wired.get()) {
                            wired.set(true);
                            circuit.now = start;
                            new Port<T>(circuit, events, sink::emit, sink);
                        }
                        Signals.runUntracked(drain);
                        circuit.track();
                    }
                    return journal.mark();
                })
                .named("operators of events");
    }

    /** Brings the state up to date, and makes the running computed or effect depend on it. */
    void refresh() {
        journal.rewind(progress.get());
    }
}
