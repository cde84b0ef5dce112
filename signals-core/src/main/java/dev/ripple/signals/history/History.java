package dev.ripple.signals.history;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo over chosen Vars and collections, their formulas included.
 *
 * <pre>{@code
 * var history = History.of(title, shapes);
 * history.step("Add circle", () -> shapes.add(circle));
 * history.undo();
 * }</pre>
 *
 * <p>Every write to a tracked Var is recorded, wherever it comes from. A batch is one step, together with what effects
 * write in answer to it. Objects that are changed in place cannot be restored. A history is an effect: it belongs to
 * the thread that makes it, and closes with the running scope.
 */
public final class History implements AutoCloseable {
    /** How many steps a history keeps unless {@link #limit} says otherwise. */
    public static final int DEFAULT_LIMIT = 1000;

    private final Timeline timeline = new Timeline(DEFAULT_LIMIT);
    private final Recorder recorder = new Recorder(timeline);

    // These also count the edits that are yet to be recorded, so they are true inside a batch and during its flush.
    private final BooleanSignal canUndo = BooleanSignal.computed(
            () -> recorder.isBehind() || timeline.lastDone().isPresent());
    private final BooleanSignal canRedo = BooleanSignal.computed(
            () -> !recorder.isBehind() && timeline.firstUndone().isPresent());
    private final BooleanSignal dirty = BooleanSignal.computed(() -> recorder.isBehind() || !timeline.isSaved());
    private final Signal<String> undoLabel = Signal.computed(() -> recorder.isBehind()
            ? recorder.nextLabel()
            : timeline.lastDone().map(step -> step.label).orElse(""));
    private final Signal<String> redoLabel = Signal.computed(() -> timeline.firstUndone()
            .filter(step -> !recorder.isBehind())
            .map(step -> step.label)
            .orElse(""));

    private final Scope scope;

    private History() {
        scope = Scope.of(() -> {
            Effect.onCleanup(recorder::forgetAll);
            Effect.of(recorder::follow).named("history");
        });
    }

    /** Returns a new history that tracks these Vars, from the values that they have now. */
    public static History of(Var<?>... vars) {
        var history = new History();
        Signals.batch(() -> {
            for (Var<?> each : vars) {
                history.track(each);
            }
        });
        return history;
    }

    /** Tracks one more Var, from the value that it has now, and returns this history. */
    public History track(Var<?> target) {
        return track(target, "", null);
    }

    /**
     * Tracks a Var that is edited in runs, as by typing, and returns this history. Writes to it alone get this label,
     * and merge until they pause this long, another step comes between, or {@link #seal} is called.
     */
    public History trackMerging(Var<?> target, String label, Duration pause) {
        return track(target, Objects.requireNonNull(label, "label"), Objects.requireNonNull(pause, "pause"));
    }

    private History track(Var<?> target, String label, @Nullable Duration pause) {
        Objects.requireNonNull(target, "target");
        if (scope.isClosed()) {
            throw new IllegalStateException(
                    "This history is closed, so it cannot track '" + target.name() + "'. Make a new history.");
        }
        recorder.track(target, label, pause);
        return this;
    }

    /** Stops recording a Var. The steps that it is already part of still restore it. */
    public void untrack(Var<?> target) {
        recorder.untrack(target);
    }

    /** Keeps at most this many steps, at least 1, by forgetting the oldest. Returns this history. */
    public History limit(int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("A history must keep at least 1 step, but the limit was " + steps + ".");
        }
        recorder.afterRecording(() -> timeline.limitTo(steps));
        return this;
    }

    /** Runs {@code edits} as one transaction and one step with this label. Inside another step, it is part of that. */
    public void step(String label, Runnable edits) {
        recorder.step(Objects.requireNonNull(label, "label"), null, edits);
    }

    /** Makes a {@link #step} that merges into the last, if this method made that with an equal label. */
    public void merge(String label, Runnable edits) {
        recorder.step(Objects.requireNonNull(label, "label"), label, edits);
    }

    /** Makes sure that the next edit starts a new step. */
    public void seal() {
        recorder.afterRecording(timeline::seal);
    }

    /** Starts a gesture, whose edits are one step with this label. Undo, redo, clear or another gesture ends it too. */
    public Gesture begin(String label) {
        return recorder.begin(Objects.requireNonNull(label, "label"));
    }

    /** Takes back the last step, as one batch. Does nothing if there is none. */
    public void undo() {
        recorder.restore(timeline::undo);
    }

    /** Makes the last step that was taken back again, as one batch. Does nothing if there is none. */
    public void redo() {
        recorder.restore(timeline::redo);
    }

    /** Notes the current state as the saved one, which makes {@link #dirty} false whenever it comes back. */
    public void markSaved() {
        recorder.afterRecording(timeline::markSaved);
    }

    /** Forgets all steps. The values stay, and so does {@link #dirty}. */
    public void clear() {
        recorder.clear();
    }

    /** Returns a signal of whether there is a step to undo. */
    public BooleanSignal canUndo() {
        return canUndo;
    }

    /** Returns a signal of whether there is a step to redo. A new edit ends that. */
    public BooleanSignal canRedo() {
        return canRedo;
    }

    /** Returns a signal of whether any step lies between now and the last {@link #markSaved}, or else the start. */
    public BooleanSignal dirty() {
        return dirty;
    }

    /** Returns a signal of the label of the step to undo, which is empty if there is no step or no label. */
    public Signal<String> undoLabel() {
        return undoLabel;
    }

    /** Returns a signal of the label of the step to redo, which is empty if there is no step or no label. */
    public Signal<String> redoLabel() {
        return redoLabel;
    }

    /** Stops recording and forgets all steps. Closing again does nothing. */
    @Override
    public void close() {
        scope.close();
    }
}
