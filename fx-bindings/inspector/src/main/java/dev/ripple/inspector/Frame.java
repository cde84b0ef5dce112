package dev.ripple.inspector;

import dev.ripple.inspector.Diagram.Link;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.TracedNode;
import dev.ripple.signals.inspect.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graph at one moment of a replay. Values and links are those of now, with all later steps undone. */
public final class Frame {
    private static final int MOST_NAMED = 8;
    private static final Set<Step.Kind> ENDS = Set.of(
            Step.Kind.RECOMPUTED, Step.Kind.CUT_OFF, Step.Kind.FAILED, Step.Kind.EFFECT_RAN, Step.Kind.INTERRUPTED);
    private static final Set<Look> CHANGED = Set.of(Look.WRITTEN, Look.RECOMPUTED, Look.FAILED);
    private static final Set<Look> RAN = Set.of(Look.RUNNING, Look.RECOMPUTED, Look.CUT_OFF, Look.FAILED);

    private final Picture picture;
    private final Map<NodeView, Look> looks = new LinkedHashMap<>();
    private final Map<Cluster, ClusterProgress> progress = new HashMap<>();
    private final Map<NodeView, String> pastValues = new HashMap<>();
    private final Map<Link, LinkView.State> links = new HashMap<>();
    private final List<TracedNode> stack = new ArrayList<>();
    private final Set<Link> loopLinks = new HashSet<>();
    private List<NodeView> loop = List.of();

    /** Takes the current wave, how many of its steps have been played, and the waves that came after it. */
    Frame(@Nullable Wave wave, int played, List<Wave> later, Picture picture) {
        this.picture = picture;
        if (wave != null) {
            replay(wave, played, later);
        }
        if (later.isEmpty() && (wave == null || wave.loop().isEmpty())) {
            // A cycle that an earlier change made stays in the picture for as long as it lasts.
            loop = picture.loop();
            loop.forEach(member -> looks.put(member, Look.FAILED));
        }
        BoxGraph graph = picture.graph();
        boolean sampled = wave != null && wave.truncated();
        looks.forEach((node, look) -> {
            if (graph.boxOf(node) instanceof Cluster cluster && !graph.isGroupWithin(node, cluster)) {
                progress.computeIfAbsent(cluster, absent -> new ClusterProgress(cluster, sampled))
                        .count(look, graph.sample(cluster).contains(node));
            }
        });
        for (int index = 0; index < loop.size(); index++) {
            loopLinks.add(new Link(graph.boxOf(loop.get(index)), graph.boxOf(loop.get((index + 1) % loop.size()))));
        }
    }

    private void replay(Wave wave, int played, List<Wave> later) {
        List<Step> steps = wave.steps();
        steps.subList(0, played).forEach(step -> step.node().view().ifPresent(node -> play(step, node, wave)));
        undo(steps.subList(played, steps.size()));
        later.forEach(next -> undo(next.steps()));
        if (wave.truncated() && played == steps.size()) {
            // A node that still seems to be on its way had its last steps past the trace's limit.
            looks.values().removeIf(look -> look == Look.MARKED || look == Look.RUNNING);
            stack.clear();
        }
    }

    static Frame empty() {
        return new Frame(null, 0, List.of(), Picture.empty());
    }

    private void play(Step step, NodeView node, Wave wave) {
        // A member of a cycle is marked and checked once more after it has failed, which is no news.
        boolean checking = step.kind() == Step.Kind.MARKED || step.kind() == Step.Kind.UNCHANGED;
        if (!checking || looks.get(node) != Look.FAILED) {
            looks.put(node, Look.after(step.kind()));
        }
        if (step.kind() == Step.Kind.STARTED) {
            stack.add(step.node());
        } else if (ENDS.contains(step.kind()) && stack.contains(step.node())) {
            stack.subList(stack.lastIndexOf(step.node()), stack.size()).clear();
        }
        directLinks(step, step.gainedInputs()).forEach(link -> links.put(link, LinkView.State.GAINED));
        directLinks(step, step.lostInputs()).forEach(link -> links.put(link, LinkView.State.LOST));
        if (!step.cycle().isEmpty()) {
            loop = wave.loop();
        }
    }

    /** The first step to come that touches a value or a link knows how it was until then. */
    private void undo(List<Step> coming) {
        for (Step step : coming) {
            step.node().view().filter(picture::drawsAlone).ifPresent(node -> {
                if (!step.before().isEmpty() || step.kind() == Step.Kind.RECOMPUTED) {
                    pastValues.putIfAbsent(node, step.before());
                }
                directLinks(step, step.gainedInputs()).forEach(link -> links.putIfAbsent(link, LinkView.State.ABSENT));
                directLinks(step, step.lostInputs()).forEach(link -> links.putIfAbsent(link, LinkView.State.PRESENT));
            });
        }
    }

    private List<Link> directLinks(Step step, List<TracedNode> inputs) {
        return inputs.isEmpty() || !Wave.concerns(step, picture::drawsAlone)
                ? List.of()
                : Wave.links(step, inputs, picture.graph().edges()).toList();
    }

    /** Returns the look of each node that the current wave has reached, whether it is drawn or not. */
    public Map<NodeView, Look> looks() {
        return Collections.unmodifiableMap(looks);
    }

    /** Returns the boxes that are drawn, and the links that they have now. */
    public Diagram diagram() {
        return picture.diagram(Stream.empty());
    }

    /** Returns the loop of the cycle that the wave has run into, or an empty list. Each node feeds the next. */
    public List<NodeView> loop() {
        return Collections.unmodifiableList(loop);
    }

    /** Returns a node's present inputs as they are drawn. Unlike {@link NodeView#inputs}, it is quick to ask again of a huge node. */
    public List<NodeView> inputs(NodeView node) {
        return picture.graph().edges().inputs(node).nodes();
    }

    /** Returns a node's present readers, as quickly as {@link #inputs}. */
    public List<NodeView> readers(NodeView node) {
        return picture.graph().edges().readers(node).nodes();
    }

    Look look(Object id) {
        if (id instanceof Cluster cluster) {
            return progressOf(cluster).look();
        }
        return id instanceof NodeView node ? looks.getOrDefault(node, Look.RESTING) : Look.RESTING;
    }

    String value(Object id) {
        if (!(id instanceof NodeView node)) {
            return id instanceof Cluster cluster ? progressOf(cluster).text() : "";
        }
        return Wording.value(
                subject(), node, pastValues.containsKey(node) ? pastValues.get(node) : Values.describe(node));
    }

    ClusterProgress progressOf(Cluster cluster) {
        return progress.getOrDefault(cluster, new ClusterProgress(cluster, false));
    }

    LinkView.State state(Link link) {
        LinkView.State state =
                links.getOrDefault(link, picture.has(link) ? LinkView.State.PRESENT : LinkView.State.ABSENT);
        if (state != LinkView.State.ABSENT && state != LinkView.State.LOST && loopLinks.contains(link)) {
            return LinkView.State.LOOP;
        }
        boolean sends = CHANGED.contains(look(link.from()))
                || (link.from() instanceof Cluster && look(link.from()) == Look.RUNNING);
        return state == LinkView.State.PRESENT && sends && RAN.contains(look(link.to()))
                ? LinkView.State.CARRYING
                : state;
    }

    /** Names the bodies that are running, the outermost first, or is empty. */
    List<String> callerStack() {
        return stack.stream()
                .map(body -> body.view().map(subject()::nameOf).orElseGet(body::name))
                .toList();
    }

    /** Spells out the {@link #loop}, or is empty. */
    String cyclePath() {
        if (loop.isEmpty()) {
            return "";
        }
        String start = loop.stream().limit(MOST_NAMED).map(subject()::nameOf).collect(Collectors.joining(" → "));
        return start
                + (loop.size() > MOST_NAMED ? " → … → " : " → ")
                + subject().nameOf(loop.get(0));
    }

    private Subject subject() {
        return picture.graph().edges().subject();
    }
}
