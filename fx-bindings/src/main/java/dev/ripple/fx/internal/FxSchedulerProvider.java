package dev.ripple.fx.internal;

import dev.ripple.signals.Scheduler;
import org.jspecify.annotations.Nullable;

/** Gives the JavaFX thread its scheduler, so that posts, timers and resources need no set-up. */
public final class FxSchedulerProvider implements Scheduler.Provider {
    /** Called by {@link java.util.ServiceLoader}. */
    public FxSchedulerProvider() {}

    @Override
    public @Nullable Scheduler schedulerOf(Thread thread) {
        return isFxThread(thread) ? FxScheduler.INSTANCE : null;
    }

    /** Goes by name, because {@code Platform.isFxApplicationThread} loads the toolkit and knows only its caller. */
    static boolean isFxThread(Thread thread) {
        return thread.getName().equals("JavaFX Application Thread");
    }
}
