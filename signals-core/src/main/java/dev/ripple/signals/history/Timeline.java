package dev.ripple.signals.history;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.engine.Equality;
import dev.ripple.signals.history.OpenStep.Change;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps of a history. All of its state is in one Var, so a transaction rolls it back with the edits. */
final class Timeline {
    private final Var<State> state;

    Timeline(int limit) {
        state = Var.of(new State(limit)).named("ripple:steps");
    }

    /** Returns the label of the step to undo, or null if there is none. */
    @Nullable String undoLabel() {
        State now = state.get();
        OpenStep open = now.openWithEdits();
        return open != null ? open.label : now.done == 0 ? null : now.steps.get(now.done - 1).label;
    }

    /** Returns the label of the step to redo, or null if there is none. */
    @Nullable String redoLabel() {
        State now = state.get();
        return now.openWithEdits() != null || now.done == now.steps.size() ? null : now.steps.get(now.done).label;
    }

    boolean isSaved() {
        State now = state.get();
        return now.openWithEdits() == null && now.position().equals(now.saved);
    }

    /** Adds changes to the newest step if its rule allows, or else to a new one. */
    void add(String label, List<Change> changes, MergeRule rule) {
        edit(next -> {
            OpenStep open = next.open;
            if (open != null && open.rule.accepts(rule)) {
                next.open = open.plus(label, changes, rule);
            } else {
                next.seal();
                next.open = new OpenStep(label, changes, rule);
            }
        });
    }

    /** Notes a change that no undo can take back, so that only another save ends being dirty. */
    void changedInPlace() {
        edit(next -> next.lastingChanges++);
    }

    void undo() {
        edit(next -> {
            next.gesture = null;
            next.seal();
            if (next.done > 0) {
                next.revert(--next.done);
            }
        });
    }

    void redo() {
        edit(next -> {
            next.gesture = null;
            next.seal();
            if (next.done < next.steps.size()) {
                next.revert(next.done++);
            }
        });
    }

    void seal() {
        edit(State::seal);
    }

    SavePoint savePoint() {
        seal();
        Position position = state.peek().position();
        return () -> edit(next -> next.saved = position);
    }

    void clear() {
        edit(next -> {
            next.gesture = null; // Cancelling it would bring the steps back.
            next.seal();
            next.origin = next.position().outcome;
            next.steps = PersistentList.empty();
            next.done = 0;
        });
    }

    void limitTo(int count) {
        edit(next -> {
            next.limit = count;
            next.seal();
            next.trim();
        });
    }

    /** Returns the label of the gesture under way, or null. */
    @Nullable String gestureLabel() {
        OpenGesture gesture = state.get().gesture;
        return gesture == null ? null : gesture.label;
    }

    /** Returns what {@link #begin} was given for the gesture under way, or null. */
    @Nullable Object gestureKey() {
        OpenGesture gesture = state.peek().gesture;
        return gesture == null ? null : gesture.key;
    }

    void begin(Object key, String label) {
        endGesture();
        seal();
        State before = state.peek();
        edit(next -> next.gesture = new OpenGesture(key, label, before, PersistentList.empty()));
    }

    void endGesture() {
        if (state.peek().gesture != null) {
            edit(next -> next.gesture = null);
        }
    }

    /** Takes back the gesture's edits, and puts the steps back as they were before it. */
    void cancelGesture() {
        edit(next -> {
            next.seal();
            OpenGesture gesture = next.gesture;
            if (gesture != null) {
                for (int index = gesture.steps.size() - 1; index >= 0; index--) {
                    gesture.steps.get(index).revert(next::noteSkipped);
                }
                next.steps = gesture.before.steps;
                next.done = gesture.before.done;
                next.origin = gesture.before.origin;
                next.gesture = null;
                next.trim();
            }
        });
    }

    private void edit(Consumer<State> change) {
        var next = new State(state.peek());
        change.accept(next);
        state.set(next);
    }

    /** Identifies a state of the model. */
    private record Position(Object outcome, long lastingChanges) {}

    /** A gesture, with the steps that a save or a seal has cut from it so far. */
    private record OpenGesture(Object key, String label, State before, PersistentList<Step> steps) {}

    /** Only a new copy is changed, before it goes into the Var. */
    private static final class State {
        PersistentList<Step> steps = PersistentList.empty();
        /** How many of the steps are done. The rest can be redone. */
        int done;
        /** It follows the steps that are done, and drops the others only once it is sealed. */
        @Nullable OpenStep open;
        /** Stands for the state before the first step. */
        Object origin;

        /** Counts the changes in place, and the edits that an undo or a redo had to skip. */
        long lastingChanges;

        Position saved;
        int limit;

        @Nullable OpenGesture gesture;

        State(int limit) {
            this.limit = limit;
            origin = new Object();
            saved = new Position(origin, 0);
        }

        State(State old) {
            steps = old.steps;
            done = old.done;
            open = old.open;
            origin = old.origin;
            lastingChanges = old.lastingChanges;
            saved = old.saved;
            limit = old.limit;
            gesture = old.gesture;
        }

        @Nullable OpenStep openWithEdits() {
            return open == null || open.isEmpty() ? null : open;
        }

        Position position() {
            return new Position(done == 0 ? origin : steps.get(done - 1).outcome, lastingChanges);
        }

        void revert(int index) {
            steps = steps.splice(index, index + 1, steps.get(index).revert(this::noteSkipped));
        }

        /** A record from outside may be a copy of the user's with one part changed, so the edit may still need saving. */
        void noteSkipped(@Nullable Object staying) {
            if (!Equality.isSimple(staying)) {
                lastingChanges++;
            }
        }

        void seal() {
            OpenStep last = openWithEdits();
            open = null;
            if (last == null) {
                return;
            }
            Step step = last.close();
            steps = steps.splice(done++, steps.size(), step);
            trim();
            if (gesture != null) {
                int count = gesture.steps.size();
                gesture = new OpenGesture(
                        gesture.key, gesture.label, gesture.before, gesture.steps.splice(count, count, step));
            }
        }

        /** Forgets the oldest steps that are done and then, if that is not enough, the last that can be redone. */
        void trim() {
            int oldest = Math.min(done, steps.size() - limit);
            if (oldest > 0) {
                origin = steps.get(oldest - 1).outcome;
                steps = steps.splice(0, oldest);
                done -= oldest;
            }
            steps = steps.splice(Math.min(limit, steps.size()), steps.size());
        }
    }
}
