package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Propagation;
import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.Trace;
import dev.ripple.signals.inspect.TracedNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Traces the graph, and sets aside the propagations that touch the subject until the pane has time for them. */
final class WaveRecorder implements AutoCloseable {
    private static final int MOST_STEPS = 5_000;
    /** Past this many steps of a change, only the nodes in view are followed, so that tracing stays cheap. */
    private static final int MOST_DETAILED = 20_000;
    /** A write that follows one to the same nodes within this time is part of a stream. */
    private static final long STREAM_NANOS = 400_000_000;

    private final Trace trace = Trace.start(1, MOST_STEPS);
    private final Subject subject;
    private final Deque<Propagation> waiting = new ArrayDeque<>();
    /** When each node last started a wave, if lately. Streams take turns, as a mouse and an animation's clock do. */
    private final Map<TracedNode, Long> lately = new HashMap<>();

    private boolean streaming;

    /** {@code onTouched} is run when the picture may be out of date. It may not use signals. */
    WaveRecorder(Subject subject, Predicate<NodeView> drawn, Runnable onTouched) {
        this.subject = subject;
        trace.detailUpTo(MOST_DETAILED);
        trace.onPropagation(propagation -> {
            propagation.steps().stream()
                    .filter(step -> startsWave(step, drawn))
                    .findFirst()
                    .ifPresent(step -> keep(propagation, step.node()));
            if (propagation.steps().stream().anyMatch(this::touches)) {
                onTouched.run();
            }
        });
    }

    /** A first read of nodes that are not drawn, such as scrolling brings, is no change worth a place in the timeline. */
    private boolean startsWave(Step step, Predicate<NodeView> drawn) {
        return (step.kind() == Step.Kind.WRITTEN && Wave.concerns(step, subject::isEdited))
                || (step.kind() == Step.Kind.STARTED && Wave.concerns(step, drawn));
    }

    private boolean touches(Step step) {
        return Wave.concerns(step, subject::includes)
                || step.gainedInputs().stream()
                        .anyMatch(
                                input -> input.view().filter(subject::includes).isPresent());
    }

    private void keep(Propagation propagation, TracedNode origin) {
        long now = System.nanoTime();
        if (lately.size() > Playback.MOST_WAVES) {
            lately.clear();
        }
        Long last = lately.put(origin, now);
        streaming = last != null && now - last < STREAM_NANOS;
        if (waiting.size() == Playback.MOST_WAVES) {
            waiting.removeFirst();
        }
        waiting.addLast(propagation);
    }

    /** Moves the waves that have come since the last call into the timeline, and tells whether there were any. */
    boolean drainTo(Playback timeline) {
        List<Wave> waves = waiting.stream()
                .map(propagation -> Wave.of(propagation, subject))
                .filter(wave -> !wave.steps().isEmpty())
                .toList();
        waiting.clear();
        if (!waves.isEmpty()) {
            timeline.add(waves, streaming);
        }
        return !waves.isEmpty();
    }

    Trace trace() {
        return trace;
    }

    @Override
    public void close() {
        trace.close();
    }
}
