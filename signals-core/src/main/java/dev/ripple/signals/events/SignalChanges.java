package dev.ripple.signals.events;

import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Signal;
import dev.ripple.signals.events.Occurrence.Kind;
import org.jspecify.annotations.Nullable;

/** A signal's changes. The engine decides what is one: it runs this computed just when the signal has changed. */
final class SignalChanges<T extends @Nullable Object> implements Connector<T> {
    private final Signal<? extends T> signal;
    private final boolean startsWithValue;
    private final Signal<Occurrence> newest;

    /** The last JVM error. The engine keeps none, so each read meets it again, and that must count as one error. */
    private @Nullable Occurrence fatal;

    SignalChanges(Signal<? extends T> signal, boolean startsWithValue) {
        this.signal = signal;
        this.startsWithValue = startsWithValue;
        newest = Signal.stateful(Occurrence.NONE, last -> after(last).releaseAfterTurn());
    }

    private Occurrence after(Occurrence last) {
        try {
            T value = signal.get();
            return last.then(Occurrence.now(), Kind.EVENT, value);
        } catch (ForeignThreadException misuse) {
            throw misuse;
        } catch (Exception failure) {
            return last.then(Occurrence.now(), Kind.ERROR, failure);
        } catch (Error error) {
            fatal = last == fatal ? last : last.then(Occurrence.now(), Kind.ERROR, error);
            return fatal;
        }
    }

    @Override
    public void connect(Stage<T> out) {
        // What the computed finds when it first runs, or after a time without observers, is no change to this consumer.
        out.read(newest::get, newest.get().time);
        if (startsWithValue) {
            out.pipeline.defer(() -> {
                try {
                    out.emit(signal.get());
                } catch (Throwable failure) {
                    out.error(failure);
                }
            });
        }
    }
}
