package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.FxScheduler;
import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.exports.ListExport;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import org.jspecify.annotations.Nullable;

/** For a combo box, whose popup has a selection of its own, and whose editor a change of items overwrites. */
final class ComboBoxAdapter<T> extends ChoiceAdapter<T> {
    private final ComboBox<T> box;
    private Runnable showAgain = () -> {};

    /** The editor's text before a reaction overwrote it, or null if none has. */
    private @Nullable String overwritten;

    /** Whether an edit was written and the model's answer, which replaces the editor's text, is yet to be shown. */
    private boolean answerIsDue;

    private int anchor;
    private int caret;

    ComboBoxAdapter(ComboBox<T> box) {
        super(
                box.valueProperty(),
                box,
                List.of(box.itemsProperty(), box.editableProperty()),
                box::getItems,
                box::getSelectionModel);
        this.box = box;
    }

    @Override
    public void listen(Runnable showAgain) {
        super.listen(showAgain);
        this.showAgain = showAgain;
        TextField editor = box.getEditor();
        Listening.onChange(editor.textProperty(), old -> {
            if (isReacting() && overwritten == null) {
                overwritten = old;
            }
        });
        Listening.onChange(editor.selectionProperty(), () -> {
            if (!isReacting() && overwritten == null) {
                anchor = editor.getAnchor();
                caret = editor.getCaretPosition();
            }
        });
    }

    /** In an editable box, each commit parses the text into a new object, even if nothing was typed. */
    @Override
    public boolean isEdit(@Nullable T before, @Nullable T now) {
        return !isReacting() && !(box.isEditable() && Objects.equals(before, now));
    }

    /** A selection model that is given another value while it reports a pick ends up with a third. */
    @Override
    public boolean isBusy() {
        return hasPicked(box.getSelectionModel());
    }

    /** Holds back changes of the items during a pick in the popup, whose list would throw. */
    @Override
    public void write(Runnable write) {
        Runnable resume =
                hasPicked(popupSelection()) && box.getItems() instanceof ListExport<?> items ? items.pause() : () -> {};
        answerIsDue = true;
        if (isBusy()) {
            FxScheduler.INSTANCE.execute(showAgain);
        }
        try {
            write.run();
        } finally {
            resume.run();
        }
    }

    private boolean hasPicked(@Nullable SelectionModel<?> selection) {
        return selection != null && box.getValue() != null && box.getValue().equals(selection.getSelectedItem());
    }

    private @Nullable SelectionModel<?> popupSelection() {
        return box.getSkin() instanceof ComboBoxListViewSkin<?> skin
                        && skin.getPopupContent() instanceof ListView<?> popup
                ? popup.getSelectionModel()
                : null;
    }

    @Override
    public void show(T value) {
        overwritten = null;
        answerIsDue = false;
        super.show(value);
        SelectionModel<?> popup = popupSelection();
        if (popup == null || box.getSelectionModel() == null) {
            return;
        }
        int index = box.getSelectionModel().getSelectedIndex();
        if (index >= 0 && popup.getSelectedIndex() != index) {
            popup.select(index);
            super.show(value);
        }
        if (index < 0 && value != null && !box.isEditable() && box.getSkin() instanceof ComboBoxListViewSkin<?> skin) {
            // Layout blanks the button of a value that has left the items, and asking for it draws it again.
            box.layout();
            skin.getDisplayNode();
        }
    }

    /** Keeps what the user has typed. */
    @Override
    public void showAgain(T value) {
        TextField editor = box.getEditor();
        String typed = overwritten != null ? overwritten : editor.getText();
        int from = anchor;
        int to = caret;
        boolean keepsText = box.isEditable() && !answerIsDue;
        show(value);
        if (keepsText && !Objects.equals(typed, editor.getText())) {
            editor.setText(typed);
            editor.selectRange(from, to);
        }
    }
}
