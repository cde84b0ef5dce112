package dev.ripple.fx.lists;

import dev.ripple.signals.Var;
import java.util.function.Function;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;

/** Links a group's selected toggle to a key. */
@SuppressWarnings("NullAway") // To JavaFX, null is no toggle.
final class ToggleBinder<K extends @Nullable Object> extends ChoiceBinder<Toggle, K> {
    private final ToggleGroup group;

    ToggleBinder(ToggleGroup group, Function<? super Toggle, ? extends K> key, Var<K> model) {
        super(group, group.getToggles(), group.selectedToggleProperty(), key, model);
        this.group = group;
    }

    @Override
    void choose(@Nullable Toggle choice) {
        group.selectToggle(choice);
    }

    @Override
    boolean isPick(@Nullable Toggle before, @Nullable Toggle now) {
        return now != null || choices.contains(before);
    }
}
