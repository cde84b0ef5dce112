package dev.ripple.fx.internal.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.SingleSelectionModel;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** For a combo box or choice box, which clears its value or picks a neighbour when its items change. */
class ChoiceAdapter<T> extends RangeAdapter<T> {
    private final Supplier<@Nullable List<T>> items;
    private final Supplier<@Nullable SingleSelectionModel<T>> selection;

    private ChoiceAdapter(
            Property<T> value,
            Control control,
            List<? extends ObservableValue<?>> limits,
            Supplier<@Nullable List<T>> items,
            Supplier<@Nullable SingleSelectionModel<T>> selection) {
        super(value, control, limits);
        this.items = items;
        this.selection = selection;
    }

    static <T> ChoiceAdapter<T> of(ChoiceBox<T> box) {
        return new ChoiceAdapter<>(
                box.valueProperty(), box, List.of(box.itemsProperty()), box::getItems, box::getSelectionModel);
    }

    /** Also puts the selected index right, which can be stale beside the right value. The arrow keys start from it. */
    @Override
    public void show(T value) {
        super.show(value);
        List<T> choices = items.get();
        SingleSelectionModel<T> model = selection.get();
        if (choices == null || model == null) {
            return;
        }
        int selected = model.getSelectedIndex();
        if (selected < 0 || selected >= choices.size() || !Objects.equals(choices.get(selected), value)) {
            int index = indexOf(choices, value);
            if (index >= 0) {
                model.select(index);
            } else if (selected >= 0) {
                model.clearSelection();
            }
            super.show(value);
        }
    }

    private static int indexOf(List<?> choices, @Nullable Object value) {
        // An immutable list throws when it is asked for null.
        return value == null ? new ArrayList<>(choices).indexOf(null) : choices.indexOf(value);
    }

    /** Also keeps the text that is being typed into an editable box, which a reaction overwrites. */
    static final class OfComboBox<T> extends ChoiceAdapter<T> {
        private final ComboBox<T> box;
        /** The editor's text and selection, if it differs from the value's text. */
        private @Nullable Typed typed;

        private record Typed(String text, int anchor, int caret) {}

        OfComboBox(ComboBox<T> box) {
            super(
                    box.valueProperty(),
                    box,
                    List.of(box.itemsProperty(), box.editableProperty()),
                    box::getItems,
                    box::getSelectionModel);
            this.box = box;
        }

        @Override
        public boolean isEdit(@Nullable T before, @Nullable T now) {
            if (!isReacting()) {
                // Each commit parses the text into a new object, even if nothing was typed.
                return !box.isEditable() || !Objects.equals(before, now);
            }
            // This runs before the skin's listener, so the editor is still untouched.
            if (typed == null && box.isEditable()) {
                TextField editor = box.getEditor();
                typed = new Typed(editor.getText(), editor.getAnchor(), editor.getCaretPosition());
            }
            return false;
        }

        @Override
        public void show(T value) {
            typed = null;
            super.show(value);
        }

        @Override
        public void showAgain(T value) {
            Typed kept = typed;
            show(value);
            if (kept != null && !Objects.equals(kept.text(), box.getEditor().getText())) {
                box.getEditor().setText(kept.text());
                box.getEditor().selectRange(kept.anchor(), kept.caret());
            }
        }
    }
}
