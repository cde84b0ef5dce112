package dev.ripple.fx.internal;

import dev.ripple.signals.Scope;
import java.util.Map;

/** Starts bindings in a scope that a later binding of the same kind closes. */
public final class ScopedBindings {
    private record Slot(Object kind) {}

    private ScopedBindings() {}

    /** Runs {@code bind} in a new scope. {@code properties} are those of the control that is bound. */
    public static Scope replace(Map<Object, Object> properties, Object kind, Runnable bind) {
        var slot = new Slot(kind);
        if (properties.remove(slot) instanceof Scope earlier) {
            earlier.close();
        }
        Scope scope = Scope.of(bind);
        properties.put(slot, scope);
        return scope;
    }

    /** Starts a binder, in place of an earlier one of its class. */
    public static Scope start(Map<Object, Object> properties, Binder binder) {
        return replace(properties, binder.getClass(), () -> BindingEffect.start(binder));
    }
}
