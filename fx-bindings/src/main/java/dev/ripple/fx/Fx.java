package dev.ripple.fx;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.FxScheduler;
import dev.ripple.fx.internal.OpenBindings;
import dev.ripple.fx.internal.bindings.ChildBinding;
import dev.ripple.fx.internal.bindings.OneWayBinding;
import dev.ripple.fx.internal.bindings.PropertyVars;
import dev.ripple.fx.internal.bindings.StyleBinding;
import dev.ripple.fx.internal.bindings.TwoWayBinding;
import dev.ripple.fx.internal.exports.Facade;
import dev.ripple.fx.internal.exports.ListExport;
import dev.ripple.fx.internal.exports.ValueExport;
import dev.ripple.fx.internal.exports.WritableFacade;
import dev.ripple.fx.internal.imports.ContentImport;
import dev.ripple.fx.internal.imports.Imports;
import dev.ripple.fx.internal.imports.ListImport;
import dev.ripple.fx.internal.imports.Showing;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.FloatProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableIntegerValue;
import javafx.beans.value.ObservableLongValue;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import javafx.collections.ObservableSet;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Connects signals and JavaFX, in both directions.
 *
 * <pre>{@code
 * var name = Fx.signal(field.textProperty());
 * Fx.bind(label.textProperty(), () -> "Hello, " + name.get());
 * }</pre>
 *
 * <p>A binding applies before the write that caused it returns. It lives as long as its target, or until it or the
 * scope that made it is closed, and never keeps the target alive, so its handle may be dropped. Only {@link #later}
 * needs a running toolkit.
 */
public final class Fx {
    private Fx() {}

    /**
     * Returns the signal of a JavaFX value: the same one for each call. It listens only while it is observed, and reads
     * true at any time. For the content of a collection, see {@link #listSignal} and {@link #contentOf(ObservableSet)}.
     */
    public static <T extends @Nullable Object> Signal<T> signal(ObservableValue<T> observable) {
        return Imports.of(observable);
    }

    /** Returns the same signal as {@link #signal}, unboxed. */
    public static DoubleSignal doubleSignal(ObservableDoubleValue observable) {
        Signal<?> signal = signal(observable);
        return (DoubleSignal) signal;
    }

    /** Returns the same signal as {@link #signal}, unboxed. */
    public static IntSignal intSignal(ObservableIntegerValue observable) {
        Signal<?> signal = signal(observable);
        return (IntSignal) signal;
    }

    /** Returns the same signal as {@link #signal}, unboxed. */
    public static LongSignal longSignal(ObservableLongValue observable) {
        Signal<?> signal = signal(observable);
        return (LongSignal) signal;
    }

    /** Returns the same signal as {@link #signal}, unboxed. */
    public static BooleanSignal booleanSignal(ObservableBooleanValue observable) {
        Signal<?> signal = signal(observable);
        return (BooleanSignal) signal;
    }

    /**
     * Returns the signal of an existing list: the same one for each call. While it is observed it follows the list edit
     * by edit, so its views do work only for what changed. They also look again at an item that an extractor reports.
     */
    public static <E extends @Nullable Object> ListSignal<E> listSignal(ObservableList<E> list) {
        return ListImport.of(list);
    }

    /**
     * Returns a Var that is linked to an existing property, and starts from its value: the same one for each call. The
     * link belongs to no scope, and lasts as long as the property.
     *
     * @throws IllegalStateException if the property is bound
     */
    public static <T extends @Nullable Object> Var<T> varOf(Property<T> property) {
        return PropertyVars.of(property);
    }

    /** Returns a Var for a property, as {@link #varOf(Property)} does. */
    public static DoubleVar varOf(DoubleProperty property) {
        return PropertyVars.ofPrimitive(property, () -> DoubleVar.of(property.get()), Number::doubleValue);
    }

    /** Returns a Var for a property, as {@link #varOf(Property)} does. */
    public static IntVar varOf(IntegerProperty property) {
        return PropertyVars.ofPrimitive(property, () -> IntVar.of(property.get()), Number::intValue);
    }

    /** Returns a Var for a property, as {@link #varOf(Property)} does. */
    public static LongVar varOf(LongProperty property) {
        return PropertyVars.ofPrimitive(property, () -> LongVar.of(property.get()), Number::longValue);
    }

    /** Returns a Var for a property, as {@link #varOf(Property)} does. */
    public static BooleanVar varOf(BooleanProperty property) {
        return PropertyVars.ofPrimitive(property, () -> BooleanVar.of(property.get()), (Boolean on) -> on);
    }

    /** Returns a signal of a list's content, as a copy that cannot be modified. An extractor's update is a change too. */
    public static <E extends @Nullable Object> Signal<List<E>> contentOf(ObservableList<E> list) {
        return ContentImport.of(list, () -> Collections.unmodifiableList(new ArrayList<>(list)));
    }

    /** Returns a signal of a set's content, as a copy in the set's order that cannot be modified. */
    public static <E extends @Nullable Object> Signal<Set<E>> contentOf(ObservableSet<E> set) {
        return ContentImport.of(set, () -> Collections.unmodifiableSet(new LinkedHashSet<>(set)));
    }

    /** Returns a signal of a map's content, as a copy in the map's order that cannot be modified. */
    public static <K extends @Nullable Object, V extends @Nullable Object> Signal<Map<K, V>> contentOf(
            ObservableMap<K, V> map) {
        return ContentImport.of(map, () -> Collections.unmodifiableMap(new LinkedHashMap<>(map)));
    }

    /**
     * Returns a signal as a read-only property, for FXML, table columns and JavaFX's own bindings. It observes the
     * signal only while it has listeners. Once the scope that made it is closed, it tells them nothing more, but stays
     * readable.
     */
    public static <T extends @Nullable Object> ReadOnlyObjectProperty<T> observable(Signal<T> signal) {
        return ValueExport.of(
                signal,
                signal::get,
                export -> new Facade.OfObject<>(
                        export, () -> export.validate(signal).peek()));
    }

    /** Returns a signal as a read-only string property, as {@link #observable} does. */
    public static ReadOnlyStringProperty observableString(Signal<String> signal) {
        return ValueExport.of(
                signal,
                signal::get,
                export -> new Facade.OfString(
                        export, () -> export.validate(signal).peek()));
    }

    /** Returns a signal as a read-only property, as {@link #observable} does, unboxed. */
    public static ReadOnlyDoubleProperty observableDouble(DoubleSignal signal) {
        return ValueExport.of(
                signal,
                signal::getAsDouble,
                export -> new Facade.OfDouble(
                        export, () -> export.validate(signal).peekAsDouble()));
    }

    /** Returns a signal as a read-only property, as {@link #observable} does, unboxed. */
    public static ReadOnlyIntegerProperty observableInt(IntSignal signal) {
        return ValueExport.of(
                signal,
                signal::getAsInt,
                export -> new Facade.OfInt(export, () -> export.validate(signal).peekAsInt()));
    }

    /** Returns a signal as a read-only property, as {@link #observable} does, unboxed. */
    public static ReadOnlyLongProperty observableLong(LongSignal signal) {
        return ValueExport.of(
                signal,
                signal::getAsLong,
                export ->
                        new Facade.OfLong(export, () -> export.validate(signal).peekAsLong()));
    }

    /** Returns a signal as a read-only property, as {@link #observable} does, unboxed. */
    public static ReadOnlyBooleanProperty observableBoolean(BooleanSignal signal) {
        return ValueExport.of(
                signal,
                signal::getAsBoolean,
                export -> new Facade.OfBoolean(
                        export, () -> export.validate(signal).peekAsBoolean()));
    }

    /**
     * Returns a list signal as a read-only JavaFX list that reports just what changed. It observes the signal only while
     * it has listeners, and then changes when they are told: at the end of a batch. If the signal fails, they keep the
     * last good items. Once the scope that made it is closed, they hear nothing more, and the items stay as they were.
     */
    public static <E extends @Nullable Object> ObservableList<E> observableList(ListSignal<E> signal) {
        return new ListExport<>(signal);
    }

    /**
     * Returns a Var as a writable property, which is otherwise like {@link #observable}. It has no value of its own:
     * setting it sets the Var, and binding it gives the Var a formula.
     */
    public static <T extends @Nullable Object> ObjectProperty<T> property(Var<T> model) {
        return new WritableFacade.OfObject<>(model);
    }

    /** Returns a Var as a writable string property, as {@link #property} does. */
    public static StringProperty stringProperty(Var<String> model) {
        return new WritableFacade.OfString(model);
    }

    /** Returns a Var as a writable property, as {@link #property} does, unboxed. */
    public static DoubleProperty doubleProperty(DoubleVar model) {
        return new WritableFacade.OfDouble(model);
    }

    /** Returns a Var as a writable property, as {@link #property} does, unboxed. */
    public static IntegerProperty intProperty(IntVar model) {
        return new WritableFacade.OfInt(model);
    }

    /** Returns a Var as a writable property, as {@link #property} does, unboxed. */
    public static LongProperty longProperty(LongVar model) {
        return new WritableFacade.OfLong(model);
    }

    /** Returns a Var as a writable property, as {@link #property} does, unboxed. */
    public static BooleanProperty booleanProperty(BooleanVar model) {
        return new WritableFacade.OfBoolean(model);
    }

    /**
     * Keeps {@code target} equal to what {@code formula} returns. The target is bound in JavaFX's sense: it cannot be
     * set, an earlier binding is replaced, and {@code unbind} ends this one. If the formula throws, the target keeps its
     * value and the exception goes where an effect's does.
     */
    public static <T extends @Nullable Object> Effect bind(Property<T> target, Supplier<? extends T> formula) {
        return BindingEffect.start(new OneWayBinding.OfObject<>(target, formula));
    }

    /** Binds as {@link #bind} does, unboxed. */
    public static Effect bindDouble(DoubleProperty target, DoubleSupplier formula) {
        return BindingEffect.start(new OneWayBinding.OfDouble(target, formula));
    }

    /** Binds as {@link #bind} does, unboxed. */
    public static Effect bindInt(IntegerProperty target, IntSupplier formula) {
        return BindingEffect.start(new OneWayBinding.OfInt(target, formula));
    }

    /** Binds as {@link #bind} does, unboxed. */
    public static Effect bindLong(LongProperty target, LongSupplier formula) {
        return BindingEffect.start(new OneWayBinding.OfLong(target, formula));
    }

    /** Binds as {@link #bind} does, unboxed. */
    public static Effect bindBoolean(BooleanProperty target, BooleanSupplier formula) {
        return BindingEffect.start(new OneWayBinding.OfBoolean(target, formula));
    }

    /**
     * Binds as {@link #bind} does, but after the first value gives the target only the latest one, once a frame. The
     * formula still runs for each change.
     *
     * @throws IllegalStateException if this thread has no scheduler
     */
    public static <T extends @Nullable Object> Effect bindPerFrame(Property<T> target, Supplier<? extends T> formula) {
        return BindingEffect.start(new OneWayBinding.PerFrame<>(target, formula));
    }

    /**
     * Keeps a property and a Var equal, starting from the Var's value. If the model changes what it is given, say by
     * clamping or trimming, the property follows: at once, or for text that is being typed, on Enter or loss of focus.
     *
     * <p>What a control does by itself is never written to the Var. A slider that clamps the value, or a combo box that
     * drops it when its items change, shows it again as soon as it can.
     *
     * @throws IllegalStateException if the property is bound
     */
    public static <T extends @Nullable Object> Effect bindBidirectional(Property<T> property, Var<T> model) {
        return TwoWayBinding.<T, T>start(property, model, value -> value);
    }

    /** Links as {@link #bindBidirectional(Property, Var)} does. */
    public static Effect bindBidirectional(DoubleProperty property, Var<Double> model) {
        return TwoWayBinding.start(property, model, Number::doubleValue);
    }

    /** Links as {@link #bindBidirectional(Property, Var)} does. */
    public static Effect bindBidirectional(FloatProperty property, Var<Float> model) {
        return TwoWayBinding.start(property, model, Number::floatValue);
    }

    /** Links as {@link #bindBidirectional(Property, Var)} does. */
    public static Effect bindBidirectional(IntegerProperty property, Var<Integer> model) {
        return TwoWayBinding.start(property, model, Number::intValue);
    }

    /** Links as {@link #bindBidirectional(Property, Var)} does. */
    public static Effect bindBidirectional(LongProperty property, Var<Long> model) {
        return TwoWayBinding.start(property, model, Number::longValue);
    }

    /** Gives a node a style class exactly while {@code condition} holds and the binding is open. */
    public static Effect bindStyleClass(Node node, String name, BooleanSupplier condition) {
        return StyleBinding.styleClass(node, name, condition);
    }

    /** Gives a node a pseudo-class, named without the colon, exactly while {@code condition} holds and the binding is open. */
    public static Effect bindPseudoClass(Node node, String name, BooleanSupplier condition) {
        return StyleBinding.pseudoClass(node, name, condition);
    }

    /**
     * Adds a child that is there only while {@code condition} holds. Each time, {@code build} runs in a new scope, which
     * closes when the child goes. In between, an invisible, unmanaged node keeps its place among the children.
     */
    public static Effect bindChild(Pane parent, BooleanSupplier condition, Supplier<? extends Node> build) {
        return BindingEffect.start(new ChildBinding(parent, condition, build));
    }

    /** Returns whether a node and all its ancestors are visible, in a window that is showing. */
    public static BooleanSignal showing(Node node) {
        return Showing.of(node);
    }

    /**
     * Runs {@code block} each time the node starts {@link #showing}, and closes what it made each time that ends. So
     * its bindings, effects and timers cost nothing while hidden, and catch up when shown again.
     *
     * @throws IllegalStateException if the block binds the node's own visibility
     */
    public static Scope whileShowing(Node node, Runnable block) {
        return Showing.during(node, block);
    }

    /**
     * Runs {@code block} now, in a scope that ends with a view: when {@code root} leaves the window in which it was shown,
     * or that window closes. If the view is shown again, the block runs again. This is how an FXML controller owns its
     * effects and timers.
     */
    public static Scope whileOpen(Node root, Runnable block) {
        return Showing.during(Showing.open(root), block);
    }

    /** Runs {@code block} each time the window is shown, and closes what it made each time it is hidden. */
    public static Scope whileShowing(Window window, Runnable block) {
        return Showing.during(booleanSignal(window.showingProperty()), block);
    }

    /**
     * Returns this thread's open bindings and observed exports, for debugging tools. Each effect's node comes with its
     * target: a property, an exported observable, or the node or other control that it works on.
     */
    public static Map<NodeView, Object> bindings() {
        return OpenBindings.snapshot();
    }

    /**
     * Returns the node of the binding that feeds a property or an exported list, or else of the value's signal, as in
     * {@code trace.why(Fx.node(label.textProperty()))}. It is for debugging, and searches all {@link #bindings}.
     *
     * @throws IllegalArgumentException if this is a collection that is not an export with listeners
     */
    @SuppressWarnings("ReferenceEquality")
    public static NodeView node(Observable observable) {
        return bindings().entrySet().stream()
                .filter(binding -> binding.getValue() == observable)
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> observable instanceof ObservableValue<?> value
                        ? signal(value).node()
                        : Optional.empty())
                .orElseThrow(() -> new IllegalArgumentException(
                        "No binding feeds this " + observable.getClass().getSimpleName() + "."));
    }

    /**
     * Runs {@code task} on the JavaFX thread after the current flush and pulse, with no reader and no owner. This is how
     * an effect opens a dialog: {@code Fx.later(dialog::showAndWait)}.
     *
     * @throws IllegalStateException if the toolkit has not started
     */
    public static void later(Runnable task) {
        FxScheduler.INSTANCE.execute(Extensions.carryCause(Objects.requireNonNull(task, "task")));
    }
}
