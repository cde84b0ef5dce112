package dev.ripple.signals.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The edits that one undo or redo takes back. */
final class Step {
    final String label;
    /** Stands for the state with this step done, without keeping its values alive. */
    final Object outcome;

    private final List<Edit> edits;

    Step(String label, List<Edit> edits, Object outcome) {
        this.label = label;
        this.edits = edits;
        this.outcome = outcome;
    }

    /** Takes the edits back, last first, and returns the step that would take that back in turn. */
    Step revert(Consumer<@Nullable Object> onSkip) {
        edits.forEach(edit -> edit.tracked().catchUp());
        List<Edit> inverse = new ArrayList<>(edits.size());
        for (int index = edits.size() - 1; index >= 0; index--) {
            Edit edit = edits.get(index);
            if (edit.tracked().hasChanged()) {
                edit.tracked().noteOther(false); // It shares its value with a Var that was just restored.
            }
            Edit made = edit.revert(onSkip);
            if (made != null) {
                inverse.add(made);
            }
        }
        return new Step(label, inverse, outcome);
    }
}
