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

/** The graph at one moment of a replay. Values and links are those of now, with all later steps undone. */
public final class Frame {
    static final Frame EMPTY = new Frame(List.of(), List.of(), Picture.EMPTY);

    private static final int MOST_NAMED = 8;
    private static final Set<Step.Kind> ENDS = Set.of(
            Step.Kind.RECOMPUTED, Step.Kind.CUT_OFF, Step.Kind.FAILED, Step.Kind.EFFECT_RAN, Step.Kind.INTERRUPTED);
    private static final Set<Look> CHANGED = Set.of(Look.WRITTEN, Look.RECOMPUTED, Look.FAILED);
    private static final Set<Look> RAN = Set.of(Look.RUNNING, Look.RECOMPUTED, Look.CUT_OFF, Look.FAILED);

    private final Picture picture;
    private final Map<NodeView, Look> looks = new LinkedHashMap<>();
    private final Map<NodeView, String> pastValues = new HashMap<>();
    private final Map<Link, LinkView.State> links = new HashMap<>();
    private final List<TracedNode> stack = new ArrayList<>();
    private final Set<Object> inCycle = new HashSet<>();
    private List<TracedNode> cycle = List.of();

    /** Takes the steps of the current wave that have been played, and all that are still to come. */
    Frame(List<Step> played, List<List<Step>> coming, Picture picture) {
        this.picture = picture;
        played.forEach(step -> step.node().view().ifPresent(node -> play(step, node)));
        coming.forEach(steps ->
                steps.forEach(step -> step.node().view().filter(picture::shows).ifPresent(node -> undo(step, node))));
        cycle.forEach(member -> member.view().ifPresent(inCycle::add));
    }

    private void play(Step step, NodeView node) {
        // A member of a cycle is marked and checked once more after it has failed, which is no news.
        boolean checking = step.kind() == Step.Kind.MARKED || step.kind() == Step.Kind.UNCHANGED;
        if (!checking || look(node) != Look.FAILED) {
            looks.put(node, Look.after(step.kind()));
        }
        if (step.kind() == Step.Kind.STARTED) {
            stack.add(step.node());

        } else if (!stack.isEmpty() && stack.get(stack.size() - 1) == step.node() && ENDS.contains(step.kind())) {
            stack.remove(stack.size() - 1);
        }
        if (picture.shows(node)) {
            Wave.links(step, step.gainedInputs()).forEach(link -> links.put(link, LinkView.State.GAINED));
            Wave.links(step, step.lostInputs()).forEach(link -> links.put(link, LinkView.State.LOST));
        }
        if (!step.cycle().isEmpty()) {
            cycle = step.cycle();
        }
    }

    /** The first step to come that touches a value or a link knows how it was until then. */
    private void undo(Step step, NodeView node) {
        if (!step.before().isEmpty() || step.kind() == Step.Kind.RECOMPUTED) {
            pastValues.putIfAbsent(node, step.before());
        }
        Wave.links(step, step.gainedInputs()).forEach(link -> links.putIfAbsent(link, LinkView.State.ABSENT));
        Wave.links(step, step.lostInputs()).forEach(link -> links.putIfAbsent(link, LinkView.State.PRESENT));
    }

    /** Once a wave is over, a node that still seems to be on its way had its last steps past the trace's limit. */
    void forgetUnfinished() {
        looks.values().removeIf(look -> look == Look.MARKED || look == Look.RUNNING);
        stack.clear();
    }

    /** Returns the look of each node that the current wave has reached, whether it is drawn or not. */
    public Map<NodeView, Look> looks() {
        return Collections.unmodifiableMap(looks);
    }

    /** Returns a node's present inputs as they are drawn. Unlike {@link NodeView#inputs}, it is quick to ask again of a huge node. */
    public List<NodeView> inputs(NodeView node) {
        return picture == Picture.EMPTY
                ? List.of()
                : picture.edges().inputs(node).nodes();
    }

    /** Returns a node's present readers, as quickly as {@link #inputs}. */
    public List<NodeView> readers(NodeView node) {
        return picture == Picture.EMPTY
                ? List.of()
                : picture.edges().readers(node).nodes();
    }

    Look look(Object id) {
        return id instanceof NodeView node ? looks.getOrDefault(node, Look.RESTING) : Look.RESTING;
    }

    String value(Object id) {
        if (!(id instanceof NodeView node)) {
            return "";
        }
        String value = pastValues.containsKey(node) ? pastValues.get(node) : Values.describe(node);
        return value.startsWith("CycleException") ? "cycle" : Widgets.brief(value);
    }

    LinkView.State state(Link link) {
        LinkView.State state =
                links.getOrDefault(link, picture.has(link) ? LinkView.State.PRESENT : LinkView.State.ABSENT);
        boolean exists = state != LinkView.State.ABSENT && state != LinkView.State.LOST;
        if (exists && inCycle.contains(link.from()) && inCycle.contains(link.to())) {
            return LinkView.State.LOOP;
        }
        boolean carried = CHANGED.contains(look(link.from())) && RAN.contains(look(link.to()));
        return state == LinkView.State.PRESENT && carried ? LinkView.State.CARRYING : state;
    }

    /** Names the bodies that are running, the outermost first, or is empty. */
    List<String> callerStack() {
        return stack.stream().map(TracedNode::name).toList();
    }

    /** Spells out the cycle that the wave has run into, or is empty. */
    String cyclePath() {
        if (cycle.isEmpty()) {
            return "";
        }
        String start = cycle.stream().limit(MOST_NAMED).map(TracedNode::name).collect(Collectors.joining(" → "));
        return start
                + (cycle.size() > MOST_NAMED ? " → … → " : " → ")
                + cycle.get(0).name();
    }
}
