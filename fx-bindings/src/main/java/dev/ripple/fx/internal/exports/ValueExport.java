package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/** Tells JavaFX listeners of a signal's changes. It observes the signal only while it has listeners. */
public class ValueExport extends ListenerList {
    final Signal<?> signal;

    @SuppressWarnings("NullAway.Init") // The facade needs the export first.
    Observable facade;

    private final Runnable track;
    private final CapturedScope owner = new CapturedScope();
    /** Null until the first listener comes. */
    private @Nullable ExportObserver observer;

    private boolean valid;
    private boolean firing;
    /** Up to two different results that were read in this turn before it settled. */
    private final List<@Nullable Object> readEarly = new ArrayList<>(0);

    /** Takes in {@code track} a read of the signal that does not box its value. */
    ValueExport(Signal<?> signal, Runnable track) {
        this.signal = Objects.requireNonNull(signal, "signal");
        this.track = track;
    }

    public static <F extends Observable> F of(Signal<?> signal, Runnable track, Function<ValueExport, F> present) {
        var export = new ValueExport(signal, track);
        F facade = present.apply(export);
        export.facade = facade;
        return facade;
    }

    /** Notes that JavaFX reads the value, and so has to hear of the next change. Returns {@code read}. */
    public final <S> S validate(S read) {
        valid = true;
        if (observer != null && observer.isObserving() && !firing && !Signals.isIdle()) {
            noteEarlyRead();
        }
        return read;
    }

    /** JavaFX may cache a value that its batch then takes back, in which case no effect runs to say so. */
    private void noteEarlyRead() {
        if (readEarly.isEmpty()) {
            Extensions.afterTurn(() -> {
                Object settled = result();
                boolean misled = readEarly.stream().anyMatch(early -> !Extensions.same(early, settled));
                readEarly.clear();
                if (misled) {
                    invalidate();
                }
            });
        }
        Object now = result();
        if (readEarly.isEmpty() || (readEarly.size() == 1 && !Extensions.same(readEarly.get(0), now))) {
            readEarly.add(now);
        }
    }

    private @Nullable Object result() {
        try {
            return signal.peek();
        } catch (RuntimeException failure) {
            return failure;
        }
    }

    @Override
    final void add(InvalidationListener listener) {
        super.add(listener);
        valid = true;
    }

    @Override
    protected final void onListenersChanged() {
        if (observer == null) {
            observer = new ExportObserver(owner, facade, this::read, this::invalidate);
        }
        if (hasListeners()) {
            observer.observe(needsHolder());
        } else {
            observer.stop();
        }
    }

    boolean read() {
        try {
            track.run();
        } catch (RuntimeException failure) {
            // A failure is a change like any other. Whoever reads the value gets it.
        }
        return true;
    }

    private void invalidate() {
        if (valid) {
            valid = false;
            firing = true;
            try {
                fire(facade);
            } finally {
                firing = false;
            }
        } else {
            purge();
        }
    }
}
