package dev.ripple.signals.inspect;

import dev.ripple.signals.engine.Cause;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers, for each timer, load or post that is under way, the step that asked for it. */
final class LaterCauses {
    /** A timer that starts itself again would otherwise keep all its steps for ever. */
    private static final int MOST_WAITS = 100;

    /**
     * What a write that came later is put down to.
     *
     * @param step the step that asked for it, if any
     * @param thread the name of the other thread that posted it, if one did
     */
    record Request(@Nullable Step step, @Nullable String thread) {
        static final Request NONE = new Request(null, null);
    }

    private final Thread traced = Thread.currentThread();
    private final Map<Cause, Request> requests = Collections.synchronizedMap(new WeakHashMap<>());
    private final Supplier<@Nullable Step> runningStep;

    LaterCauses(Supplier<@Nullable Step> runningStep) {
        this.runningStep = runningStep;
    }

    /** Notes a new cause, on whichever thread it is made. */
    void note(Cause cause) {
        Thread thread = Thread.currentThread();
        Step step = thread == traced ? runningStep.get() : null;
        Request outer = running();
        if (step != null) {
            requests.put(cause, step.waits < MOST_WAITS ? new Request(step, null) : Request.NONE);
        } else {
            requests.put(cause, thread == traced ? outer : new Request(outer.step, thread.getName()));
        }
    }

    /** Returns the request whose work this thread is doing now. */
    Request running() {
        Cause cause = Cause.running();
        return cause == null ? Request.NONE : requests.getOrDefault(cause, Request.NONE);
    }
}
