package dev.ripple.signals.events;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One input of one operator in a circuit. Unless told otherwise, it passes errors and completion on. */
final class Port<T extends @Nullable Object> implements Sink<T> {
    /** How many operators call each other directly, before the Java stack is unwound. */
    private static final int MAX_NESTING = 128;

    final Circuit circuit;

    private final Events<? extends T> upstream;
    private final Sink<?> downstream;
    private Consumer<? super T> onEvent;
    private Consumer<Throwable> onError;
    private Runnable onComplete;

    private final int nesting;
    /** The nearest port downstream that can be cut. */
    private final @Nullable Port<?> gate;

    /** What the ranks of the readers upstream begin with. */
    private long[] rankPrefix = {};

    private boolean cuttable;
    private boolean cut;

    Port(Circuit circuit, Events<? extends T> upstream, Consumer<? super T> onEvent, Sink<?> downstream) {
        this.circuit = circuit;
        this.upstream = upstream;
        this.onEvent = onEvent;
        this.downstream = downstream;
        onError = downstream::error;
        onComplete = downstream::complete;
        if (downstream instanceof Port<?> port) {
            nesting = port.nesting % MAX_NESTING + 1;
            gate = port.cuttable ? port : port.gate;
            rankPrefix = port.rankPrefix;
        } else {
            nesting = 0;
            gate = null;
        }
        circuit.wireSoon(this);
    }

    /** Returns a new input for the operator whose output this is. It is wired once the operator has returned. */
    <U extends @Nullable Object> Port<U> listen(Events<? extends U> source, Consumer<? super U> listener) {
        return new Port<U>(circuit, source, listener, this);
    }

    /** Feeds this port with the occurrences that are later than {@code time}. */
    void read(Feed feed, long time) {
        circuit.add(new Reader<>(feed, time, this, nextRank()));
    }

    /** Keeps this port's place in the order of simultaneous events, for inputs that it gets later. */
    void reserveRank() {
        rankPrefix = nextRank();
    }

    private long[] nextRank() {
        long[] rank = Arrays.copyOf(rankPrefix, rankPrefix.length + 1);
        rank[rankPrefix.length] = circuit.ranksGiven++;
        return rank;
    }

    void onEvent(Consumer<? super T> handler) {
        onEvent = handler;
    }

    Port<T> onError(Consumer<Throwable> handler) {
        onError = handler;
        return this;
    }

    Port<T> onComplete(Runnable handler) {
        onComplete = handler;
        return this;
    }

    Port<T> cuttable() {
        cuttable = true;
        return this;
    }

    <S extends @Nullable Object> Cell<S> cell(S initial) {
        return new Cell<>(circuit.journal, initial);
    }

    long now() {
        return circuit.now;
    }

    @SuppressWarnings("unchecked") // Events only ever flow out of a stream.
    void wire() {
        ((Events<T>) upstream).wiring.connect(this);
    }

    /** Lets nothing more in, and lets go of the sources upstream. */
    void cut() {
        if (!cut) {
            cut = true;
            circuit.onUndo(() -> cut = false);
            circuit.sweepSoon();
        }
    }

    boolean isLive() {
        for (Port<?> port = this; port != null; port = port.gate) {
            if (port.cut) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void emit(T event) {
        if (nesting == MAX_NESTING) {
            circuit.defer(() -> pass(onEvent, event));
        } else {
            pass(onEvent, event);
        }
    }

    @Override
    public void error(Throwable error) {
        if (nesting == MAX_NESTING) {
            circuit.defer(() -> pass(onError, error));
        } else {
            pass(onError, error);
        }
    }

    @Override
    public void complete() {
        if (nesting == MAX_NESTING) {
            circuit.defer(this::end);
        } else {
            end();
        }
    }

    private void end() {
        pass(Runnable::run, onComplete);
        cut();
    }

    private <V extends @Nullable Object> void pass(Consumer<? super V> handler, V value) {
        if (!cut) {
            try {
                handler.accept(value);
            } catch (Throwable failure) {
                downstream.error(failure);
            }
        }
    }
}
