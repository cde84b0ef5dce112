package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Uncaught;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn.CellDataFeatures;
import javafx.util.Callback;
import org.jspecify.annotations.Nullable;

/** A column's cell value factory. A cell observes its value only while it shows that row. */
record ColumnValues<S, T extends @Nullable Object>(Function<? super S, ? extends T> value)
        implements Callback<CellDataFeatures<S, T>, ObservableValue<T>> {
    @Override
    public ObservableValue<T> call(CellDataFeatures<S, T> cell) {
        Signal<T> signal = valueOf(cell.getValue(), new WeakReference<>(this));
        // The cell owns the result, not the effect that happens to cause a layout.
        var observable = new AtomicReference<ObservableValue<T>>();
        Scope.detached(() -> observable.set(Fx.observable(signal)));
        return Objects.requireNonNull(observable.get());
    }

    /** The row's signals hold the result, so it must not hold a function that may have captured the view. */
    @SuppressWarnings("NullAway") // To JavaFX, null is a blank cell of any type.
    private static <S, T extends @Nullable Object> Signal<T> valueOf(S row, WeakReference<ColumnValues<S, T>> weak) {
        return Signal.computed(() -> {
            ColumnValues<S, T> column = weak.get();
            try {
                return column == null ? null : column.value.apply(row);
            } catch (RuntimeException failure) {
                // Thrown, it would abort the layout of the whole window.
                Extensions.afterTurn(() -> Uncaught.report(failure));
                return null;
            }
        });
    }
}
