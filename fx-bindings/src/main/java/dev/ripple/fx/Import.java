package dev.ripple.fx;

import dev.ripple.fx.internal.NestedLoops;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import java.lang.ref.WeakReference;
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
    // Typed as Object, which spares each poll a second check against an interface.
    private final WeakReference<Object> weak;
    private @Nullable Object strong;

    /** Weak, as it reaches the view's properties. Null while unattached. */
    private @Nullable WeakReference<Hearing> hearing;

    private @Nullable Recheck recheck;

    /** Holds the hearing while a failing observable refuses to. */
    @SuppressWarnings("UnusedVariable")
    private @Nullable Hearing refused;

    private boolean failed;

    // The last value, which stays once the view has been collected.
    private @Nullable Object object;
    private double real;
    private long whole;

    private enum Kind {
        OBJECT,
        DOUBLE,
        INT,
        LONG,
        BOOLEAN
    }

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
            return DoubleSignal.polled(() -> poll(Kind.DOUBLE).real, this);
        }
        if (observable instanceof ObservableIntegerValue) {
            return IntSignal.polled(() -> (int) poll(Kind.INT).whole, this);
        }
        if (observable instanceof ObservableLongValue) {
            return LongSignal.polled(() -> poll(Kind.LONG).whole, this);
        }
        if (observable instanceof ObservableBooleanValue) {
            return BooleanSignal.polled(() -> poll(Kind.BOOLEAN).whole != 0, this);
        }
        return Signal.<@Nullable Object>polled(() -> poll(Kind.OBJECT).object, this, Imports::same);
    }

    private @Nullable Object observable() {
        return strong != null ? strong : weak.get();
    }

    private Import poll(Kind kind) {
        try {
            read(kind);
        } catch (RuntimeException failure) {
            failed = true;
            if (recheck != null) {
                recheck.start(failure, listen());
            }
            throw failure;
        }
        if (failed && recheck != null) {
            failed = false;
            recheck.stop();
            listen();
        }
        return this;
    }

    private void read(Kind kind) {
        Object value = observable();
        if (value == null) {
            return;
        }
        if (kind == Kind.OBJECT) {
            object = ((ObservableValue<?>) value).getValue();
        } else if (kind == Kind.DOUBLE) {
            real = ((ObservableDoubleValue) value).get();
        } else if (kind == Kind.INT) {
            whole = ((ObservableIntegerValue) value).get();
        } else if (kind == Kind.LONG) {
            whole = ((ObservableLongValue) value).get();
        } else {
            whole = ((ObservableBooleanValue) value).get() ? 1 : 0;
        }
    }

    /** Returns whether JavaFX's side holds this import. */
    private boolean listen() {
        Hearing alive = hearing == null ? null : hearing.get();
        refused = alive == null || alive.retry() || alive.isHeldByInputs() ? null : alive;
        return refused == null;
    }

    @Override
    public Runnable attach(Runnable changed) {
        NestedLoops.watch();
        if (observable() instanceof ObservableValue<?> observable) {
            var started = new Hearing(observable, changed);
            hearing = new WeakReference<>(started);
            recheck = new Recheck(() -> read(Kind.OBJECT), changed);
            listen();
            strong = belongsToView(observable) || started.isHeldByInputs() ? null : observable;
        }
        return this::detach;
    }

    private void detach() {
        strong = observable();
        Hearing alive = hearing == null ? null : hearing.get();
        if (alive != null) {
            alive.end();
        }
        if (recheck != null) {
            recheck.stop();
        }
        hearing = null;
        recheck = null;
        refused = null;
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
