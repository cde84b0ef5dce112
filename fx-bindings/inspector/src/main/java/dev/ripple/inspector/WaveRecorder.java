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
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces the graph, and sets aside the changes that touch the subject until the pane has time for them. */
final class WaveRecorder implements AutoCloseable {
    /** Past this many steps of a propagation, only the nodes in view are followed, so that tracing stays cheap. */
    private static final int MOST_DETAILED = 20_000;
    /** A propagation with this many runs and no edit is taken for a slice of long work. */
    private static final int FEWEST_IN_SLICE = 40;
    /** A write that follows one to the same nodes within this time is part of a stream. */
    private static final long STREAM_NANOS = 400_000_000;
    /** The slices of one change follow each other within this time. */
    private static final long SLICE_NANOS = 2_000_000_000;
    /** More waves than this between two looks are a stream too, however slow the machine. */
    private static final int MOST_REPLAYED = 10;
    /** So many runs of a propagation are followed back to their causes. */
    private static final int MOST_ASKED = 8;

    private final Trace trace = Trace.start(1, RecordedChange.MOST_STEPS);
    private final DrawnEdges edges;
    private final Subject subject;
    private final Supplier<Picture> picture;
    private final Deque<RecordedChange> waiting = new ArrayDeque<>();
    /** When each node last started a wave, if lately. Streams take turns, as a mouse and an animation's clock do. */
    private final Map<TracedNode, Long> lately = new HashMap<>();

    private @Nullable RecordedChange lastEdit;
    /** When the last edit, or a slice of the work for it, was last heard of. */
    private long lastEditNanos;

    private long runsInSlices;
    private long lastSliceNanos;
    private boolean streaming;

    /** {@code onTouched} is run when the picture may be out of date. It may not use signals. */
    WaveRecorder(DrawnEdges edges, Supplier<Picture> picture, Runnable onTouched) {
        this.edges = edges;
        this.picture = picture;
        subject = edges.subject();
        trace.detailUpTo(MOST_DETAILED);
        trace.favour(this::isInView);
        trace.onPropagation(propagation -> {
            record(propagation);
            if (!waiting.isEmpty() || propagation.steps().stream().anyMatch(this::touches)) {
                onTouched.run();
            }
        });
    }

    private boolean isInView(NodeView node) {
        return picture.get().follows(node);
    }

    private void record(Propagation propagation) {
        Step edit = propagation.steps().stream()
                .filter(step -> Wave.isEdit(step, subject))
                .findFirst()
                .orElse(null);
        RecordedChange last = lastEdit;
        limitDetail(edit == null ? propagation.count(Step.Kind.STARTED) : 0);
        if (edit != null) {
            lastEdit = keep(propagation, edit);
            lastEditNanos = System.nanoTime();
        } else if (last != null && continues(propagation, last)) {
            last.add(propagation);
            if (!waiting.contains(last)) {
                waiting.addFirst(last);
            }
            lastEditNanos = System.nanoTime();
        } else {
            // A first read, such as scrolling brings, goes back to no write and is worth no place in the timeline.
            firstRuns(propagation, picture.get()::drawsAlone)
                    .filter(run -> firstCause(run, 0).kind() == Step.Kind.WRITTEN)
                    .findFirst()
                    .ifPresent(run -> keep(propagation, run));
        }
    }

    /** Each slice of long work is small, so the trace's own limit would never be reached. */
    private void limitDetail(long runs) {
        boolean slice = runs >= FEWEST_IN_SLICE;
        if (slice) {
            long now = System.nanoTime();
            runsInSlices = runs + (now - lastSliceNanos < SLICE_NANOS ? runsInSlices : 0);
            lastSliceNanos = now;
        }
        trace.detailUpTo(slice && runsInSlices > RecordedChange.MOST_STEPS ? 0 : MOST_DETAILED);
    }

    private boolean isInHugeEdit() {
        return lastEdit != null && lastEdit.isTruncated() && System.nanoTime() - lastEditNanos < SLICE_NANOS;
    }

    /** A huge edit has runs that were only counted, so a chain of causes that breaks off is taken to be its own. */
    private boolean continues(Propagation propagation, RecordedChange edit) {
        if (isInHugeEdit() && propagation.omitted() > 0) {
            return true;
        }
        return firstRuns(propagation, subject::includes)
                .map(run -> firstCause(run, edit.number))
                .anyMatch(cause ->
                        cause.propagation() == edit.number || (isInHugeEdit() && cause.kind() != Step.Kind.WRITTEN));
    }

    private static Stream<Step> firstRuns(Propagation propagation, Predicate<NodeView> test) {
        return propagation.steps().stream()
                .filter(step -> step.kind() == Step.Kind.STARTED && Wave.concerns(step, test))
                .limit(MOST_ASKED);
    }

    /** Follows a step's causes back to their start, or into the propagation with a number. */
    private static Step firstCause(Step run, long propagation) {
        Step step = run;
        while (step.propagation() != propagation && step.cause().isPresent()) {
            step = step.cause().get();
        }
        return step;
    }

    private boolean touches(Step step) {
        return Wave.concerns(step, subject::includes)
                || step.gainedInputs().stream()
                        .anyMatch(
                                input -> input.view().filter(subject::includes).isPresent());
    }

    private RecordedChange keep(Propagation propagation, Step origin) {
        long now = System.nanoTime();
        if (lately.size() > Playback.MOST_WAVES) {
            lately.clear();
        }
        Long last = lately.put(origin.node(), now);
        streaming = last != null && now - last < STREAM_NANOS;
        if (waiting.size() >= Playback.MOST_WAVES) {
            waiting.removeFirst();
        }
        waiting.addLast(new RecordedChange(propagation, subject, this::isInView));
        return waiting.getLast();
    }

    /** Moves the waves that have come or grown since the last call into the timeline, and tells whether there were any. */
    boolean drainTo(Playback playback) {
        List<Wave> waves = waiting.stream()
                .map(change -> Wave.of(change, edges))
                .filter(wave -> !wave.steps().isEmpty())
                .toList();
        waiting.clear();
        playback.add(waves, streaming || waves.size() > MOST_REPLAYED);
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
