package dev.ripple.signals.history;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.history.Tracked.Edit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns writes to the tracked Vars into steps of a timeline. */
@SuppressWarnings("NullAway") // It does not see that a Var of a nullable type takes null.
final class Recorder {
    private final Timeline timeline;
    private final MapVar<Var<?>, Tracked<?>> tracked = MapVar.empty();
    /** The Vars with edits that no step holds yet. As a view, it finds them without looking at the others. */
    private final ListSignal<Tracked<?>> changed = tracked.values().filter(Tracked::hasChanged);

    private final Var<@Nullable OpenGesture> gesture = Var.of(null);
    /** Whether a labelled step is running, which will record all that is written inside it. */
    private boolean inStep;
    /** Whether effects are answering an undo or a redo. A step for their writes would make redo impossible. */
    private boolean restoring;

    Recorder(Timeline timeline) {
        this.timeline = timeline;
    }

    boolean isBehind() {
        return !changed.get().isEmpty();
    }

    /** Returns the label that the edits would get if they were recorded now. */
    String nextLabel() {
        OpenGesture current = gesture.get();
        List<Tracked<?>> all = changed.get();
        return current != null ? current.label : all.size() == 1 ? all.get(0).label : "";
    }

    /** The body of the history's effect. */
    void follow() {
        if (isBehind()) {
            Signals.runUntracked(this::record);
        }
    }

    void track(Var<?> target, String label, @Nullable Duration pause) {
        Signals.runUntracked(() -> {
            Tracked<?> known = tracked.get(target);
            Tracked<?> entry = known == null ? new Tracked<>(target) : known;
            if (pause != null) {
                entry.label = label;
                entry.pause = pause;
            }
            tracked.put(target, entry);
        });
    }

    void untrack(Var<?> target) {
        afterRecording(() -> tracked.remove(target));
    }

    void forgetAll() {
        afterRecording(tracked::clear);
        clear();
    }

    /** Ends any gesture too, as cancelling it would bring the steps back. */
    void clear() {
        afterRecording(() -> {
            gesture.set(null);
            timeline.clear();
        });
    }

    void step(String label, @Nullable Object key, Runnable edits) {
        if (inStep) {
            Signals.transaction(edits);
            return;
        }
        Signals.transaction(() -> {
            Signals.runUntracked(this::record);
            inStep = true;
            try {
                edits.run();
            } finally {
                inStep = false;
            }
            Signals.runUntracked(() -> record(label, key, null));
        });
    }

    Gesture begin(String label) {
        afterRecording(timeline::seal);
        OpenGesture begun = Signals.untracked(() -> new OpenGesture(label));
        gesture.set(begun);
        return begun;
    }

    /** Runs an undo or the like, which ends any gesture. */
    void restore(Runnable action) {
        boolean outer = restoring;
        restoring = outer || Signals.isIdle();
        try {
            afterRecording(() -> {
                gesture.set(null);
                action.run();
            });
        } finally {
            restoring = outer;
        }
    }

    /** Runs an action on the timeline, once that holds the edits that the open batch has made so far. */
    void afterRecording(Runnable action) {
        Signals.transaction(() -> Signals.runUntracked(() -> {
            record();
            action.run();
        }));
    }

    private void record() {
        List<Tracked<?>> all = changed.get();
        Tracked<?> only = all.size() == 1 ? all.get(0) : null;
        Duration pause = only == null ? null : only.pause;
        record(nextLabel(), pause == null ? null : only, pause);
    }

    private void record(String label, @Nullable Object key, @Nullable Duration pause) {
        List<Edit<?>> edits = new ArrayList<>();
        changed.get().forEach(each -> edits.add(each.note()));
        if (edits.isEmpty() || restoring) {
            return;
        }
        OpenGesture current = gesture.get();
        if (current == null) {
            timeline.add(new Step(label, edits), Occasion.now(key, pause));
        } else {
            var step = new Step(current.label, edits);
            current.soFar.update(earlier -> earlier.then(step));
            timeline.add(step, Occasion.now(current, null));
        }
    }

    private final class OpenGesture implements Gesture {
        private final String label;
        private final Timeline.Mark before;
        /** All its edits, even where a save has cut them into several steps. */
        private final Var<Step> soFar;

        OpenGesture(String label) {
            this.label = label;
            before = timeline.mark();
            soFar = Var.of(new Step(label, List.of()));
        }

        @Override
        public void cancel() {
            if (gesture.peek() == this) {
                restore(() -> {
                    soFar.get().undo();
                    timeline.rewind(before);
                });
            }
        }

        @Override
        public void close() {
            if (gesture.peek() == this) {
                afterRecording(() -> gesture.set(null));
            }
        }
    }
}
