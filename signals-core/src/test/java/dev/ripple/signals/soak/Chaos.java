package dev.ripple.signals.soak;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.IntVar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;

/** Makes users' callbacks throw, and tells the failures that it caused from those that would be faults. */
final class Chaos {
    /** Every kind of code that a user can give to the library. */
    enum Callback {
        COMPUTED,
        EQUALITY,
        EFFECT,
        CLEANUP,
        HANDLER,
        WATCHER,
        UPDATE,
        BLOCK,
        POLL,
        ATTACH,
        DETACH,
        TIMER,
        OPERATOR,
        FOLD,
        LISTENER,
        RELAY,
        FLOW_SUBSCRIBER,
        MAPPER,
        PREDICATE,
        COMPARATOR,
        KEY,
        AMOUNT,
        LOAD,
        RETRY,
        FALLBACK
    }

    /** Marks all that is thrown on purpose. */
    interface Planned {}

    @SuppressWarnings("serial")
    static final class Unchecked extends RuntimeException implements Planned {}

    @SuppressWarnings("serial")
    static final class Checked extends Exception implements Planned {}

    @SuppressWarnings("serial")
    static final class Fatal extends Error implements Planned {}

    private static final List<String> REFUSALS = List.of("is a runaway", "takes no more events", "have the key");

    final Set<Callback> struck = EnumSet.noneOf(Callback.class);

    /** A pure function that throws reads this first, so that a write heals the failure that is cached. */
    final IntVar weather = IntVar.of(0).named("weather");

    private final boolean withErrors;

    boolean calm;

    private final Random random;
    private final int odds;

    private final List<Throwable> faults = new ArrayList<>();

    Chaos(Random random) {
        this.random = random;
        odds = 5 << random.nextInt(6);
        withErrors = random.nextBoolean();
    }

    /** Throws now and then. */
    void strike(Callback callback) {
        if (!calm && random.nextInt(odds) == 0) {
            struck.add(callback);

            int kind = random.nextInt(withErrors ? 4 : 3);

            Chaos.<RuntimeException>raise(kind == 3 ? new Fatal() : kind == 2 ? new Checked() : new Unchecked());
        }
    }

    /** Returns the value, or throws in a way that the next change of the {@link #weather} heals. */
    <T> T pure(Callback callback, T value) {
        try {
            strike(callback);
        } catch (Throwable planned) {
            weather.get();
            throw planned;
        }
        return value;
    }

    /** Runs code that may fail as planned, and tells whether it did not. */
    boolean survive(Runnable code) {
        try {
            code.run();
            return true;
        } catch (Throwable failure) {
            vet(failure);
            return false;
        }
    }

    /** Notes a failure that no callback and no rule of the library accounts for. */
    void vet(Throwable failure) {
        var seen = new HashSet<Throwable>();
        var open = new ArrayDeque<Throwable>();
        for (Throwable next = failure; next != null; next = open.poll()) {
            if (seen.add(next)) {
                open.addAll(List.of(next.getSuppressed()));
                if (!isAccountedFor(next)) {
                    faults.add(next);
                }
            }
        }
    }

    void requireNoFault() {
        if (!faults.isEmpty()) {
            throw new AssertionError("An unplanned failure", faults.get(0));
        }
    }

    private static boolean isAccountedFor(Throwable failure) {
        return failure instanceof Planned
                || failure instanceof CycleException
                || failure instanceof CancellationException
                || failure instanceof TimeoutException
                || (failure instanceof IllegalStateException
                        && REFUSALS.stream().anyMatch(String.valueOf(failure.getMessage())::contains));
    }

    @SuppressWarnings("unchecked")
    private static <X extends Throwable> void raise(Throwable failure) throws X {
        throw (X) failure;
    }
}
