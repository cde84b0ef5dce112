package dev.ripple.signals.engine;

import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What the engine needs of the public types, which it may not name. */
public interface Vocabulary {
    /** Returns the failure of a cycle with these members. */
    RuntimeException cycle(String message, List<String> path);

    /** Returns what a thread gets for using another's graph. */
    RuntimeException foreignThread(String message);

    /** Tells whether {@link #foreignThread} made the failure. */
    boolean isForeignThread(@Nullable Throwable failure);

    /** Returns the scheduler that a toolkit provides for its thread, if that is {@code thread}. */
    @Nullable Executor providedScheduler(Thread thread);
}
