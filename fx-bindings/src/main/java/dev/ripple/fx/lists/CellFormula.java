package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * Computes what one cell of a column shows. A table asks for cell values all the time and drops most of them unseen, so
 * the formula is bound only while a cell listens.
 */
final class CellFormula<T extends @Nullable Object> {
    private final CapturedScope owner;
    private final Supplier<T> formula;
    private final Consumer<Runnable> updater;
    private final List<Object> listeners = new ArrayList<>(1);
    private Runnable tellListeners = () -> {};
    private @Nullable Scope following;

    private final ObjectProperty<T> shown = new SimpleObjectProperty<>(null, "cell value") {
        @Override
        protected void invalidated() {
            get();
            if (!listeners.isEmpty()) {
                updater.accept(tellListeners);
            }
        }
    };

    /** {@code updater} runs the action that tells the listeners of a new value. */
    CellFormula(CapturedScope owner, Supplier<T> formula, Consumer<Runnable> updater) {
        this.owner = owner;
        this.formula = formula;
        this.updater = updater;
    }

    void onChange(Runnable action) {
        tellListeners = action;
    }

    T get() {
        return shown.isBound() ? shown.get() : Signals.untracked(formula);
    }

    void listenerAdded(Object listener) {
        if (listeners.isEmpty() && !owner.isClosed()) {
            following = owner.open(() -> Fx.bind(shown, formula));
        }
        listeners.add(listener);
    }

    void listenerRemoved(Object listener) {
        if (listeners.remove(listener) && listeners.isEmpty() && following != null) {
            following.close();
        }
    }
}
