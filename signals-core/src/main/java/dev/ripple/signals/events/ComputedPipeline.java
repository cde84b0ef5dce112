package dev.ripple.signals.events;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A pipeline that runs in a computed, so that what it works out is fresh whenever it is read. */
final class ComputedPipeline {
    final Pipeline pipeline;

    private final UndoLog undoLog;
    private final Signal<UndoLog.Mark> progress;

    /** The sink's state must be in references of {@code undoLog}, and be read only after {@link #refresh}. */
    <T extends @Nullable Object> ComputedPipeline(
            Events<T> events, long start, Sink<T> sink, UndoLog undoLog, BooleanSupplier isOpen) {
        this.undoLog = undoLog;
        pipeline = new Pipeline(undoLog, start);
        UndoableRef<Boolean> wired = new UndoableRef<>(undoLog, false);
        Runnable drain = pipeline::drain;
        progress = Signal.stateful(undoLog.mark(), mark -> {
                    undoLog.rewind(mark);
                    if (isOpen.getAsBoolean()) {
                        if (!wired.get()) {
                            wired.set(true);
                            pipeline.now = start;
                            new Stage<T>(pipeline, events, sink::emit, sink);
                        }
                        Signals.runUntracked(drain);
                        pipeline.track();
                    }
                    return undoLog.mark();
                })
                .named("ripple:operators of events");
    }

    /** Brings the state up to date, and makes the running computed or effect depend on it. */
    void refresh() {
        undoLog.rewind(progress.get());
    }
}
