package dev.ripple.fx.internal.bindings;

import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.Trigger;
import dev.ripple.fx.internal.Values;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.property.Property;
import javafx.event.ActionEvent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import org.jspecify.annotations.Nullable;

/**
 * A two-way link. The model has the last word: after each edit the property is set to what the model made of it. Text
 * that is being typed waits for that until it is committed, as {@code setText} moves the caret and clears the undo
 * history.
 *
 * @param <P> the property's type, such as {@code Number}
 * @param <T> the Var's type, such as {@code Double}
 */
public final class TwoWayBinding<P, T extends P> implements Binder {
    private final Property<P> property;
    private final Var<T> model;
    private final Function<P, T> narrow;
    private final @Nullable TextInputControl editor;
    /** An edit may leave the model as it was, and the property wrong. */
    private final Trigger edited = new Trigger("edits");

    private @Nullable Scope listening;

    @SuppressWarnings("UnusedVariable") // It only holds the effect.
    private @Nullable Effect binding;

    private @Nullable T wanted;
    private @Nullable T shown;
    private boolean showing;
    private boolean typing;

    private TwoWayBinding(Property<P> property, Var<T> model, Function<P, T> narrow) {
        this.property = property;
        this.model = Objects.requireNonNull(model, "model");
        this.narrow = narrow;
        editor = property.getBean() instanceof TextInputControl control && control.textProperty() == property
                ? control
                : null;
    }

    public static <P, T extends P> Effect start(Property<P> property, Var<T> model, Function<P, T> narrow) {
        if (property.isBound()) {
            throw new IllegalStateException("Cannot link '" + model.name() + "' both ways to " + property
                    + ", because that is already bound. Unbind it first.");
        }
        return BindingEffect.start(new TwoWayBinding<>(property, model, narrow));
    }

    @Override
    public boolean read() {
        edited.track();
        wanted = model.get();
        return !typing;
    }

    @Override
    public void attach(Effect binding) {
        this.binding = binding;
        listening = Scope.detached(() -> {
            InvalidationListener listener = invalid -> takeEdit();
            property.addListener(listener);
            Effect.onCleanup(() -> property.removeListener(listener));
            if (editor != null) {
                Listening.filter(editor, ActionEvent.ACTION, commit -> edited.fire());
                Listening.whenLost(editor.focusedProperty(), edited::fire);
            }
        });
        apply();
    }

    @Override
    public void apply() {
        shown = current();
        if (Values.same(shown, wanted)) {
            return;
        }
        showing = true;
        try {
            property.setValue(wanted);
        } finally {
            showing = false;
        }
        shown = current();
        // A slider clamps what it is given. A text field only drops line breaks, and a number cannot show null.
        if (editor == null && wanted != null && !Values.same(shown, wanted)) {
            model.set(shown);
        }
    }

    private void takeEdit() {
        T edit = current();
        if (showing || Values.same(edit, shown)) {
            return;
        }
        shown = edit;
        typing = hasCaret();
        try {
            Signals.batch(() -> {
                edited.fire();
                model.set(edit);
            });
        } finally {
            typing = false;
        }
    }

    private boolean hasCaret() {
        Scene scene = editor == null ? null : editor.getScene();
        return editor != null && (editor.isFocused() || (scene != null && scene.getFocusOwner() == editor));
    }

    private T current() {
        return narrow.apply(property.getValue());
    }

    @Override
    public String name() {
        return Binder.nameOf(property);
    }

    @Override
    public void detach() {
        if (listening != null) {
            listening.close();
        }
    }
}
