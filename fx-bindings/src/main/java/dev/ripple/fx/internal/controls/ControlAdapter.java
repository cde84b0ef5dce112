package dev.ripple.fx.internal.controls;

import dev.ripple.signals.Extensions;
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

    /** Tells whether the control cannot take the model's answer to an edit yet. It then asks for that later. */
    public boolean isBusy() {
        return false;
    }

    /** Runs the code that writes an edit to the model. */
    public void write(Runnable write) {
        write.run();
    }

    /** Shows a new value of the model, as far as the control can. */
    public void show(P value) {
        if (!Extensions.same(property.getValue(), value)) {
            property.setValue(value);
        }
    }

    /** Shows a value that was shown before. */
    public void showAgain(P value) {
        show(value);
    }
}
