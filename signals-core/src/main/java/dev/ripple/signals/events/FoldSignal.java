package dev.ripple.signals.events;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.internal.CreatorCheck;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The signal behind {@link Events#fold} and {@link Events#hold}. */
@SuppressWarnings("NullAway") // It does not see that a reference may hold null.
final class FoldSignal<T extends @Nullable Object, R extends @Nullable Object> implements Held<R> {
    private final UndoLog undoLog = new UndoLog();
    private final UndoableRef<R> total;
    private final UndoableRef<@Nullable Throwable> failure = new UndoableRef<@Nullable Throwable>(undoLog, null);
    private final UndoableRef<Boolean> complete = new UndoableRef<>(undoLog, false);

    /** Reruns the pipeline on closing. {@link #closed} is what counts, as a rollback does not undo closing. */
    private final BooleanVar closing = BooleanVar.of(false).named("ripple:closing of a fold");

    private final CreatorCheck creator = new CreatorCheck();
    private final ComputedPipeline operators;
    private final Signal<R> value;
    private final Scope scope = Scope.deferred(() -> {});
    private boolean closed;

    /** An error lasts until the next event if the result {@code heals}, and else for good. */
    FoldSignal(Events<T> events, R initial, BiFunction<? super R, ? super T, ? extends R> step, boolean heals) {
        total = new UndoableRef<>(undoLog, initial);
        operators = new ComputedPipeline(
                events, Occurrence.now(), new Input(step, heals), undoLog, () -> !closing.get() && !closed);
        value = Signal.computed(this::read).named(heals ? "hold" : "fold");
        try {
            scope.run(() -> {
                Effect.onCleanup(this::freeze);
                Effect.of(this::keepUp).named("ripple:follower of a fold");
            });
        } catch (Throwable refused) {
            scope.close();
            throw refused;
        }
    }

    private R read() {
        creator.refuseCreator(name());
        operators.refresh();
        Throwable error = failure.get();
        if (error != null) {
            throw Failures.rethrow(error);
        }
        return total.get();
    }

    private void keepUp() {
        Hooks.stayOpenOnFailure();
        operators.refresh();
        if (complete.get()) {
            scope.close();
        }
    }

    private void freeze() {
        Hooks.afterRollback(this::freezeAgain);
        try {
            Signals.runUntracked(operators::refresh); // The events of an open batch came before the closing.
        } finally {
            closed = true;
            closing.set(true);
        }
    }

    /** Reads again the events from before a failed transaction, whose rollback has undone the reading of them. */
    private void freezeAgain() {
        closed = false;
        freeze();
    }

    @Override
    public R get() {
        return value.get();
    }

    @Override
    public R peek() {
        return value.peek();
    }

    @Override
    public String name() {
        return value.name();
    }

    @Override
    public Optional<NodeView> node() {
        return value.node();
    }

    @Override
    public Held<R> named(String name) {
        value.named(name);
        return this;
    }

    @Override
    public void close() {
        scope.close();
    }

    @Override
    public String toString() {
        return name();
    }

    private final class Input implements Sink<T> {
        private final BiFunction<? super R, ? super T, ? extends R> step;
        private final boolean heals;

        Input(BiFunction<? super R, ? super T, ? extends R> step, boolean heals) {
            this.step = step;
            this.heals = heals;
        }

        @Override
        public void emit(T event) {
            if (heals && failure.get() != null) {
                failure.set(null);
            }
            if (failure.get() == null) {
                total.set(step.apply(total.get(), event));
            }
        }

        @Override
        public void error(Throwable error) {
            if (heals || failure.get() == null) {
                failure.set(error);
            }
        }

        @Override
        public void complete() {
            complete.set(true);
        }
    }
}
