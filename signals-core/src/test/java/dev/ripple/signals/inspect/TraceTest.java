package dev.ripple.signals.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TraceTest {
    private final Trace trace = Trace.start(3, 50);
    private final Var<Integer> count = Var.of(1).named("count");

    @AfterEach
    void stop() {
        trace.close();
    }

    private Propagation latest() {
        return trace.propagations().get(trace.propagations().size() - 1);
    }

    private List<String> latestSteps() {
        return latest().steps().stream()
                .filter(step -> step.kind() != Step.Kind.STARTED)
                .map(Step::toString)
                .toList();
    }

    @Test
    void listsTheStepsOfFavouredNodesPastTheLimit() {
        var readers = IntStream.range(0, 100)
                .mapToObj(number -> Effect.of(count::get).named("reader " + number))
                .toList();
        trace.favour(readers.get(99).node()::equals);
        count.set(2);
        assertThat(latestSteps()).contains("reader 99 ran").doesNotContain("reader 98 ran");
    }

    @Test
    void pastTheLimitOfDetailRunsAreOnlyCountedUnlessFavoured() {
        var copies = IntStream.range(0, 100)
                .mapToObj(number -> count.map(value -> value + number).named("copy " + number))
                .toList();
        copies.forEach(copy -> Effect.of(copy::get));
        trace.detailUpTo(10);
        trace.favour(copies.get(99).node().orElseThrow()::equals);
        count.set(2);
        var propagations = trace.propagations();
        assertThat(propagations.get(propagations.size() - 1).count(Step.Kind.RECOMPUTED))
                .isEqualTo(100);
        assertThat(trace.why(copies.get(99))).startsWith("count was written").contains("copy 99 was recomputed");
        assertThat(trace.why(copies.get(98))).endsWith("where the trace only counted.");
    }

    @Test
    void explainsACycleFromTheWriteThatClosedIt() {
        var twice = count.map(value -> value * 2).named("twice");
        var next = twice.map(value -> value + 1).named("next");
        var safe = next.recover(failure -> 0).named("safe");
        Effect.of(safe::get);
        count.define(next::get);
        assertThat(List.of(count, twice, next, safe))
                .allSatisfy(signal -> assertThat(trace.why(signal)).startsWith("count was written"));
    }

    @Test
    void explainsWhyAnEffectRan() {
        var price = Var.of(20).named("price");
        var count = Var.of(3).named("count");
        var total = Signal.computed(() -> price.get() * count.get()).named("total");
        var label = Effect.of(total::get).named("label");

        try (var trace = Trace.start()) {
            count.set(4);
            assertThat(trace.why(label.node())).isEqualTo("""
                    count was written: 3 -> 4
                    so total was recomputed: 60 -> 80
                    so label ran""");
        }
    }

    @Test
    void listsEachStepInTheOrderThatItHappened() {
        var odd = count.map(x -> x % 2).named("odd");
        var word = odd.map(x -> x == 1 ? "odd" : "even").named("word");
        var inverse = count.map(x -> 6 / (3 - x)).named("inverse");
        Effect.of(word::get).named("first");
        Effect.of(() -> inverse.outcome().get()).named("second").close();
        Scope.of(() -> Effect.of(inverse::get).named("third"), failure -> {});

        count.set(3);

        assertThat(latestSteps())
                .containsExactly(
                        "count was written: 1 -> 3",
                        "odd was marked stale",
                        "word was marked stale",
                        "first was marked stale",
                        "inverse was marked stale",
                        "third was marked stale",
                        "odd was recomputed to an equal value: 1",
                        "word was checked and found unchanged",
                        "first was checked and found unchanged",
                        "inverse failed: ArithmeticException: / by zero",
                        "third failed: ArithmeticException: / by zero");
    }

    @Test
    void followsACauseThroughAnEffectsWriteAndANewFormula() {
        var copy = Var.of(0).named("copy");
        Effect.of(() -> copy.set(count.get())).named("copier");
        Effect.of(copy::get);

        count.define(() -> 7);

        assertThat(trace.why(copy)).isEqualTo("""
                count was written
                so count was recomputed: 1 -> 7
                so copier started
                so copy was written: 1 -> 7""");
        assertThat(trace.why(Var.of(0).named("idle"))).contains("idle has not been written");
    }

    @Test
    void recordsEdgesThatComeAndGoAndTheDepthOfNestedReads() {
        var left = Signal.computed(() -> 1).named("left");
        var right = Signal.computed(() -> 2).named("right");
        Effect.of(() -> (count.get() == 1 ? left : right).get());

        count.set(2);

        List<Step> steps = latest().steps();
        assertThat(steps).extracting(Step::depth).containsExactly(0, 0, 1, 1, 0);
        assertThat(steps.get(4).gainedInputs()).hasToString("[right]");
        assertThat(steps.get(4).lostInputs()).hasToString("[left]");
    }

    @Test
    void recordsACycleWithItsPath() {
        var next = count.map(x -> x + 1).named("next");
        count.define(next::get);

        assertThatThrownBy(count::get).isInstanceOf(CycleException.class);

        assertThat(latest().steps())
                .filteredOn(step -> step.kind() == Step.Kind.FAILED)
                .hasSize(2)
                .allSatisfy(step -> assertThat(step.cycle()).hasToString("[count, next]"));
    }

    @Test
    void staysWithinItsLimitsAndStillCountsAndExplains() {
        Signal<Integer> end = count;
        for (int i = 0; i < 1_000; i++) {
            end = end.map(x -> x + 1).named("link" + i);
        }
        Effect.of(end::get);

        IntStream.range(2, 9).forEach(count::set);

        assertThat(trace.propagations()).extracting(Propagation::number).containsExactly(6L, 7L, 8L);
        assertThat(latest().steps()).hasSize(50);
        assertThat(latest().count(Step.Kind.RECOMPUTED)).isEqualTo(1_000);
        assertThat(latest().omitted()).isEqualTo(1_953);
        assertThat(trace.why(end))
                .startsWith("count was written: 7 -> 8")
                .contains("(961 more steps)")
                .endsWith("link999 was recomputed");
    }

    @Test
    void ranksNodesByTheTimeInTheirOwnBodies() {
        var cheap = count.map(x -> x).named("cheap");
        Effect.of(cheap::get);

        count.set(2);

        assertThat(trace.costliest(9))
                .hasSize(2)
                .isSortedAccordingTo(Comparator.comparing(TracedNode::time).reversed());
        assertThat(trace.find(cheap.node().orElseThrow()).orElseThrow().runs()).isEqualTo(2);
    }

    @Test
    void keepsNoNodeAndNoValueAlive() {
        var value = new WeakReference<>(count.map(x -> new Object()).get());
        TracedNode node = latest().steps().get(0).node();

        System.gc();

        assertThat(value.refersTo(null)).isTrue();
        assertThat(node.view()).isEmpty();
        assertThat(node.name()).startsWith("computed at TraceTest.java:");
    }

    @Test
    void aValueWhoseTextReadsASignalAddsNoDependency() {
        var other = Var.of(0);
        class Chatty {
            @Override
            public String toString() {
                return "other is " + other.get();
            }
        }
        var holder = count.map(x -> new Chatty()).named("holder");

        holder.get();

        assertThat(latestSteps()).containsExactly("holder was recomputed: Chatty");
        assertThat(holder.node().orElseThrow().inputs()).hasToString("[count]");
    }
}
