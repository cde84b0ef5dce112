package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.Var;
import java.util.Optional;
import java.util.function.Supplier;

/** What the window has to say about the last thing that the user did. */
public final class Messages {
    private final Workbook workbook;
    private final Var<Optional<Notice>> notice = Var.of(Optional.empty());
    private final Var<Optional<String>> lastEdit = Var.of(Optional.empty(), (old, next) -> false);

    /** Something that needs attention, such as why an edit was refused. */
    public record Notice(String text, boolean refusal) {}

    Messages(Workbook workbook) {
        this.workbook = workbook;
    }

    /** Returns what needs attention, until the user moves on. It is tracked. */
    public Optional<Notice> notice() {
        return notice.get();
    }

    /** Names the last edit, undo or redo. It is tracked. */
    Optional<String> lastEdit() {
        return lastEdit.get();
    }

    void tell(String text) {
        notice.set(Optional.of(new Notice(text, false)));
    }

    void refuse(String reason) {
        notice.set(Optional.of(new Notice(reason, true)));
    }

    void dismiss() {
        notice.set(Optional.empty());
    }

    /** Makes an edit, and tells whether the model took it. */
    boolean attempt(Runnable edit) {
        return attempt(edit, () -> workbook.undoLabel().orElse(""));
    }

    boolean attempt(Runnable edit, Supplier<String> label) {
        int before = workbook.activity().revision();
        dismiss();
        try {
            edit.run();
        } catch (IllegalArgumentException refused) {
            refuse(String.valueOf(refused.getMessage()));
            return false;
        }
        if (workbook.activity().revision() != before) {
            lastEdit.set(Optional.of(label.get()));
        }
        return true;
    }
}
