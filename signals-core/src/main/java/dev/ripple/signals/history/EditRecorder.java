package dev.ripple.signals.history;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Origin;
import dev.ripple.signals.history.OpenStep.Change;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns writes to the tracked Vars into steps of a timeline. The {@link Origin} of a write says what it is: one from
 * {@link #OUTSIDE}, one that this recorder's undo or redo brought about, or else an edit. Changes are noted whenever the
 * origin is about to change, so those that are waiting always have the current one.
 */
final class EditRecorder {
    /** The origin of writes inside {@link History#ignoring}. */
    static final Object OUTSIDE = new Object();

    private final Timeline timeline;
    private final TrackedVars vars;

    /** The labelled step that is running, which takes all that is written inside it. */
    private @Nullable RunningStep running;

    private long lastTurnRecorded = -1;
    private boolean waitsForEndOfTurn;

    private record RunningStep(String label, @Nullable Object key) {}

    EditRecorder(Timeline timeline, TrackedVars vars) {
        this.timeline = timeline;
        this.vars = vars;
    }

    /** Records until the running scope closes. */
    void start() {
        Effect.onCleanup(() -> afterRecording(() -> {
            vars.clear();

            timeline.clear();
        }));
        Effect.onCleanup(new OriginListener(this).remove);
        Effect.of(() -> {
                    if (!vars.changed.get().isEmpty()) {
                        recordSoon();
                    }
                })
                .named("ripple:history");
    }

    /** Tells whether there are changes that will make the history dirty once they are recorded. */
    boolean hasChangesWaiting() {
        return !vars.changed.get().isEmpty() && areWritesEdits();
    }

    /** Tells whether there are changes that will be part of a step once they are recorded. */
    boolean hasEditsWaiting() {
        return hasChangesWaiting() && vars.changed.get().stream().anyMatch(Tracked::hasEdit);
    }

    private boolean areWritesEdits() {
        Object origin = Origin.current();
        return origin != OUTSIDE && origin != this;
    }

    /** Returns the label that the waiting edits would get if they were recorded now. */
    String nextLabel() {
        String gesture = timeline.gestureLabel();
        List<Tracked<?>> all = vars.changed.get();
        return gesture != null ? gesture : running != null ? running.label : all.size() == 1 ? all.get(0).label : "";
    }

    /**
     * Records now or, for a second time in one turn, at its end. An effect that recorded each link of a long cascade of
     * writes would count as a runaway.
     */
    void recordSoon() {
        if (lastTurnRecorded != Hooks.turn()) {
            lastTurnRecorded = Hooks.turn();
            Signals.runUntracked(this::record);
        } else if (!waitsForEndOfTurn) {
            waitsForEndOfTurn = true;
            Hooks.afterTurn(() -> {
                waitsForEndOfTurn = false;
                record();
            });
        }
    }

    void step(String label, @Nullable Object key, Runnable edits) {
        if (running != null) {
            Signals.transaction(edits);
            return;
        }
        Signals.transaction(() -> {
            Signals.runUntracked(this::record);
            running = new RunningStep(label, key);
            try {
                edits.run();
                Signals.runUntracked(this::record);
            } finally {
                running = null;
            }
        });
    }

    /** Runs an undo or the like. What effects write in answer is no step, as that would make redo impossible. */
    void restore(Runnable action) {
        afterRecording(() -> Origin.run(this, action));
    }

    /** Runs an action on the timeline, once that holds the edits that the open batch has made so far. */
    void afterRecording(Runnable action) {
        Signals.transaction(() -> Signals.runUntracked(() -> {
            record();
            action.run();
        }));
    }

    private void record() {
        List<Tracked<?>> all = vars.changed.peek();
        if (!all.isEmpty() && areWritesEdits()) {
            recordEdits(all);
        } else if (!all.isEmpty()) {
            all.forEach(each -> each.noteOther(Origin.current() == OUTSIDE));
        }
        vars.followRows();
    }

    private void recordEdits(List<Tracked<?>> all) {
        String label = nextLabel();
        List<Change> changes = new ArrayList<>(all.size());
        for (Tracked<?> each : all) {
            Content<?> before = each.noted();
            Edit edit = each.noteEdit();
            if (edit != null) {
                changes.add(new Change(before, edit, null));
            }
        }
        if (changes.size() < all.size()) {
            timeline.changedInPlace();
        }
        if (!changes.isEmpty()) {
            timeline.add(label, changes, ruleFor(all));
        }
    }

    private MergeRule ruleFor(List<Tracked<?>> all) {
        Object gesture = timeline.gestureKey();
        if (gesture != null) {
            return MergeRule.now(gesture, null);
        }
        if (running != null) {
            return MergeRule.now(running.key, null);
        }
        Duration pause = all.size() == 1 ? all.get(0).pause : null;
        return MergeRule.now(pause == null ? null : all.get(0), pause);
    }

    /** Refers to its recorder weakly, so that a history that is never closed is still collected with its Vars. */
    private static final class OriginListener extends WeakReference<EditRecorder> implements Runnable {
        final Runnable remove;

        OriginListener(EditRecorder recorder) {
            super(recorder);
            remove = Origin.listen(this);
        }

        @Override
        public void run() {
            EditRecorder recorder = get();
            if (recorder == null) {
                remove.run();
            } else {
                Signals.runUntracked(recorder::record);
            }
        }
    }
}
