package dev.ripple.fx.internal.imports;

import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.NestedLoops;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Extensions;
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
final class ValueImport implements Source {
    // Typed as Object, which spares each poll a second check against an interface.
    private final WeakReference<Object> weak;
    private @Nullable Object strong;

    /** Weak, as it reaches the view's properties. Null while unattached. */
    private @Nullable WeakReference<ImportSubscription> subscription;

    private @Nullable FailurePoller poller;

    /** Holds the subscription while a failing observable refuses to. */
    @SuppressWarnings("UnusedVariable")
    private @Nullable ImportSubscription refused;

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

    private ValueImport(ObservableValue<?> observable) {
        weak = new WeakReference<>(observable);
        strong = observable;
    }

    static Signal<?> of(ObservableValue<?> observable) {
        Signal<?> signal = new ValueImport(observable).signalFor(observable);
        if (observable instanceof ReadOnlyProperty<?> property
                && property.getName() != null
                && !property.getName().isEmpty()) {
            signal.named(Binder.nameOf(property));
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
        return Signal.<@Nullable Object>polled(() -> poll(Kind.OBJECT).object, this, Extensions::same);
    }

    private @Nullable Object observable() {
        return strong != null ? strong : weak.get();
    }

    private ValueImport poll(Kind kind) {
        try {
            read(kind);
        } catch (RuntimeException failure) {
            failed = true;
            if (poller != null) {
                poller.start(failure, listen());
            }
            throw failure;
        }
        if (failed && poller != null) {
            failed = false;
            poller.stop();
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
        ImportSubscription alive = subscription == null ? null : subscription.get();
        refused = alive == null || alive.retry() || alive.isHeldByInputs() ? null : alive;
        return refused == null;
    }

    @Override
    public Runnable attach(Runnable changed) {
        NestedLoops.watch();
        if (observable() instanceof ObservableValue<?> observable) {
            var started = new ImportSubscription(observable, changed);
            subscription = new WeakReference<>(started);
            poller = new FailurePoller(() -> read(Kind.OBJECT), changed);
            listen();
            strong = belongsToView(observable) || started.isHeldByInputs() ? null : observable;
        }
        return this::detach;
    }

    private void detach() {
        strong = observable();
        ImportSubscription alive = subscription == null ? null : subscription.get();
        if (alive != null) {
            alive.end();
        }
        if (poller != null) {
            poller.stop();
        }
        subscription = null;
        poller = null;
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
