package dev.ripple.signals.inspect;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.GraphListener;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.engine.SourcePlace;
import dev.ripple.signals.engine.UserCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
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
    /** The first writes say what a propagation is about, so they are never only counted. */
    private static final int WRITES_ALWAYS_DETAILED = 100;

    final Map<NodeView, TracedNode> nodes = new WeakHashMap<>();
    Predicate<? super NodeView> favoured = node -> false;
    long mostDetailed = Long.MAX_VALUE;
    /** Whether any run has been only counted. */
    boolean skimmed;

    final LaterCauses later = new LaterCauses(this::runningStep);

    private final int mostSteps;
    private final Consumer<Propagation> sink;
    private final Deque<Run> running = new ArrayDeque<>();
    private final List<Step> steps = new ArrayList<>();
    private final Map<Step.Kind, long[]> counts = new EnumMap<>(Step.Kind.class);
    private long total;
    private long writes;
    /** For each body that is running, the outermost first, whether it is only counted. */
    private final BitSet skipped = new BitSet();

    private int depth;
    private long propagations;
    /** The Var that is being written, as it was. */
    private @Nullable Before writing;

    /** The writes to collections that the next write may still add to, as a batch of edits reads better as one. */
    private final Map<NodeView, OpenWrite> openWrites = new HashMap<>();

    private final ItemChanges items = new ItemChanges();
    /** How many inner nodes have time that no reader has counted as its own. */
    private int unclaimed;

    private record Before(NodeView node, @Nullable Object value, String result, List<NodeView> inputs) {}

    private record OpenWrite(Step step, Before before) {}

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

    private @Nullable Step runningStep() {
        return running.isEmpty() ? null : running.getFirst().start;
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
        var step = new Step(kind, traced(node), cause, depth, propagations + 1);
        count(kind);
        if (hasRoom(node)) {
            steps.add(step);
        }
        return step;
    }

    /** For a step that causes nothing, and so past the limit need only be counted. */
    private void note(Step.Kind kind, NodeView node) {
        if (hasRoom(node) && (total < mostDetailed || favoured.test(node))) {
            add(kind, node, null);
        } else {
            count(kind);
        }
    }

    /** Past the limit, or for an inner node, a step only links causes, which is cheap. */
    private @Nullable Before before(NodeView node) {
        return hasRoom(node) && !traced(node).isInner()
                ? new Before(node, node.lastValue(), Values.spell(node), node.inputs())
                : null;
    }

    private void compare(Step step, Before before) {
        List<NodeView> inputs = before.node.inputs();
        Object value = before.node.lastValue();
        var texts = TextChange.between(before.result, Values.spell(before.node));
        step.before = texts.before();
        step.after = texts.after();
        boolean changed = step.kind() == Step.Kind.WRITTEN || step.kind() == Step.Kind.RECOMPUTED;
        if (changed
                && !step.before.isEmpty()
                && value != null
                && before.node.failure().isEmpty()) {
            step.difference = value == before.value ? "" : items.between(before.value, value);
            if (step.difference.isEmpty() && step.before.equals(step.after) && inputs.equals(before.inputs)) {
                step.difference = value == before.value
                        ? "changed in place"
                        : value instanceof Collection || value instanceof Map ? "changed" : "another object";
            }
        }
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
        writing = openWrites.containsKey(node) ? null : before(node);
    }

    @Override
    public void written(NodeView node) {
        if (writes++ >= WRITES_ALWAYS_DETAILED && skips(node)) {
            count(Step.Kind.WRITTEN);
            return;
        }
        if (openWrites.containsKey(node) && node.kind() == NodeView.Kind.VAR) {
            return;
        }
        LaterCauses.Request request = running.isEmpty() ? later.running() : LaterCauses.Request.NONE;
        Step step = add(Step.Kind.WRITTEN, node, running.isEmpty() ? request.step() : runningStep());
        step.waits += request.step() == null ? 0 : 1;
        step.poster = request.thread();
        step.background |= step.cause().isEmpty() && Cause.running() != null;
        if (writing != null && writing.node.equals(node)) {
            Nodes.placeOf(node).noteCaller(SourcePlace.Evidence.WRITE);
            if (isRipplesCollection(writing.value)) {
                openWrites.put(node, new OpenWrite(step, writing));
            } else {
                compare(step, writing);
            }
            writing = null;
        }
        step.node().lastAction = step;
        step.node().lastChange = step;
    }

    private static boolean isRipplesCollection(@Nullable Object value) {
        return (value instanceof Collection || value instanceof Map) && UserCode.isRipple(value.getClass());
    }

    private void closeWrites() {
        if (!openWrites.isEmpty()) {
            openWrites.values().forEach(open -> compare(open.step, open.before));
            openWrites.clear();
        }
    }

    @Override
    public void marked(NodeView node) {
        note(Step.Kind.MARKED, node);
    }

    @Override
    public void unchanged(NodeView node) {
        note(Step.Kind.UNCHANGED, node);
        if (unclaimed > 0 && total < mostDetailed) {
            countTime(node, 0);
        }
    }

    /** Adds a run's time to a node, with that of the inner nodes that it reads. An inner node hands both on. */
    private void countTime(NodeView node, long ownNanos) {
        long nanos = ownNanos;
        for (NodeView input : unclaimed > 0 ? node.inputs() : List.<NodeView>of()) {
            TracedNode known = nodes.get(input);
            if (known != null && known.unclaimedNanos > 0) {
                nanos += known.unclaimedNanos;
                known.unclaimedNanos = 0;
                unclaimed--;
            }
        }
        TracedNode known = traced(node);
        known.countTime(nanos);
        if (nanos > 0 && known.isInner()) {
            unclaimed += known.unclaimedNanos == 0 ? 1 : 0;
            known.unclaimedNanos += nanos;
        }
    }

    @Override
    public void starting(NodeView node, @Nullable NodeView cause) {
        closeWrites();
        skipped.set(depth, skips(node));
        if (skipped.get(depth)) {
            count(Step.Kind.STARTED);
            depth++;
            return;
        }
        Step because = cause != null ? traced(cause).lastChange : causeWithoutInput(node);
        Before before = before(node);
        if (before != null) {
            Nodes.placeOf(node).seekBody();
        }
        running.push(new Run(add(Step.Kind.STARTED, node, because), before));
        depth++;
    }

    /** Finds what makes a body run when the engine names no input: a write to the node, or the cause of its restart. */
    private @Nullable Step causeWithoutInput(NodeView node) {
        TracedNode known = traced(node);
        Step last = known.lastAction;
        if (last == null || last.kind() != Step.Kind.WRITTEN) {
            return last != null && last.kind() == Step.Kind.INTERRUPTED
                    ? last.cause().orElse(null)
                    : null;
        }
        // A source that brings its input up to date by itself, as a Deferred does, fires once that has changed.
        for (NodeView input : node.kind() == NodeView.Kind.SOURCE ? node.inputs() : List.<NodeView>of()) {
            Step change = traced(input).lastChange;
            if (change != null && change.propagation() > known.lastRunIn && known.lastRunIn > 0) {
                return change;
            }
        }
        return last;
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
        closeWrites();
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
        step.node().countRun();
        step.node().lastRunIn = step.propagation();
        countTime(node, step.nanos);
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
        closeWrites();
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
            writes = 0;
            sink.accept(propagation);
        }
    }
}
