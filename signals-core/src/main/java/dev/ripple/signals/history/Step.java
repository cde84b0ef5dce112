package dev.ripple.signals.history;

import dev.ripple.signals.history.Tracked.Edit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one undo takes back: at most one edit for each Var. */
final class Step {
    final String label;
    final List<Edit<?>> edits;
    /** Stands for the state after this step, without keeping its values alive. */
    final Object outcome = new Object();

    Step(String label, List<Edit<?>> edits) {
        this.label = label;
        this.edits = edits;
    }

    /** Returns this step and the next as one, which has the first label that is not empty. */
    Step then(Step next) {
        Map<Tracked<?>, Edit<?>> merged = new LinkedHashMap<>();
        edits.forEach(edit -> merged.put(edit.tracked(), edit));
        next.edits.forEach(edit -> merged.merge(edit.tracked(), edit, Edit::then));
        return new Step(label.isEmpty() ? next.label : label, new ArrayList<>(merged.values()));
    }

    void undo() {
        for (int index = edits.size() - 1; index >= 0; index--) {
            edits.get(index).undo();
        }
        noteAll();
    }

    void redo() {
        edits.forEach(Edit::redo);
        noteAll();
    }

    private void noteAll() {
        edits.forEach(edit -> edit.tracked().note());
    }
}
