package dev.ripple.signals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the exceptions that no handler took, for the writer to get when the flush ends. */
final class Failures {
    private static final int MOST_FROM_EARLIER_FLUSHES = 1_000;

    private final ArrayList<Throwable> thrown = new ArrayList<>();

    private final Graph graph;

    Failures(Graph graph) {
        this.graph = graph;
    }

    void add(@Nullable Throwable failure) {
        if (failure != null) {
            thrown.add(failure);
            graph.looseEnds = true;
        }
    }

    /** Returns the first failure, which is {@code own} if there is one, with the others suppressed. */
    @Nullable Throwable takeAfter(@Nullable Throwable own) {
        return thrown.isEmpty() ? own : combine(own != null ? own : thrown.get(0));
    }

    private Throwable combine(Throwable first) {
        // A cached exception reaches many effects, in many flushes.
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(first);
        seen.addAll(Arrays.asList(first.getSuppressed()));
        if (seen.size() <= MOST_FROM_EARLIER_FLUSHES) {
            thrown.stream().filter(seen::add).forEach(first::addSuppressed);
        }
        thrown.clear();
        return first;
    }

    /** Tells whether a failure comes from the thread that made the read, and not from the signal's inputs. */
    static boolean blamesThread(@Nullable Throwable failure) {
        return failure instanceof ForeignThreadException || failure instanceof NoSchedulerException;
    }

    /** Throws the failure as it is, even a checked one that a body threw undeclared. */
    @SuppressWarnings("unchecked")
    static <X extends Throwable> RuntimeException rethrow(Throwable failure) throws X {
        throw (X) failure;
    }
}
