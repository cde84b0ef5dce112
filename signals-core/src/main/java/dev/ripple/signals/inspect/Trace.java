package dev.ripple.signals.inspect;

import dev.ripple.signals.GraphListener;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Cause;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Records what this thread's graph does, from now until it is closed. It keeps the latest propagations and a few
 * numbers for each node, and keeps no node and no value alive.
 */
public final class Trace implements AutoCloseable {
    private final Deque<Propagation> recent = new ArrayDeque<>();
    private final List<Consumer<? super Propagation>> listeners = new ArrayList<>();
    private final StepRecorder recorder;
    private final Scope listening;
    private final Runnable stopFollowingCauses;

    private Trace(int mostPropagations, int mostSteps) {
        if (mostPropagations < 1 || mostSteps < 1) {
            throw new IllegalArgumentException("A trace's limits must be at least 1, but they were " + mostPropagations
                    + " propagations and " + mostSteps + " steps.");
        }
        recorder = new StepRecorder(mostSteps, propagation -> {
            if (recent.size() == mostPropagations) {
                recent.removeFirst();
            }
            recent.addLast(propagation);
            listeners.forEach(listener -> listener.accept(propagation));
        });
        listening = GraphListener.install(recorder);
        stopFollowingCauses = Cause.follow(recorder.later::note);
    }

    /** Starts a trace that keeps the latest 100 propagations, and 10,000 steps of each. */
    public static Trace start() {
        return start(100, 10_000);
    }

    /** Starts a trace that keeps the latest {@code mostPropagations}, and the first {@code mostSteps} of each. */
    public static Trace start(int mostPropagations, int mostSteps) {
        return new Trace(mostPropagations, mostSteps);
    }

    /** Returns the latest propagations, oldest first. */
    public List<Propagation> propagations() {
        return List.copyOf(recent);
    }

    /** Gives {@code listener} each propagation as it ends. Like a {@link GraphListener}, it may not use signals. */
    public void onPropagation(Consumer<? super Propagation> listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Lists the steps of the nodes that pass {@code test} even past the limit of steps, up to as many again, so that a
     * few nodes can be followed through a huge propagation. The test replaces the last one, and may not use signals.
     */
    public void favour(Predicate<? super NodeView> test) {
        recorder.favoured = Objects.requireNonNull(test, "test");
    }

    /**
     * Past so many steps of one propagation, only counts the writes and runs of nodes that are not {@linkplain #favour
     * favoured}. That makes a huge propagation much cheaper to trace, but those runs have no causes and no times. The
     * first 100 writes are always recorded.
     */
    public void detailUpTo(long steps) {
        recorder.mostDetailed = steps;
    }

    /** Returns what the trace knows of a node, if anything has happened to it. */
    public Optional<TracedNode> find(NodeView node) {
        return Optional.ofNullable(recorder.nodes.get(node));
    }

    /** Returns the {@code count} nodes that have spent the most time in their own bodies, costliest first. */
    public List<TracedNode> costliest(int count) {
        return recorder.nodes.values().stream()
                .filter(node -> node.runs() > 0 && !node.isInner())
                .sorted(Comparator.comparing(TracedNode::time).reversed())
                .limit(count)
                .toList();
    }

    /** Explains a signal's last write or run, as {@link #why(NodeView)} does. */
    public String why(Signal<?> signal) {
        return signal.node().map(this::why).orElse(signal.name() + " never changes.");
    }

    /**
     * Explains a node's last write or run: a line for each step that led to it, from the write at the start. It leads
     * through timers, loads, events and posts, and leaves out the inner nodes of features.
     */
    public String why(NodeView node) {
        return whyAmong(node, any -> true);
    }

    /** Explains as {@link #why(NodeView)} does, without the steps of other nodes that fail {@code test}. */
    public String whyAmong(NodeView node, Predicate<? super NodeView> test) {
        return whyAmong(node, test, Step::toString);
    }

    /** Explains as {@link #whyAmong(NodeView, Predicate)} does, with each step as {@code wording} puts it. */
    public String whyAmong(NodeView node, Predicate<? super NodeView> test, Function<Step, String> wording) {
        Optional<Step> last = find(node).map(traced -> traced.lastAction);
        if (last.isEmpty()) {
            return Nodes.name(node) + " has not been written or run since the trace began"
                    + (recorder.skimmed ? ", or last was where the trace only counted." : ".");
        }
        return Explanation.of(last.get(), test, wording);
    }

    /** Stops recording. What was recorded can still be read. */
    @Override
    public void close() {
        listening.close();
        stopFollowingCauses.run();
    }
}
