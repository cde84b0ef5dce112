package dev.ripple.fx.lists;

import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.fx.internal.Uncaught;
import dev.ripple.signals.Extensions;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn.CellDataFeatures;
import javafx.util.Callback;
import org.jspecify.annotations.Nullable;

/** A column's cell value factory. */
record ColumnValues<S, T extends @Nullable Object>(CapturedScope home, Function<? super S, ? extends T> value)
        implements Callback<CellDataFeatures<S, T>, ObservableValue<T>> {
    @Override
    public ObservableValue<T> call(CellDataFeatures<S, T> cell) {
        S row = cell.getValue();
        return new CellValue<>(home, () -> valueOf(row));
    }

    @SuppressWarnings("NullAway") // To JavaFX, null is a blank cell of any type.
    private T valueOf(S row) {
        try {
            return value.apply(row);
        } catch (RuntimeException failure) {
            // Thrown, it would abort the layout of the whole window.
            Extensions.afterTurn(() -> Uncaught.report(failure));
            return null;
        }
    }
}
