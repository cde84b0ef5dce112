package dev.ripple.signals.inspect;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.GraphListener;
import dev.ripple.signals.NodeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns what the graph reports into steps and propagations. */
final class StepRecorder implements GraphListener {
    final Map<NodeView, TracedNode> nodes = new WeakHashMap<>();
    Predicate<? super NodeView> favoured = node -> false;
    long mostDetailed = Long.MAX_VALUE;
    /** Whether any run has been only counted. */
    boolean skimmed;

    private final int mostSteps;
    private final Consumer<Propagation> sink;
    private final Deque<Run> running = new ArrayDeque<>();
    private final List<Step> steps = new ArrayList<>();
    private final Map<Step.Kind, long[]> counts = new EnumMap<>(Step.Kind.class);
    private long total;
    /** For each body that is running, the outermost first, whether it is only counted. */
    private final BitSet skipped = new BitSet();

    private int depth;
    private long propagations;
    /** The Var that is being written, as it was. */
    private @Nullable Before writing;

    private record Before(NodeView node, String result, List<NodeView> inputs) {}

    private static final class Run {
        final Step start;
        final @Nullable Before before;
        final long startedAt = System.nanoTime();
        long nestedNanos;

        Run(Step start, @Nullable Before before) {
            this.start = start;
            this.before = before;
        }
    }

    StepRecorder(int mostSteps, Consumer<Propagation> sink) {
        this.mostSteps = mostSteps;
        this.sink = sink;
    }

    private TracedNode traced(NodeView node) {
        return nodes.computeIfAbsent(node, TracedNode::new);
    }

    private boolean hasRoom(NodeView node) {
        return steps.size() < mostSteps || (steps.size() < 2L * mostSteps && favoured.test(node));
    }

    private void count(Step.Kind kind) {
        counts.computeIfAbsent(kind, first -> new long[1])[0]++;
        total++;
    }

    /** Tells whether a write or a run is only counted. If so, an earlier one must not pass for the node's last. */
    private boolean skips(NodeView node) {
        if (total < mostDetailed || favoured.test(node)) {
            return false;
        }
        skimmed = true;
        TracedNode known = nodes.get(node);
        if (known != null) {
            known.lastAction = null;
            known.lastChange = null;
        }
        return true;
    }

    private Step add(Step.Kind kind, NodeView node, @Nullable Step cause) {
        var step = new Step(kind, traced(node), cause, depth);
        count(kind);
        if (hasRoom(node)) {
            steps.add(step);
        }
        return step;
    }

    /** For a step that causes nothing, and so past the limit need only be counted. */
    private void note(Step.Kind kind, NodeView node) {
        if (hasRoom(node)) {
            add(kind, node, null);
        } else {
            count(kind);
        }
    }

    /** Past the limit a step only links causes, which is cheap. */
    private @Nullable Before before(NodeView node) {
        return hasRoom(node) ? new Before(node, Values.describe(node), node.inputs()) : null;
    }

    private void compare(Step step, Before before) {
        List<NodeView> inputs = before.node.inputs();
        step.before = before.result;
        step.after = Values.describe(before.node);
        if (!inputs.equals(before.inputs)) {
            step.gainedInputs = without(inputs, before.inputs);
            step.lostInputs = without(before.inputs, inputs);
        }
    }

    private List<TracedNode> without(List<NodeView> all, List<NodeView> unwanted) {
        Set<NodeView> skipped = new HashSet<>(unwanted);
        return all.stream()
                .filter(node -> !skipped.contains(node))
                .limit(mostSteps)
                .map(this::traced)
                .toList();
    }

    @Override
    public void writing(NodeView node) {
        writing = before(node);
    }

    @Override
    public void written(NodeView node) {
        if (skips(node)) {
            count(Step.Kind.WRITTEN);
            return;
        }
        Step step = add(Step.Kind.WRITTEN, node, running.isEmpty() ? null : running.peek().start);
        if (writing != null && writing.node == node) {
            compare(step, writing);
            writing = null;
        }
        step.node().lastAction = step;
        step.node().lastChange = step;
    }

    @Override
    public void marked(NodeView node) {
        note(Step.Kind.MARKED, node);
    }

    @Override
    public void unchanged(NodeView node) {
        note(Step.Kind.UNCHANGED, node);
    }

    @Override
    public void starting(NodeView node, @Nullable NodeView cause) {
        skipped.set(depth, skips(node));
        if (skipped.get(depth)) {
            count(Step.Kind.STARTED);
            depth++;
            return;
        }
        Step because = cause != null ? traced(cause).lastChange : traced(node).lastAction;
        if (cause == null && because != null && because.kind() != Step.Kind.WRITTEN) {
            because = because.kind() == Step.Kind.INTERRUPTED ? because.cause().orElse(null) : null;
        }
        Before before = before(node);
        running.push(new Run(add(Step.Kind.STARTED, node, because), before));
        depth++;
    }

    @Override
    public void finished(NodeView node, boolean changed, @Nullable Throwable failure) {
        Step.Kind success = changed ? Step.Kind.RECOMPUTED : Step.Kind.CUT_OFF;
        if (node.kind() == NodeView.Kind.EFFECT) {
            success = Step.Kind.EFFECT_RAN;
        }
        Step step = end(failure == null ? success : Step.Kind.FAILED, node, failure);
        if (step != null && failure != null) {
            step.after = Values.describeFailure(failure);
        }
        if (step != null && (changed || failure != null)) {
            step.node().lastChange = step;
        }
    }

    @Override
    public void interrupted(NodeView node) {
        Step step = end(Step.Kind.INTERRUPTED, node, null);
        if (step != null) {
            step.after = "";
        }
    }

    /** Returns null for a body that started before the trace did, or is only counted. */
    private @Nullable Step end(Step.Kind kind, NodeView node, @Nullable Throwable failure) {
        if (depth == 0) {
            return null;
        }
        if (skipped.get(--depth)) {
            count(kind);
            return null;
        }
        long now = System.nanoTime();
        Run run = running.pop();
        // In a cycle a body runs before any input has a new result, because the body beneath it reads it.
        boolean pulledIn = !running.isEmpty() && failure instanceof CycleException;
        Step step = add(kind, node, run.start.cause().orElse(pulledIn ? running.getFirst().start : null));
        step.nanos = now - run.startedAt - run.nestedNanos;
        if (run.before != null) {
            compare(step, run.before);
        }
        step.node().countRun(step.nanos);
        step.node().lastAction = step;
        if (!running.isEmpty()) {
            running.peek().nestedNanos += System.nanoTime() - run.startedAt;
        }
        return step;
    }

    @Override
    public void cycleFound(List<NodeView> members) {
        List<TracedNode> path =
                members.stream().limit(mostSteps).map(this::traced).toList();
        for (NodeView member : members) {
            Step last = traced(member).lastAction;
            if (last != null && last.kind() == Step.Kind.FAILED) {
                last.cycle = path;
            }
        }
    }

    @Override
    public void settled() {
        running.clear();
        writing = null;
        depth = 0;
        if (total > 0) {
            Map<Step.Kind, Long> byKind = counts.entrySet().stream()
                    .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, count -> count.getValue()[0]));
            var propagation = new Propagation(++propagations, List.copyOf(steps), byKind);
            steps.clear();
            counts.clear();
            total = 0;
            sink.accept(propagation);
        }
    }
}
