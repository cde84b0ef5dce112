package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.Updates;
import java.util.function.BooleanSupplier;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Accordion;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;

/** For a toggle in a group or a pane in an accordion, which goes off when another comes on. */
final class ExclusiveAdapter extends ControlAdapter<Boolean> {
    private final ObservableValue<?> chosen;
    private final BooleanSupplier anyIsOn;

    private ExclusiveAdapter(Property<Boolean> property, ObservableValue<?> chosen, BooleanSupplier anyIsOn) {
        super(property);
        this.chosen = chosen;
        this.anyIsOn = anyIsOn;
    }

    static ExclusiveAdapter of(Toggle toggle) {
        return new ExclusiveAdapter(
                toggle.selectedProperty(),
                toggle.toggleGroupProperty().flatMap(ToggleGroup::selectedToggleProperty),
                () -> toggle.getToggleGroup() != null
                        && toggle.getToggleGroup().getToggles().stream().anyMatch(Toggle::isSelected));
    }

    static ExclusiveAdapter of(TitledPane pane) {
        return new ExclusiveAdapter(
                pane.expandedProperty(),
                pane.parentProperty()
                        .flatMap(parent -> parent instanceof Accordion panes ? panes.expandedPaneProperty() : null),
                () -> pane.getParent() instanceof Accordion panes
                        && panes.getPanes().stream().anyMatch(TitledPane::isExpanded));
    }

    @Override
    public void listen(Runnable showAgain) {
        Listening.onChange(chosen, showAgain);
    }

    @Override
    public boolean isEdit(@Nullable Boolean before, @Nullable Boolean now) {
        return Boolean.TRUE.equals(now) || !Updates.isApplying() || !anyIsOn.getAsBoolean();
    }

    /** Leaves another one on: the user has just picked it, or its own model has asked for it since. */
    @Override
    public void showAgain(Boolean on) {
        if (!Boolean.TRUE.equals(on) || !anyIsOn.getAsBoolean()) {
            show(on);
        }
    }
}
