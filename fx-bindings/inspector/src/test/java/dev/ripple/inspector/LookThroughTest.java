package dev.ripple.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.inspect.Trace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A subject whose nodes' names say their roles: groups are in brackets, parts start with a dot, plumbing with a dash. */
class LookThroughTest implements Subject {
    private final Var<Integer> a = Var.of(1).named("a");
    private final Var<Integer> b = Var.of(2).named("b");
    private final Var<Integer> c = Var.of(3).named("c");
    private final Signal<Integer> ab = sum("[ab]", List.of(a, b));
    private final Signal<Integer> abc = sum("[abc]", List.of(ab, c));
    private final Signal<Integer> total = sum("total", List.of(sum(".index", List.of(abc))));
    private final Trace trace = Trace.start();
    private final DrawnEdges edges = new DrawnEdges(this);

    @AfterEach
    void stop() {
        trace.close();
    }

    @Override
    public List<NodeView> roots() {
        return List.of(node(total));
    }

    @Override
    public Role roleOf(NodeView node) {
        return switch (node.kind() == NodeView.Kind.EFFECT ? '-' : node.name().charAt(0)) {
            case '[' -> Role.GROUP;
            case '.' -> Role.PART;
            case '-' -> Role.OUTSIDE;
            default -> Role.NODE;
        };
    }

    @Override
    public boolean counts(NodeView node) {
        return roleOf(node) == Role.NODE;
    }

    @Override
    public long formulaCount() {
        return 1;
    }

    @Test
    void aGroupIsOneNodeAndAPartIsNone() {
        Effect.of(total::get);
        Effect.of(sum("-status", List.of(ab))::get);
        assertThat(links()).containsExactlyInAnyOrder("a>[abc]", "b>[abc]", "c>[abc]", "[abc]>total");
    }

    @Test
    void anInnerGroupThatIsAlsoReadStandsBesideTheOuterOne() {
        Effect.of(total::get);
        Effect.of(sum("half", List.of(ab))::get);
        assertThat(links())
                .containsExactlyInAnyOrder(
                        "a>[abc]", "b>[abc]", "c>[abc]", "[abc]>total", "a>[ab]", "b>[ab]", "[ab]>half");
    }

    @Test
    void groupsOfOneNameKeepTheirOwnEdges() {
        Effect.of(total::get);
        Effect.of(sum("other", List.of(sum("[abc]", List.of(c))))::get);
        assertThat(links())
                .containsExactlyInAnyOrder("a>[abc]", "b>[abc]", "c>[abc]", "c>[abc]", "[abc]>total", "[abc]>other");
    }

    @Test
    void aHugeGroupIsNotSearchedToItsEndAndStillLinksToItsLastMember() {
        List<Var<Integer>> members = IntStream.range(0, 5_000)
                .mapToObj(n -> Var.of(n).named("m" + n))
                .toList();
        Signal<Integer> all = sum("[all]", List.of(sum("[inner]", members)));
        Effect.of(sum("top", List.of(all))::get);
        Diagram diagram = Picture.of(edges, List.of(node(members.get(4_999))), Stream.empty())
                .diagram(Stream.empty());
        assertThat(diagram.links()).contains(new Diagram.Link(node(members.get(4_999)), node(all)));
        assertThat(diagram.boxes()).anyMatch(box -> box.name().matches("\\+[\\d,]+ or more inputs"));
    }

    @Test
    void aWaveLeavesOutWhatIsLookedThrough() {
        Effect.of(total::get);
        Wave wave = waveOf(() -> a.set(5));
        assertThat(wave.steps().stream().map(step -> step.node().name()).distinct())
                .containsExactlyInAnyOrder("a", "[abc]", "total");
        assertThat(wave.tally()).isEqualTo("1 of 1 recomputed");
    }

    @Test
    void theTallyNeverHasMoreRunsThanFormulas() {
        Effect.of(total::get);
        Effect.of(sum("unknown", List.of(a))::get);
        assertThat(waveOf(() -> a.set(5)).tally()).isEqualTo("2 of 2 recomputed");
    }

    @Test
    void aClockNeitherInterruptsAReplayNorFillsTheTimeline() {
        var clock = Var.of(0).named("-clock");
        Effect.of(sum("now", List.of(clock))::get);
        Effect.of(total::get);
        var timeline = new Playback();
        timeline.showIn(Picture.of(edges, List.of(), Stream.empty()));
        Wave change = waveOf(() -> a.set(5));
        timeline.add(List.of(change), false);
        timeline.add(List.of(waveOf(() -> clock.set(1))), false);
        assertThat(timeline.waves()).containsExactly(change);
        timeline.advance(60);
        timeline.add(List.of(waveOf(() -> clock.set(2))), false);
        Wave tick = waveOf(() -> clock.set(3));
        timeline.add(List.of(tick), false);
        assertThat(timeline.waves()).containsExactly(change, tick);
    }

    private Wave waveOf(Runnable change) {
        change.run();
        var all = trace.propagations();
        return Wave.of(new RecordedChange(all.get(all.size() - 1), this, node -> false), edges);
    }

    private Stream<String> links() {
        return Picture.of(edges, List.of(), Stream.empty()).diagram(Stream.empty()).links().stream()
                .map(link -> ((NodeView) link.from()).name() + ">" + ((NodeView) link.to()).name());
    }

    private static Signal<Integer> sum(String name, List<? extends Signal<Integer>> inputs) {
        return Signal.computed(() -> inputs.stream().mapToInt(Signal::get).sum())
                .named(name);
    }

    private static NodeView node(Signal<?> signal) {
        return signal.node().orElseThrow();
    }
}
