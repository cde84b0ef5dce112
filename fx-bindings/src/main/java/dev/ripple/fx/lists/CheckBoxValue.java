package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;

/** A cell's formula as a boolean property. A check box cell fires no commit, and links itself only to one of these. */
final class CheckBoxValue extends SimpleBooleanProperty {
    private final CellFormula<?> formula;
    private final Consumer<Boolean> write;

    CheckBoxValue(CellFormula<?> formula, Consumer<Boolean> write) {
        this.formula = formula;
        this.write = write;
        formula.onChange(this::fireValueChangedEvent);
    }

    @Override
    public boolean get() {
        return Boolean.TRUE.equals(formula.get());
    }

    @Override
    public void set(boolean ticked) {
        if (ticked != get()) {
            write.accept(ticked);
            if (ticked != get()) {
                Fx.later(this::fireValueChangedEvent); // The box does not listen while it writes.
            }
        }
    }

    @Override
    public void addListener(InvalidationListener listener) {
        formula.listenerAdded(listener);
        super.addListener(listener);
    }

    @Override
    public void addListener(ChangeListener<? super Boolean> listener) {
        formula.listenerAdded(listener);
        super.addListener(listener);
    }

    @Override
    public void removeListener(InvalidationListener listener) {
        super.removeListener(listener);
        formula.listenerRemoved(listener);
    }

    @Override
    public void removeListener(ChangeListener<? super Boolean> listener) {
        super.removeListener(listener);
        formula.listenerRemoved(listener);
    }
}
