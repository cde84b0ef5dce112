package dev.ripple.inspector;

import dev.ripple.inspector.Diagram.Link;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.TracedNode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One change, without the steps of the plumbing.
 *
 * @param number tells the wave from others, and stays as further slices of its work are added
 * @param origins the first few nodes that were written
 * @param rewired the links that came or went
 * @param loop the nodes of the first cycle that it ran into, each of which feeds the next
 * @param tally says how many formulas ran, and of how many
 * @param truncated whether the trace left steps out
 */
record Wave(
        long number,
        List<Step> steps,
        List<NodeView> origins,
        Set<Link> rewired,
        List<NodeView> loop,
        String tally,
        boolean truncated) {
    private static final int MOST_ORIGINS = 3;
    private static final int MOST_REWIRED = 200;

    static Wave of(RecordedChange change, DrawnEdges edges) {
        Subject subject = edges.subject();
        Map<NodeView, Boolean> drawable = new HashMap<>();
        List<Step> steps = change.steps.stream()
                .filter(step -> concerns(step, node -> drawable.computeIfAbsent(node, edges::standsAlone)))
                .toList();
        List<NodeView> origins = steps.stream()
                .filter(step -> isEdit(step, subject))
                .flatMap(step -> step.node().view().stream())
                .distinct()
                .limit(MOST_ORIGINS)
                .toList();
        Set<Link> rewired = new LinkedHashSet<>();
        for (int at = 0; at < steps.size() && rewired.size() < MOST_REWIRED; at++) {
            Step step = steps.get(at);
            Stream.concat(links(step, step.gainedInputs(), edges), links(step, step.lostInputs(), edges))
                    .limit(MOST_REWIRED)
                    .forEach(rewired::add);
        }
        long unlisted = change.unlistedRuns();
        long count = runs(steps)
                        .filter(step -> concerns(step, subject::counts))
                        .map(Step::node)
                        .distinct()
                        .count()
                + unlisted;
        return new Wave(
                change.number,
                steps,
                origins,
                rewired,
                steps.stream()
                        .filter(step -> !step.cycle().isEmpty())
                        .findFirst()
                        .flatMap(step -> step.node().view())
                        .map(failed -> CycleLoop.of(failed, origins, subject))
                        .orElse(List.of()),
                tally(count, unlisted > 0, subject),
                change.isTruncated());
    }

    static boolean isEdit(Step step, Subject subject) {
        return step.kind() == Step.Kind.WRITTEN && !step.isBackground() && concerns(step, subject::isEdited);
    }

    /** Tells whether no edit set the wave off, but something such as a clock or a feed. */
    boolean ambient() {
        return origins.isEmpty();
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
        return steps.stream().filter(step -> RecordedChange.RUNS.contains(step.kind()));
    }

    static boolean concerns(Step step, Predicate<? super NodeView> test) {
        return step.node().view().filter(test).isPresent();
    }

    /** Returns the links to the step's node from those of some inputs that are not looked through. */
    static Stream<Link> links(Step step, List<TracedNode> inputs, DrawnEdges edges) {
        NodeView reader = step.node().view().orElse(null);
        return reader == null
                ? Stream.empty()
                : inputs.stream()
                        .flatMap(input -> input.view().stream())
                        .filter(input -> edges.isListedFor(input, reader))
                        .map(input -> new Link(input, reader));
    }
}
