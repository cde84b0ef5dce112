package dev.ripple.signals.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the exceptions that no handler took, for the writer to get when the flush ends. */
public final class Failures {
    private static final int MOST_FROM_EARLIER_FLUSHES = 1_000;

    private final ArrayList<Throwable> thrown = new ArrayList<>();

    Failures() {}

    void add(Graph g, @Nullable Throwable failure) {
        if (failure != null) {
            thrown.add(failure);
            g.due |= Agenda.CLEAN_UP;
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

    /** Tells whether a failure comes from the thread that made the read, and not from the node's inputs. */
    static boolean blamesThread(Node node, @Nullable Throwable failure) {
        return failure instanceof SchedulerStack.MissingException
                || node.vocabulary().isForeignThread(failure);
    }

    /** Throws the failure as it is, even a checked one that a body threw undeclared. */
    @SuppressWarnings("unchecked")
    public static <X extends Throwable> RuntimeException rethrow(Throwable failure) throws X {
        throw (X) failure;
    }
}
