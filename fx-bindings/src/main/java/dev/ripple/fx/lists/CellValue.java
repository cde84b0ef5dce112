package dev.ripple.fx.lists;

import javafx.beans.InvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValueBase;
import org.jspecify.annotations.Nullable;

/** A cell's formula as the observable value that a column hands to its cell. */
final class CellValue<T extends @Nullable Object> extends ObservableValueBase<T> {
    private final CellFormula<T> formula;

    CellValue(CellFormula<T> formula) {
        this.formula = formula;
        formula.onChange(this::fireValueChangedEvent);
    }

    @Override
    public T getValue() {
        return formula.get();
    }

    @Override
    public void addListener(InvalidationListener listener) {
        formula.listenerAdded(listener);
        super.addListener(listener);
    }

    @Override
    public void addListener(ChangeListener<? super T> listener) {
        formula.listenerAdded(listener);
        super.addListener(listener);
    }

    @Override
    public void removeListener(InvalidationListener listener) {
        super.removeListener(listener);
        formula.listenerRemoved(listener);
    }

    @Override
    public void removeListener(ChangeListener<? super T> listener) {
        super.removeListener(listener);
        formula.listenerRemoved(listener);
    }
}
