package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Values;
import javafx.beans.property.Property;
import org.jspecify.annotations.Nullable;

/**
 * How a two-way binding treats its property. This class serves a property that only edits change. Its subclasses serve
 * controls that also change their own value.
 *
 * @param <P> the property's type
 */
public class ControlAdapter<P> {
    final Property<P> property;

    ControlAdapter(Property<P> property) {
        this.property = property;
    }

    /** Adds listeners in the running scope. They run {@code showAgain} when the control may have left the model. */
    public void listen(Runnable showAgain) {}

    /** Reads signals after whose change the model is to be shown again. */
    public void track() {}

    /** Tells whether the change that the property is reporting now is an edit, and not the control's own doing. */
    public boolean isEdit(@Nullable P before, @Nullable P now) {
        return true;
    }

    /** Tells whether the user is typing into the property, so that the model's answer has to wait. */
    public boolean isTyping() {
        return false;
    }

    /** Shows a new value of the model, as far as the control can. */
    public void show(P value) {
        if (!Values.same(property.getValue(), value)) {
            property.setValue(value);
        }
    }

    /** Shows a value that was shown before. */
    public void showAgain(P value) {
        show(value);
    }
}
