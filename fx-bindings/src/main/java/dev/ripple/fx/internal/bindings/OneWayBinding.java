package dev.ripple.fx.internal.bindings;

import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.FrameClock;
import dev.ripple.fx.internal.Updates;
import dev.ripple.fx.internal.controls.RangeEnds;
import dev.ripple.fx.internal.exports.Facade;
import dev.ripple.fx.internal.exports.ListenerList;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scheduler;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A one-way binding. The target is bound in JavaFX's own sense to a facade of the last value, so it refuses {@code
 * set}, outranks style sheets, holds this, and ends the binding when it is unbound or bound anew.
 */
public abstract class OneWayBinding<T> extends ListenerList implements Binder {
    private final Property<T> target;
    private final boolean rangeEnd;
    private @Nullable Effect binding;

    @SuppressWarnings("NullAway.Init") // Made when attached.
    private ObservableValue<? extends T> facade;

    OneWayBinding(Property<T> target) {
        this.target = Objects.requireNonNull(target, "target");
        rangeEnd = RangeEnds.isEnd(target);
    }

    abstract ObservableValue<? extends T> present();

    @Override
    public void attach(Effect binding) {
        this.binding = binding;
        facade = present();
        Updates.apply(() -> {
            makeRoom();
            target.bind(facade);
        });
    }

    @Override
    public void apply() {
        if (rangeEnd) {
            // Waits until the other end's binding has its new value too, so that the two never cross.
            Extensions.afterTurn(() -> Updates.apply(() -> {
                makeRoom();
                fire(facade);
            }));
        } else {
            fire(facade);
        }
    }

    private void makeRoom() {
        if (rangeEnd && facade.getValue() instanceof Number value) {
            RangeEnds.makeRoom(target, value);
        }
    }

    @Override
    public Object target() {
        return target;
    }

    @Override
    public void detach() {
        if (hasListeners()) {
            target.unbind();
        }
    }

    /** The only listener is the target, which holds this. */
    @Override
    protected final boolean needsHolder(InvalidationListener entry) {
        return false;
    }

    @Override
    protected final void onListenersChanged() {
        if (!hasListeners() && binding != null) {
            binding.close();
        }
    }

    public static class OfObject<T> extends OneWayBinding<T> {
        private final Supplier<? extends T> formula;

        @Nullable T value;

        public OfObject(Property<T> target, Supplier<? extends T> formula) {
            super(target);
            this.formula = Objects.requireNonNull(formula, "formula");
        }

        @Override
        public final boolean read() {
            T next = formula.get();
            if (Extensions.same(value, next)) {
                return false;
            }
            value = next;
            return true;
        }

        @Override
        ObservableValue<T> present() {
            return new Facade.OfObject<>(this, () -> value);
        }
    }

    public static final class PerFrame<T> extends OfObject<T> {
        private @Nullable T shown;
        private @Nullable Runnable cancelFrame;

        public PerFrame(Property<T> target, Supplier<? extends T> formula) {
            super(target, formula);
            Scheduler.current(); // A thread with no frames is told now, not at the first change.
        }

        @Override
        ObservableValue<T> present() {
            shown = value;
            return new Facade.OfObject<>(this, () -> shown);
        }

        @Override
        public void apply() {
            if (cancelFrame == null) {
                cancelFrame = FrameClock.subscribe(now -> show());
            }
        }

        private void show() {
            stopWaiting();
            if (!Extensions.same(shown, value)) {
                shown = value;
                super.apply();
            }
        }

        private void stopWaiting() {
            if (cancelFrame != null) {
                cancelFrame.run();
                cancelFrame = null;
            }
        }

        @Override
        public void detach() {
            stopWaiting();
            super.detach();
        }
    }

    public static final class OfDouble extends OneWayBinding<Number> {
        private final DoubleSupplier formula;
        private double value;

        public OfDouble(Property<Number> target, DoubleSupplier formula) {
            super(target);
            this.formula = Objects.requireNonNull(formula, "formula");
        }

        @Override
        public boolean read() {
            double old = value;
            value = formula.getAsDouble();
            return Double.compare(old, value) != 0;
        }

        @Override
        ObservableValue<Number> present() {
            return new Facade.OfDouble(this, () -> value);
        }
    }

    public static final class OfInt extends OneWayBinding<Number> {
        private final IntSupplier formula;
        private int value;

        public OfInt(Property<Number> target, IntSupplier formula) {
            super(target);
            this.formula = Objects.requireNonNull(formula, "formula");
        }

        @Override
        public boolean read() {
            int old = value;
            value = formula.getAsInt();
            return old != value;
        }

        @Override
        ObservableValue<Number> present() {
            return new Facade.OfInt(this, () -> value);
        }
    }

    public static final class OfLong extends OneWayBinding<Number> {
        private final LongSupplier formula;
        private long value;

        public OfLong(Property<Number> target, LongSupplier formula) {
            super(target);
            this.formula = Objects.requireNonNull(formula, "formula");
        }

        @Override
        public boolean read() {
            long old = value;
            value = formula.getAsLong();
            return old != value;
        }

        @Override
        ObservableValue<Number> present() {
            return new Facade.OfLong(this, () -> value);
        }
    }

    public static final class OfBoolean extends OneWayBinding<Boolean> {
        private final BooleanSupplier formula;
        private boolean value;

        public OfBoolean(Property<Boolean> target, BooleanSupplier formula) {
            super(target);
            this.formula = Objects.requireNonNull(formula, "formula");
        }

        @Override
        public boolean read() {
            boolean old = value;
            value = formula.getAsBoolean();
            return old != value;
        }

        @Override
        ObservableValue<Boolean> present() {
            return new Facade.OfBoolean(this, () -> value);
        }
    }
}
