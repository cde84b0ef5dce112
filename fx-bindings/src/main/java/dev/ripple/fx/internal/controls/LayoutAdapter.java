package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Updates;
import dev.ripple.signals.Scheduler;
import javafx.beans.property.Property;
import org.jspecify.annotations.Nullable;

/** For a scroll position or a divider, which the skin moves during layout, a pulse after the content has changed. */
final class LayoutAdapter<P> extends ControlAdapter<P> {
    private static final StackWalker STACK = StackWalker.getInstance();

    private Runnable showAgain = () -> {};
    private boolean queued;
    /** Whether the model has been shown again since the last update. A second time, layout would only move it again. */
    private boolean retried;

    LayoutAdapter(Property<P> property) {
        super(property);
    }

    @Override
    public void listen(Runnable showAgain) {
        this.showAgain = showAgain;
    }

    /** Any update may change the room that the content needs. */
    @Override
    public void track() {
        Updates.trackNext();
    }

    @Override
    public boolean isEdit(@Nullable P before, @Nullable P now) {
        if (!isInLayout()) {
            return !Updates.isApplying();
        }
        if (!retried && !queued && Scheduler.find().isPresent()) {
            queued = true;
            Scheduler.current().execute(this::retry);
        }
        return false;
    }

    private void retry() {
        queued = false;
        showAgain.run();
        retried = true;
    }

    @Override
    public void show(P value) {
        retried = false;
        super.show(value);
    }

    /** Looks at the callers, since JavaFX has no other way to tell, and a divider does not know its scene. */
    private static boolean isInLayout() {
        return STACK.walk(
                frames -> frames.anyMatch(frame -> frame.getClassName().equals("javafx.scene.Parent")
                        && frame.getMethodName().equals("layout")));
    }
}
