package dev.ripple.fx.internal.controls;

import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Control;
import org.jspecify.annotations.Nullable;

/** For a control that keeps its value within limits, and changes the value when they change. */
class RangeAdapter<P> extends ControlAdapter<P> {
    private final @Nullable Control control;
    private final List<? extends ObservableValue<?>> limits;
    private @Nullable LimitWatch watch;

    RangeAdapter(Property<P> property, @Nullable Control control, List<? extends ObservableValue<?>> limits) {
        super(property);
        this.control = control;
        this.limits = limits;
    }

    @Override
    public void listen(Runnable showAgain) {
        watch = new LimitWatch(control, limits, showAgain);
    }

    @Override
    public boolean isEdit(@Nullable P before, @Nullable P now) {
        return !isReacting();
    }

    final boolean isReacting() {
        return watch != null && watch.isChanging();
    }
}
