package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Updates;
import javafx.beans.property.Property;
import org.jspecify.annotations.Nullable;

/** For a control whose limits are not known. All that it does during an update counts as a reaction. */
final class UnknownControlAdapter<P> extends ControlAdapter<P> {
    UnknownControlAdapter(Property<P> property) {
        super(property);
    }

    @Override
    public void track() {
        Updates.trackNext();
    }

    @Override
    public boolean isEdit(@Nullable P before, @Nullable P now) {
        return !Updates.isApplying();
    }
}
