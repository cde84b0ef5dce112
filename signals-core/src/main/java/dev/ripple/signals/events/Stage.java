package dev.ripple.signals.events;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One input of one operator in a pipeline. Unless told otherwise, it passes errors and completion on. */
class Stage<T extends @Nullable Object> implements Sink<T> {
    /** How many operators call each other directly, before the Java stack is unwound. */
    private static final int MAX_NESTING = 128;

    final Pipeline pipeline;

    private final @Nullable Events<? extends T> upstream;
    private final Sink<?> downstream;
    private Consumer<? super T> onEvent;
    private Consumer<Throwable> onError;
    private Runnable onComplete;

    private final int nesting;
    /** The nearest stage downstream that can be closed. */
    private final @Nullable Stage<?> closableDownstream;

    /** What the ranks of the cursors upstream begin with. */
    private long[] rankPrefix = {};

    private boolean closable;
    private boolean closed;

    /** Makes a stage that is fed by {@code upstream}, or if that is null by the stages that the caller adds. */
    Stage(Pipeline pipeline, @Nullable Events<? extends T> upstream, Consumer<? super T> onEvent, Sink<?> downstream) {
        this.pipeline = pipeline;
        this.upstream = upstream;
        this.onEvent = onEvent;
        this.downstream = downstream;
        onError = downstream::error;
        onComplete = downstream::complete;
        if (downstream instanceof Stage<?> stage) {
            nesting = stage.nesting % MAX_NESTING + 1;
            closableDownstream = stage.closable ? stage : stage.closableDownstream;
            rankPrefix = stage.rankPrefix;
        } else {
            nesting = 0;
            closableDownstream = null;
        }
        pipeline.wireSoon(this);
    }

    /** For a subclass that overrides {@link #emit}. {@code out} must come from {@link #forDirectInput}. */
    Stage(Events<? extends T> upstream, Stage<?> out) {
        this(out.pipeline, upstream, event -> {}, out);
    }

    /** Returns this stage, or a plain one before it if the next stage upstream is the one that must unwind the stack. */
    Stage<T> forDirectInput() {
        return nesting == MAX_NESTING - 1 ? new Stage<T>(pipeline, null, this::emit, this) : this;
    }

    /** Returns a new input for the operator whose output this is. It is wired once the operator has returned. */
    <U extends @Nullable Object> Stage<U> listen(Events<? extends U> source, Consumer<? super U> listener) {
        return new Stage<U>(pipeline, source, listener, this);
    }

    /** Feeds this stage with the occurrences that are later than {@code time}. */
    void read(EventFeed feed, long time) {
        pipeline.add(new FeedCursor<>(feed, time, this, nextRank()));
    }

    /** Keeps this stage's place in the order of simultaneous events, for inputs that it gets later. */
    void reserveRank() {
        rankPrefix = nextRank();
    }

    private long[] nextRank() {
        long[] rank = Arrays.copyOf(rankPrefix, rankPrefix.length + 1);
        rank[rankPrefix.length] = pipeline.ranksGiven++;
        return rank;
    }

    void onEvent(Consumer<? super T> handler) {
        onEvent = handler;
    }

    Stage<T> onError(Consumer<Throwable> handler) {
        onError = handler;
        return this;
    }

    Stage<T> onComplete(Runnable handler) {
        onComplete = handler;
        return this;
    }

    Stage<T> closable() {
        closable = true;
        return this;
    }

    <S extends @Nullable Object> UndoableRef<S> state(S initial) {
        return new UndoableRef<>(pipeline.undoLog, initial);
    }

    long now() {
        return pipeline.now;
    }

    @SuppressWarnings("unchecked") // Events only ever flow out of a stream.
    void wire() {
        if (upstream != null) {
            ((Events<T>) upstream).connector.connect(this);
        }
    }

    /** Lets nothing more in, and lets go of the sources upstream. */
    void close() {
        if (!closed) {
            closed = true;
            pipeline.onUndo(() -> closed = false);
            pipeline.dropClosedSoon();
        }
    }

    final boolean isOpen() {
        return !closed;
    }

    /** Tells whether neither this stage nor any downstream is closed. */
    boolean isLive() {
        for (Stage<?> stage = this; stage != null; stage = stage.closableDownstream) {
            if (stage.closed) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void emit(T event) {
        if (nesting == MAX_NESTING) {
            pipeline.defer(() -> pass(onEvent, event));
        } else {
            pass(onEvent, event);
        }
    }

    @Override
    public void error(Throwable error) {
        if (nesting == MAX_NESTING) {
            pipeline.defer(() -> pass(onError, error));
        } else {
            pass(onError, error);
        }
    }

    @Override
    public void complete() {
        if (nesting == MAX_NESTING) {
            pipeline.defer(this::end);
        } else {
            end();
        }
    }

    private void end() {
        pass(Runnable::run, onComplete);
        close();
    }

    private <V extends @Nullable Object> void pass(Consumer<? super V> handler, V value) {
        if (!closed) {
            try {
                handler.accept(value);
            } catch (Throwable failure) {
                downstream.error(failure);
            }
        }
    }
}
