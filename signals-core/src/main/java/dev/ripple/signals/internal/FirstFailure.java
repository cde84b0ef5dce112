package dev.ripple.signals.internal;

import dev.ripple.signals.engine.Failures;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the failures of steps that must all run. The first is thrown at the end, with the others suppressed. */
public final class FirstFailure {
    /** A ticking effect may fail at every tick. */
    private static final int MOST_SUPPRESSED = 20;

    private @Nullable Throwable first;

    /** Creates a collector with no failure. */
    public FirstFailure() {}

    /** Runs every step, and then throws the first failure. */
    public static void runAll(List<Runnable> steps) {
        var failures = new FirstFailure();
        steps.forEach(failures::run);
        failures.throwIfAny();
    }

    /** Runs a step, and keeps what it throws. */
    public void run(Runnable step) {
        try {
            step.run();
        } catch (Throwable failure) {
            add(failure);
        }
    }

    /** Keeps a failure. */
    public void add(Throwable failure) {
        if (first == null) {
            first = failure;
            return;
        }
        var suppressed = Arrays.asList(first.getSuppressed());
        if (failure != first && suppressed.size() < MOST_SUPPRESSED && !suppressed.contains(failure)) {
            first.addSuppressed(failure);
        }
    }

    /** Throws the first failure, if there is one, and forgets it. */
    public void throwIfAny() {
        Throwable thrown = first;
        if (thrown != null) {
            first = null;
            throw Failures.rethrow(thrown);
        }
    }
}
