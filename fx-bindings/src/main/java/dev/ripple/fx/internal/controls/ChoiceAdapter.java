package dev.ripple.fx.internal.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.SingleSelectionModel;
import org.jspecify.annotations.Nullable;

/** For a combo box or choice box, which clears its value or picks a neighbour when its items change. */
class ChoiceAdapter<T> extends RangeAdapter<T> {
    private final Supplier<@Nullable List<T>> items;
    private final Supplier<@Nullable SingleSelectionModel<T>> selection;

    ChoiceAdapter(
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
}
