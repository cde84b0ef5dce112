package dev.ripple.fx.internal.exports;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.Var;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Presents a Var as a JavaFX property. Bound to null, a primitive one is zero or false, as JavaFX's own are. */
public interface WritableFacade<T> extends Facade<T>, Property<T> {
    @Override
    WritableExport<T, ?> listeners();

    @Override
    default void bind(ObservableValue<? extends T> source) {
        listeners().bind(source);
    }

    @Override
    default void unbind() {
        listeners().unbind();
    }

    @Override
    default boolean isBound() {
        return listeners().isBound();
    }

    final class OfObject<T> extends ObjectProperty<T> implements WritableFacade<T> {
        private final Var<T> model;
        private final WritableExport<T, T> export;

        public OfObject(Var<T> model) {
            this.model = model;
            export = new WritableExport<>(this, model, model::get, value -> value);
        }

        @Override
        public WritableExport<T, T> listeners() {
            return export;
        }

        @Override
        public T get() {
            return export.validate(model).peek();
        }

        @Override
        public void set(T value) {
            export.write(() -> model.set(value));
        }
    }

    final class OfString extends StringProperty implements WritableFacade<String> {
        private final Var<String> model;
        private final WritableExport<String, String> export;

        public OfString(Var<String> model) {
            this.model = model;
            export = new WritableExport<>(this, model, model::get, value -> value);
        }

        @Override
        public WritableExport<String, String> listeners() {
            return export;
        }

        @Override
        public String get() {
            return export.validate(model).peek();
        }

        @Override
        public void set(String value) {
            export.write(() -> model.set(value));
        }
    }

    final class OfDouble extends DoubleProperty implements WritableFacade<Number> {
        private final DoubleVar model;
        private final WritableExport<Number, Double> export;

        public OfDouble(DoubleVar model) {
            this.model = model;
            export = new WritableExport<>(
                    this, model, model::getAsDouble, number -> number == null ? 0 : number.doubleValue());
        }

        @Override
        public WritableExport<Number, Double> listeners() {
            return export;
        }

        @Override
        public double get() {
            return export.validate(model).peekAsDouble();
        }

        @Override
        public void set(double value) {
            export.write(() -> model.set(value));
        }
    }

    final class OfInt extends IntegerProperty implements WritableFacade<Number> {
        private final IntVar model;
        private final WritableExport<Number, Integer> export;

        public OfInt(IntVar model) {
            this.model = model;
            export = new WritableExport<>(
                    this, model, model::getAsInt, number -> number == null ? 0 : number.intValue());
        }

        @Override
        public WritableExport<Number, Integer> listeners() {
            return export;
        }

        @Override
        public int get() {
            return export.validate(model).peekAsInt();
        }

        @Override
        public void set(int value) {
            export.write(() -> model.set(value));
        }
    }

    final class OfLong extends LongProperty implements WritableFacade<Number> {
        private final LongVar model;
        private final WritableExport<Number, Long> export;

        public OfLong(LongVar model) {
            this.model = model;
            export = new WritableExport<>(
                    this, model, model::getAsLong, number -> number == null ? 0 : number.longValue());
        }

        @Override
        public WritableExport<Number, Long> listeners() {
            return export;
        }

        @Override
        public long get() {
            return export.validate(model).peekAsLong();
        }

        @Override
        public void set(long value) {
            export.write(() -> model.set(value));
        }
    }

    final class OfBoolean extends BooleanProperty implements WritableFacade<Boolean> {
        private final BooleanVar model;
        private final WritableExport<Boolean, Boolean> export;

        public OfBoolean(BooleanVar model) {
            this.model = model;
            export = new WritableExport<>(this, model, model::getAsBoolean, Boolean.TRUE::equals);
        }

        @Override
        public WritableExport<Boolean, Boolean> listeners() {
            return export;
        }

        @Override
        public boolean get() {
            return export.validate(model).peekAsBoolean();
        }

        @Override
        public void set(boolean value) {
            export.write(() -> model.set(value));
        }
    }
}
