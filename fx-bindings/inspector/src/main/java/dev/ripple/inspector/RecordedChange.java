package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Propagation;
import dev.ripple.signals.inspect.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The steps of a subject's nodes that one write has set off so far. They come in more than one propagation if the work
 * is done in slices, as behind a {@code Deferred}.
 */
final class RecordedChange {
    /** Past this many steps, only as many more are kept, of the nodes in view. */
    static final int MOST_STEPS = 5_000;

    static final Set<Step.Kind> RUNS = Set.of(Step.Kind.RECOMPUTED, Step.Kind.CUT_OFF, Step.Kind.FAILED);

    /** The number of the first propagation. */
    final long number;

    final List<Step> steps = new ArrayList<>();

    private final Subject subject;
    private final Predicate<NodeView> inView;
    private long unlistedRuns;
    private boolean truncated;

    RecordedChange(Propagation first, Subject subject, Predicate<NodeView> inView) {
        number = first.number();
        this.subject = subject;
        this.inView = inView;
        add(first);
    }

    void add(Propagation propagation) {
        truncated |= propagation.omitted() > 0;
        unlistedRuns += RUNS.stream().mapToLong(propagation::count).sum();
        for (Step step : propagation.steps()) {
            boolean wanted = Wave.concerns(step, this::isDrawable);
            boolean fits = steps.size() < MOST_STEPS || (steps.size() < 2 * MOST_STEPS && Wave.concerns(step, inView));
            if (wanted && fits) {
                steps.add(step);
            }
            truncated |= wanted && !fits;
            unlistedRuns -= RUNS.contains(step.kind()) && (fits || !wanted) ? 1 : 0;
        }
    }

    private boolean isDrawable(NodeView node) {
        Subject.Role role = subject.roleOf(node);
        return role == Subject.Role.NODE || role == Subject.Role.GROUP;
    }

    /** Returns how many runs were only counted. Plumbing among them cannot be told apart. */
    long unlistedRuns() {
        return unlistedRuns;
    }

    boolean isTruncated() {
        return truncated;
    }
}
