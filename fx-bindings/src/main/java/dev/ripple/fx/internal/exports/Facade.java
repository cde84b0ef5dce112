package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.imports.SignalBacked;
import dev.ripple.signals.Signal;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ChangeListener;
import org.jspecify.annotations.Nullable;

/** Presents a getter and its {@link ListenerList} as a JavaFX property. JavaFX wants another superclass for each type. */
public interface Facade<T> extends ReadOnlyProperty<T>, SignalBacked {
    ListenerList listeners();

    @Override
    default @Nullable Signal<?> backingSignal() {
        return listeners() instanceof ValueExport export ? export.signal : null;
    }

    @Override
    default @Nullable Object getBean() {
        return null;
    }

    @Override
    default String getName() {
        return listeners() instanceof ValueExport export ? export.signal.name() : "";
    }

    @Override
    default void addListener(InvalidationListener listener) {
        listeners().add(listener);
    }

    @Override
    default void removeListener(InvalidationListener listener) {
        listeners().remove(listener);
    }

    @Override
    default void addListener(ChangeListener<? super T> listener) {
        listeners().addChange(this, listener);
    }

    @Override
    default void removeListener(ChangeListener<? super T> listener) {
        listeners().removeWrapped(listener);
    }

    final class OfObject<T> extends ReadOnlyObjectProperty<T> implements Facade<T> {
        private final ListenerList listeners;
        private final Supplier<? extends T> getter;

        public OfObject(ListenerList listeners, Supplier<? extends T> getter) {
            this.listeners = listeners;
            this.getter = getter;
        }

        @Override
        public ListenerList listeners() {
            return listeners;
        }

        @Override
        public T get() {
            return getter.get();
        }
    }

    final class OfString extends ReadOnlyStringProperty implements Facade<String> {
        private final ListenerList listeners;
        private final Supplier<String> getter;

        public OfString(ListenerList listeners, Supplier<String> getter) {
            this.listeners = listeners;
            this.getter = getter;
        }

        @Override
        public ListenerList listeners() {
            return listeners;
        }

        @Override
        public String get() {
            return getter.get();
        }
    }

    final class OfDouble extends ReadOnlyDoubleProperty implements Facade<Number> {
        private final ListenerList listeners;
        private final DoubleSupplier getter;

        public OfDouble(ListenerList listeners, DoubleSupplier getter) {
            this.listeners = listeners;
            this.getter = getter;
        }

        @Override
        public ListenerList listeners() {
            return listeners;
        }

        @Override
        public double get() {
            return getter.getAsDouble();
        }
    }

    final class OfInt extends ReadOnlyIntegerProperty implements Facade<Number> {
        private final ListenerList listeners;
        private final IntSupplier getter;

        public OfInt(ListenerList listeners, IntSupplier getter) {
            this.listeners = listeners;
            this.getter = getter;
        }

        @Override
        public ListenerList listeners() {
            return listeners;
        }

        @Override
        public int get() {
            return getter.getAsInt();
        }
    }

    final class OfLong extends ReadOnlyLongProperty implements Facade<Number> {
        private final ListenerList listeners;
        private final LongSupplier getter;

        public OfLong(ListenerList listeners, LongSupplier getter) {
            this.listeners = listeners;
            this.getter = getter;
        }

        @Override
        public ListenerList listeners() {
            return listeners;
        }

        @Override
        public long get() {
            return getter.getAsLong();
        }
    }

    final class OfBoolean extends ReadOnlyBooleanProperty implements Facade<Boolean> {
        private final ListenerList listeners;
        private final BooleanSupplier getter;

        public OfBoolean(ListenerList listeners, BooleanSupplier getter) {
            this.listeners = listeners;
            this.getter = getter;
        }

        @Override
        public ListenerList listeners() {
            return listeners;
        }

        @Override
        public boolean get() {
            return getter.getAsBoolean();
        }
    }
}
