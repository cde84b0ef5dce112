package dev.ripple.signals.history;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Handle;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.engine.Origin;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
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
 * <p>Every write to a tracked Var is recorded, wherever it comes from, unless it is made in {@link #ignoring}. A batch
 * is one step, together with what effects write in answer to it. A change in place makes the history dirty, but cannot
 * be undone. A history is an effect: it belongs to the thread that makes it, and closes with the running scope.
 */
public final class History implements Handle {
    /** How many steps a history keeps unless {@link #limit} says otherwise. */
    public static final int DEFAULT_LIMIT = 1000;

    private final Timeline timeline = new Timeline(DEFAULT_LIMIT);
    private final TrackedVars vars = new TrackedVars();
    private final EditRecorder recorder = new EditRecorder(timeline, vars);

    // These also count the edits that are yet to be recorded, so they are true inside a batch and during its flush.
    private final BooleanSignal canUndo =
            BooleanSignal.computed(() -> labelToUndo() != null).named("history.canUndo");
    private final BooleanSignal canRedo =
            BooleanSignal.computed(() -> labelToRedo() != null).named("history.canRedo");
    private final BooleanSignal dirty = BooleanSignal.computed(
                    () -> recorder.hasChangesWaiting() || !timeline.isSaved())
            .named("history.dirty");
    private final Signal<String> undoLabel =
            Signal.computed(() -> Objects.requireNonNullElse(labelToUndo(), "")).named("history.undoLabel");
    private final Signal<String> redoLabel =
            Signal.computed(() -> Objects.requireNonNullElse(labelToRedo(), "")).named("history.redoLabel");

    private final Scope scope = Scope.of(recorder::start);

    private History() {}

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

    /**
     * Runs {@code writes} as a batch that no history records, for data that is not the user's edit, such as a live feed.
     * Any thread may call this: it also covers the posts made inside, and what effects write in answer.
     *
     * <p>Such writes leave redo and {@link #dirty} alone, and survive undo and redo. A step of a list, map or set still
     * takes back its own rows or keys, but a row, key or Var that was overwritten here stays as it is.
     */
    public static void ignoring(Runnable writes) {
        Objects.requireNonNull(writes, "writes");
        Signals.batch(() -> Origin.run(EditRecorder.OUTSIDE, writes));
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

    /**
     * Tracks a Var of each row of a list, for as long as the row is in it, and returns this history. Call it once for
     * each of a row's Vars. To undo adding and removing rows too, {@link #track} the list.
     */
    public <E extends @Nullable Object> History trackEach(
            ListSignal<E> rows, Function<? super E, ? extends Var<?>> varOf) {
        Objects.requireNonNull(varOf, "varOf");
        requireOpen(rows);
        scope.run(() -> {
            ListSignal<Var<?>> rowVars = rows.<Var<?>>mapEach(row -> Objects.requireNonNull(
                            varOf.apply(row),
                            () -> "A row of '" + rows.name() + "' has no Var to track. Filter such rows out first."))
                    .named("ripple:row vars");
            recorder.afterRecording(() -> vars.addRows(rowVars));
            Effect.of(() -> {
                        rowVars.get();
                        recorder.recordSoon();
                    })
                    .named("ripple:history rows");
        });
        return this;
    }

    private History track(Var<?> target, String label, @Nullable Duration pause) {
        requireOpen(target);
        Signals.batch(() -> Signals.runUntracked(() -> {
            Tracked<?> tracked = vars.add(target);
            if (pause != null) {
                tracked.label = label;
                tracked.pause = pause;
            }
        }));
        return this;
    }

    private void requireOpen(Signal<?> target) {
        Objects.requireNonNull(target, "target");
        if (scope.isClosed()) {
            throw new IllegalStateException(
                    "This history is closed, so it cannot track '" + target.name() + "'. Make a new history.");
        }
    }

    /** Stops recording a Var that {@link #track} was given. The steps that it is already part of still restore it. */
    public void untrack(Var<?> target) {
        recorder.afterRecording(() -> vars.remove(target));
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
        Objects.requireNonNull(label, "label");
        var gesture = new Gesture() {
            @Override
            public void cancel() {
                if (timeline.gestureKey() == this) {
                    recorder.restore(timeline::cancelGesture);
                }
            }

            @Override
            public void close() {
                if (timeline.gestureKey() == this) {
                    recorder.afterRecording(timeline::endGesture);
                }
            }
        };
        recorder.afterRecording(() -> timeline.begin(gesture, label));
        return gesture;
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
        Signals.batch(() -> savePoint().markSaved());
    }

    /** Returns the current state, to be marked as saved once a save that starts now has succeeded. */
    public SavePoint savePoint() {
        var point = new SavePoint[1];
        recorder.afterRecording(() -> point[0] = timeline.savePoint());
        return point[0];
    }

    /** Forgets all steps. The values stay, and so does {@link #dirty}. */
    public void clear() {
        recorder.afterRecording(timeline::clear);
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

    private @Nullable String labelToUndo() {
        return recorder.hasEditsWaiting() ? recorder.nextLabel() : timeline.undoLabel();
    }

    private @Nullable String labelToRedo() {
        return recorder.hasEditsWaiting() ? null : timeline.redoLabel();
    }

    /** Stops recording and forgets all steps. Closing again does nothing. */
    @Override
    public void close() {
        scope.close();
    }
}
