package dev.ripple.fx.internal.bindings;

import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.imports.WeakIdentityCache;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.Property;

/** Gives each existing property one Var. The property holds it, through their link. */
public final class PropertyVars {
    private static final WeakIdentityCache<Var<?>> BOXED = new WeakIdentityCache<>();
    private static final WeakIdentityCache<Var<?>> PRIMITIVE = new WeakIdentityCache<>();

    private PropertyVars() {}

    /** Returns the Var of a property. */
    public static <T> Var<T> of(Property<T> property) {
        return PropertyVars.<T, T, Var<T>>share(BOXED, property, () -> Var.of(property.getValue()), value -> value);
    }

    /** Returns the primitive Var of a property, which {@code create} makes the first time. */
    public static <P, T extends P, V extends Var<T>> V ofPrimitive(
            Property<P> property, Supplier<V> create, Function<P, T> narrow) {
        return share(PRIMITIVE, property, create, narrow);
    }

    @SuppressWarnings("unchecked") // In each cache, a property always has the same type of Var.
    private static <P, T extends P, V extends Var<T>> V share(
            WeakIdentityCache<Var<?>> cache, Property<P> property, Supplier<V> create, Function<P, T> narrow) {
        return (V) cache.share(property, () -> {
            V model = Signals.untracked(create);
            model.named(Binder.nameOf(property));
            // Deferred, as a table column asks for the Var inside a computed.
            Scope.detached(() -> Scope.deferred(() -> TwoWayBinding.start(property, model, narrow)));
            return model;
        });
    }
}
