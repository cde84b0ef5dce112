package dev.ripple.fx;

import dev.ripple.fx.internal.NestedLoops;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import java.lang.ref.WeakReference;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableIntegerValue;
import javafx.beans.value.ObservableLongValue;
import javafx.beans.value.ObservableValue;
import javafx.css.Styleable;
import javafx.scene.Scene;
import javafx.scene.control.FocusModel;
import javafx.scene.control.SelectionModel;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The source behind an imported value.
 *
 * <p>It holds the observable, since nothing else may hold one such as {@code a.add(b)}. While observed, it does not hold
 * a view's property, or a binding that its inputs can hold: a model reaches the import through any formula that reads
 * both, and would leak the view.
 */
final class Import implements Source {
    private final WeakReference<ObservableValue<?>> weak;
    private @Nullable ObservableValue<?> strong;

    // The last value, which stays once the view has been collected.
    private @Nullable Object object;
    private double real;
    private long whole;

    private Import(ObservableValue<?> observable) {
        weak = new WeakReference<>(observable);
        strong = observable;
    }

    static Signal<?> of(ObservableValue<?> observable) {
        Signal<?> signal = new Import(observable).signalFor(observable);
        if (observable instanceof ReadOnlyProperty<?> property) {
            String name = property.getName();
            if (name != null && !name.isEmpty()) {
                signal.named(name);
            }
        }
        return signal;
    }

    private Signal<?> signalFor(ObservableValue<?> observable) {
        if (observable instanceof ObservableDoubleValue) {
            return DoubleSignal.polled(this::pollDouble, this);
        }
        if (observable instanceof ObservableIntegerValue) {
            return IntSignal.polled(this::pollInt, this);
        }
        if (observable instanceof ObservableLongValue) {
            return LongSignal.polled(this::pollLong, this);
        }
        if (observable instanceof ObservableBooleanValue) {
            return BooleanSignal.polled(this::pollBoolean, this);
        }
        return Signal.polled(this::pollObject, this, Imports::same);
    }

    private @Nullable ObservableValue<?> observable() {
        return strong != null ? strong : weak.get();
    }

    private double pollDouble() {
        if (observable() instanceof ObservableDoubleValue value) {
            real = value.get();
        }
        return real;
    }

    private int pollInt() {
        if (observable() instanceof ObservableIntegerValue value) {
            whole = value.get();
        }
        return (int) whole;
    }

    private long pollLong() {
        if (observable() instanceof ObservableLongValue value) {
            whole = value.get();
        }
        return whole;
    }

    private boolean pollBoolean() {
        if (observable() instanceof ObservableBooleanValue value) {
            whole = value.get() ? 1 : 0;
        }
        return whole != 0;
    }

    private @Nullable Object pollObject() {
        ObservableValue<?> value = observable();
        if (value != null) {
            object = value.getValue();
        }
        return object;
    }

    @Override
    public Runnable attach(Runnable changed) {
        NestedLoops.watch();
        InvalidationListener listener = invalid -> {
            try {
                changed.run();
            } catch (ForeignThreadException refused) {
                ((ObservableValue<?>) invalid).getValue(); // Unread, it would never fire again.
                throw refused;
            }
        };
        ObservableValue<?> observable = observable();
        Runnable releaseInputs = BindingInputs.hold(observable, changed);
        if (observable != null) {
            observable.addListener(listener);
            strong = belongsToView(observable) || BindingInputs.canHold(observable) ? null : observable;
        }
        return () -> {
            releaseInputs.run();
            strong = observable();
            if (strong != null) {
                strong.removeListener(listener);
            }
        };
    }

    private static boolean belongsToView(ObservableValue<?> observable) {
        Object bean = observable instanceof ReadOnlyProperty<?> property ? property.getBean() : null;
        return bean instanceof Styleable
                || bean instanceof Scene
                || bean instanceof Window
                || bean instanceof SelectionModel
                || bean instanceof FocusModel;
    }
}
