package dev.ripple.inspector;

import dev.ripple.inspector.Diagram.Link;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Propagation;
import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.TracedNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One propagation, without the steps of the plumbing.
 *
 * @param origins the first few nodes that were written
 * @param rewired the links that came or went
 * @param tally says how many formulas ran, and of how many
 * @param truncated whether the trace left steps out
 * @param ambient whether no edit set it off, but something such as a clock
 */
record Wave(
        List<Step> steps, List<NodeView> origins, Set<Link> rewired, String tally, boolean truncated, boolean ambient) {
    private static final int MOST_ORIGINS = 3;
    private static final int MOST_REWIRED = 200;
    private static final Set<Step.Kind> RUNS = Set.of(Step.Kind.RECOMPUTED, Step.Kind.CUT_OFF, Step.Kind.FAILED);

    static Wave of(Propagation propagation, Subject subject) {
        List<Step> steps = propagation.steps().stream()
                .filter(step -> concerns(step, node -> DrawnEdges.standsAlone(subject, node)))
                .toList();
        List<NodeView> origins = steps.stream()
                .filter(step -> step.kind() == Step.Kind.WRITTEN && concerns(step, subject::isEdited))
                .flatMap(step -> step.node().view().stream())
                .distinct()
                .limit(MOST_ORIGINS)
                .toList();
        Set<Link> rewired = new LinkedHashSet<>();
        for (int at = 0; at < steps.size() && rewired.size() < MOST_REWIRED; at++) {
            Step step = steps.get(at);
            Stream.concat(links(step, step.gainedInputs()), links(step, step.lostInputs()))
                    .filter(link -> isDirect(subject, (NodeView) link.from(), (NodeView) link.to()))
                    .limit(MOST_REWIRED)
                    .forEach(rewired::add);
        }
        // Steps past the trace's limit are only counted, so plumbing among them cannot be told apart.
        long unlisted = RUNS.stream().mapToLong(propagation::count).sum()
                - runs(propagation.steps()).count();
        long count = runs(steps)
                        .filter(step -> concerns(step, subject::counts))
                        .map(Step::node)
                        .distinct()
                        .count()
                + unlisted;
        return new Wave(
                steps,
                origins,
                rewired,
                tally(count, unlisted > 0, subject),
                propagation.omitted() > 0,
                origins.isEmpty() && propagation.count(Step.Kind.WRITTEN) > 0);
    }

    private static boolean isDirect(Subject subject, NodeView input, NodeView reader) {
        return subject.includes(input) && !DrawnEdges.isWithin(subject, input, reader);
    }

    /** An estimate may count plumbing, and an exact count formulas that the change itself has since taken away. */
    private static String tally(long ran, boolean estimated, Subject subject) {
        long known = subject.formulaCount();
        long count = estimated && subject.isCountWhole() ? Math.min(ran, known) : ran;
        return String.format(
                Locale.ROOT,
                "%s%,d of %,d%s recomputed",
                estimated ? "about " : "",
                count,
                Math.max(count, known),
                subject.isCountWhole() ? "" : " or more");
    }

    private static Stream<Step> runs(List<Step> steps) {
        return steps.stream().filter(step -> RUNS.contains(step.kind()));
    }

    static boolean concerns(Step step, Predicate<? super NodeView> test) {
        return step.node().view().filter(test).isPresent();
    }

    /** Returns the links from some inputs to the step's node. */
    static Stream<Link> links(Step step, List<TracedNode> inputs) {
        NodeView reader = step.node().view().orElse(null);
        return reader == null
                ? Stream.empty()
                : inputs.stream().flatMap(input -> input.view().stream()).map(input -> new Link(input, reader));
    }
}
