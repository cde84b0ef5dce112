package dev.ripple.signals.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.history.History;
import dev.ripple.signals.testing.ChildJvm;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Inspection speaks of the application's signals, and not of those that features are built from. */
class UsersGraphTest {
    static final class Invoice {
        final Var<Integer> price = Var.of(20);
        final Signal<Integer> total = Signal.computed(() -> 3 * price.get());
    }

    private static NodeView node(Signal<?> signal) {
        return signal.node().orElseThrow();
    }

    private static List<String> edgesAround(Signal<?> start) {
        return Graphs.around(List.of(node(start)), 100).stream()
                .flatMap(reader -> Neighbours.inputs(reader, 1_000).nodes().stream()
                        .map(input -> Nodes.name(input) + " > " + Nodes.name(reader)))
                .toList();
    }

    /** Returns the place of the line that calls this, moved down some lines. */
    private static String here(int down) {
        return "UsersGraphTest.java:" + (new Throwable().getStackTrace()[1].getLineNumber() + down);
    }

    @Test
    void whyLeavesOutTheInsidesOfAHistory() {
        var title = Var.of("a").named("title");
        var star = Effect.of(History.of(title).dirty()::get).named("star");
        try (var trace = Trace.start()) {
            title.set("b");
            assertThat(trace.why(star.node())).isEqualTo("""
                    title was written: "a" -> "b"
                    so history.dirty was recomputed: false -> true
                    so star ran""");
        }
    }

    @Test
    void aHistoryAddsOnlyTheSignalsThatAreRead() {
        var title = Var.of("a").named("title");
        var tags = ListVar.of(List.of("x")).named("tags");
        Effect.of(History.of(title, tags).canUndo()::get).named("undo");
        assertThat(edgesAround(title))
                .containsExactlyInAnyOrder(
                        "title > history.canUndo", "tags > history.canUndo", "history.canUndo > undo");
    }

    @Test
    void aListViewIsOneNodeThatIsChargedWithItsRowsTime() {
        var marks = IntStream.range(0, 5_000)
                .mapToObj(n -> Var.of(n).named("mark " + n))
                .toList();
        var passed = ListVar.of(marks).filter(mark -> mark.get() >= 0).named("passed");
        var count = passed.size().named("count");
        Effect.of(count::get).named("label");
        try (var trace = Trace.start()) {
            marks.get(7).set(-1);
            assertThat(trace.why(count)).isEqualTo("""
                    mark 7 was written: 7 -> -1
                    so passed was recomputed: 5,000 items -> 4,999 items (removed mark 7)
                    so count was recomputed: 5000 -> 4999""");
            assertThat(trace.costliest(9))
                    .extracting(TracedNode::name)
                    .containsExactlyInAnyOrder("passed", "count", "label");
            Duration all =
                    trace.propagations().get(0).steps().stream().map(Step::time).reduce(Duration.ZERO, Duration::plus);
            assertThat(trace.costliest(9).stream().map(TracedNode::time).reduce(Duration.ZERO, Duration::plus))
                    .isEqualTo(all);
        }
    }

    @Test
    void eachFeatureIsDrawnBetweenWhatItReadsAndWhatReadsIt() {
        try (var time = VirtualTime.install()) {
            var query = Var.of("").named("query");
            var settled = Time.debounce(query, Duration.ofSeconds(1)).named("settled");
            var limit = Resource.of(settled, words -> CompletableFuture.completedFuture(2))
                    .named("limit");
            var shown = ListVar.of(List.of(3, 1, 2))
                    .named("numbers")
                    .filter(number -> number <= limit.value().get().orElse(0))
                    .sorted(Comparator.naturalOrder());
            Effect.of(shown::get).named("list");
            time.advance(Duration.ZERO);

            assertThat(edgesAround(query))
                    .containsExactlyInAnyOrder(
                            "query > settled",
                            "settled > limit.value",
                            "limit.value > filter",
                            "numbers > filter",
                            "filter > sorted",
                            "sorted > list");
            assertThat(edgesAround(shown)).containsExactlyInAnyOrderElementsOf(edgesAround(query));
            assertThat(Graphs.toDot(Graphs.around(List.of(node(query)), 100)).lines())
                    .filteredOn(line -> line.contains(" -> "))
                    .hasSize(6);
        }
    }

    @Test
    void anUnnamedSignalIsCalledByTheFieldThatHoldsIt() {
        var invoice = new Invoice();
        Effect.of(invoice.total::get);
        try (var trace = Trace.start()) {
            invoice.price.set(30);
            assertThat(trace.why(invoice.total)).isEqualTo("""
                    Invoice.price was written: 20 -> 30
                    so Invoice.total was recomputed: 60 -> 90""");
        }
    }

    @Test
    void oneThatIsMadeDuringATraceIsCalledByThatLine() {
        try (var trace = Trace.start()) {
            var made = List.of(here(1), here(2));
            var count = Var.of(1);
            var twice = count.map(n -> 2 * n);
            assertThat(Nodes.name(node(count))).isEqualTo("var at " + made.get(0));
            assertThat(Nodes.origin(node(twice.named("twice")))).contains("made at " + made.get(1));
        }
    }

    @Test
    void oneThatWasMadeBeforeIsCalledByTheLineThatSetsItOrOfItsBody() {
        var count = Var.of(1);
        String body = here(1);
        var twice = Signal.computed(() -> 2 * count.get());
        Effect.of(twice::get);
        try (var trace = Trace.start()) {
            String writer = here(1);
            count.set(2);
            assertThat(trace.why(twice))
                    .isEqualTo("var set at " + writer + " was written: 1 -> 2\nso computed at " + body
                            + " was recomputed: 2 -> 4");
        }
    }

    @Test
    void aDebuggerCanSetAVarAndNothingElse() {
        var invoice = new Invoice();
        Nodes.set(node(invoice.price), 5);
        assertThat(invoice.total.get()).isEqualTo(15);
        assertThatThrownBy(() -> Nodes.set(node(invoice.total), 1)).hasMessageContaining("Invoice.total");
    }

    @Test
    void anOperatorThatWaitsIsOneNodeBetweenItsSourceAndItsSubscriber() {
        try (var time = VirtualTime.install()) {
            var count = Var.of(0).named("count");
            var last =
                    Events.changes(count).debounce(Duration.ofMillis(5)).hold(0).named("last");
            Effect.of(last::get).named("label");
            assertThat(edgesAround(count))
                    .containsExactlyInAnyOrder("count > debounce 5 ms", "debounce 5 ms > last", "last > label");
            count.set(1);
            time.advance(Duration.ofMillis(5));
            assertThat(last.get()).isEqualTo(1);
        }
    }

    @Test
    void theRowsOfALongListCrowdNothingOutOfASearch() {
        List<Var<Integer>> rows = IntStream.range(0, 1_000).mapToObj(Var::of).toList();
        var sum = Signal.computed(() -> rows.stream().mapToInt(Var::get).sum());
        var label = Effect.of(sum.map(String::valueOf).map(String::length)::get);

        Graphs.Region region = Graphs.explore(List.of(node(sum)), 100);
        assertThat(region.nodes()).hasSize(100).contains(label.node());
        assertThat(region.whole()).isFalse();
        assertThat(Graphs.explore(List.of(node(sum)), 1_004).whole()).isTrue();
    }

    @Test
    void aTickIsInTheBackgroundAndADebouncedEditIsNot() {
        try (var time = VirtualTime.install()) {
            var text = Var.of("");
            var ticking = Effect.of(Time.interval(Duration.ofMillis(7))::get);
            var searching = Effect.of(Time.debounce(text, Duration.ofMillis(5))::get);
            try (var trace = Trace.start()) {
                text.set("a");
                time.advance(Duration.ofMillis(7));
                assertThat(trace.propagations().stream().flatMap(each -> each.steps().stream()))
                        .filteredOn(step -> step.kind() == Step.Kind.EFFECT_RAN
                                && !step.node().isInner())
                        .extracting(step -> step.node().view().orElseThrow(), Step::isBackground)
                        .containsExactly(tuple(searching.node(), false), tuple(ticking.node(), true));
            }
        }
    }

    @Test
    void theSitesOptionRecordsEachNodesLineWithNoTrace() throws Exception {

        Process child =
                ChildJvm.with("-Dripple.sites=true", Sites.class.getName()).start();
        assertThat(child.inputReader().readLine()).matches("made at UsersGraphTest.java:\\d+");
    }

    static final class Sites {
        private Sites() {}

        public static void main(String[] args) {
            System.out.println(Nodes.origin(Var.of(1).node().orElseThrow()).orElse("unknown"));
        }
    }
}
