package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValueBase;
import org.jspecify.annotations.Nullable;

/**
 * What one cell shows. A table asks for these all the time and drops most unseen, so one costs its column's scope a
 * binding only while a cell listens to it.
 */
final class CellValue<T extends @Nullable Object> extends ObservableValueBase<T> {
    private final CapturedScope home;
    private final Supplier<T> formula;
    private final List<Object> listeners = new ArrayList<>(1);
    private @Nullable Scope following;

    private final ObjectProperty<T> shown = new SimpleObjectProperty<>(null, "cell value") {
        @Override
        protected void invalidated() {
            get();
            CellValue.this.fireValueChangedEvent();
        }
    };

    CellValue(CapturedScope home, Supplier<T> formula) {
        this.home = home;
        this.formula = formula;
    }

    @Override
    public T getValue() {
        return shown.isBound() ? shown.get() : Signals.untracked(formula);
    }

    @Override
    public void addListener(InvalidationListener listener) {
        follow(listener);
        super.addListener(listener);
    }

    @Override
    public void addListener(ChangeListener<? super T> listener) {
        follow(listener);
        super.addListener(listener);
    }

    @Override
    public void removeListener(InvalidationListener listener) {
        super.removeListener(listener);
        unfollow(listener);
    }

    @Override
    public void removeListener(ChangeListener<? super T> listener) {
        super.removeListener(listener);
        unfollow(listener);
    }

    private void follow(Object listener) {
        if (listeners.isEmpty() && !home.isClosed()) {
            following = home.open(() -> Fx.bind(shown, formula));
        }
        listeners.add(listener);
    }

    private void unfollow(Object listener) {
        if (listeners.remove(listener) && listeners.isEmpty() && following != null) {
            following.close();
        }
    }
}
