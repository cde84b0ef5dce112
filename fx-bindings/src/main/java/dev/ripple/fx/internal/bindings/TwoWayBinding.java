package dev.ripple.fx.internal.bindings;

import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.Updates;
import dev.ripple.fx.internal.controls.ControlAdapter;
import dev.ripple.fx.internal.controls.ControlAdapters;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.property.Property;
import org.jspecify.annotations.Nullable;

/**
 * A two-way link. Edits of the property are written to the model, and the property then shows what the model made of
 * them. What the control does by itself is never written: its {@link ControlAdapter} tells the two apart.
 *
 * @param <P> the property's type, such as {@code Number}
 * @param <T> the Var's type, such as {@code Double}
 */
public final class TwoWayBinding<P, T extends P> implements Binder {
    private final Property<P> property;
    private final ControlAdapter<P> control;
    private final Var<T> model;
    private final Function<P, T> narrow;
    /** Reruns the binding although the model is as it was: it refused an edit, or the control has reacted. */
    private final Trigger showAgain = Trigger.create().named("ripple:show again");

    private @Nullable Scope listening;

    @SuppressWarnings("UnusedVariable") // It only holds the effect.
    private @Nullable Effect binding;

    /** The model's value. */
    private @Nullable T wanted;
    /** The property's value, when it was last looked at. */
    private @Nullable T shown;

    private boolean modelChanged = true;
    private boolean showing;
    private boolean busy;

    private TwoWayBinding(Property<P> property, Var<T> model, Function<P, T> narrow) {
        this.property = property;
        this.model = Objects.requireNonNull(model, "model");
        this.narrow = narrow;
        control = ControlAdapters.of(property);
    }

    /** Starts a link, which the running effect or scope owns. */
    public static <P, T extends P> Effect start(Property<P> property, Var<T> model, Function<P, T> narrow) {
        if (property.isBound()) {
            throw new IllegalStateException("Cannot link '" + model.name() + "' both ways to " + property
                    + ", because that is already bound. Unbind it first.");
        }
        return BindingEffect.start(new TwoWayBinding<>(property, model, narrow));
    }

    @Override
    public Object target() {
        return property;
    }

    @Override
    public boolean read() {
        showAgain.track();
        control.track();
        T next = model.get();
        modelChanged |= !Extensions.same(wanted, next);
        wanted = next;
        return !busy;
    }

    @Override
    public void attach(Effect binding) {
        this.binding = binding;
        listening = Scope.detached(() -> {
            InvalidationListener listener = invalid -> onChange();
            property.addListener(listener);
            Effect.onCleanup(() -> property.removeListener(listener));
            control.listen(showAgain::fire);
        });
        apply();
    }

    @Override
    @SuppressWarnings("NullAway") // T is nullable if the model holds null.
    public void apply() {
        if (!modelChanged && !Extensions.same(shown, current())) {
            return; // The property is still telling earlier listeners of a change, which may be an edit.
        }
        showing = true;
        try {
            if (modelChanged) {
                modelChanged = false;
                Updates.apply(() -> control.show(wanted));
            } else {
                Updates.repeat(() -> control.showAgain(wanted));
            }
        } finally {
            showing = false;
            shown = current();
        }
    }

    private void onChange() {
        T before = shown;
        T now = current();
        shown = now;
        if (showing || Extensions.same(before, now) || !control.isEdit(before, now)) {
            return;
        }
        busy = control.isBusy();
        try {
            control.write(() -> Signals.batch(() -> {
                showAgain.fire();
                model.set(now);
            }));
        } finally {
            busy = false;
        }
    }

    private T current() {
        return narrow.apply(property.getValue());
    }

    @Override
    public void detach() {
        if (listening != null) {
            listening.close();
        }
    }
}
