package dev.ripple.signals.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LookingTest {
    private final Var<Integer> input = Var.of(1).named("input");

    private static NodeView node(Signal<?> signal) {
        return signal.node().orElseThrow();
    }

    @Test
    void lookingNeitherEvaluatesNorSubscribes() {
        var runs = new AtomicInteger();
        var twice = input.map(x -> x * 2 + 0 * runs.incrementAndGet());
        NodeView view = node(twice);
        assertThat(view.state()).isEqualTo(NodeView.State.NEW);
        twice.get();
        input.set(2);

        var looker = Effect.of(() -> Graphs.toDot(Graphs.around(List.of(view), 10)));

        assertThat(view.state()).isEqualTo(NodeView.State.STALE);
        assertThat(view.lastValue()).isEqualTo(2);
        assertThat(runs).hasValue(1);
        assertThat(looker.node().inputs()).isEmpty();
        assertThat(node(input).readers()).isEmpty();
    }

    @Test
    void showsKindsEdgesAndFailures() {
        var cell = IntVar.of(0).named("cell");
        cell.define(() -> input.get() + cell.get());
        var safe = cell.recover(failure -> 0);
        var effect = Effect.of(safe::get);

        assertThat(Graphs.around(List.of(node(input)), 9))
                .extracting(NodeView::kind)
                .containsExactly(
                        NodeView.Kind.VAR, NodeView.Kind.FORMULA, NodeView.Kind.COMPUTED, NodeView.Kind.EFFECT);
        assertThat(Graphs.around(List.of(node(input)), 2)).hasSize(2);
        assertThat(node(cell.asReadOnly()).failure()).containsInstanceOf(CycleException.class);
        assertThat(node(cell).cycleMembers()).containsExactly(node(cell));
        assertThat(node(safe).readers()).containsExactly(effect.node());
        effect.close();
        assertThat(effect.node().state()).isEqualTo(NodeView.State.CLOSED);
        assertThat(node(safe).isObserved()).isFalse();
    }

    @Test
    void namesStayTextInDot() {
        var odd = input.map(x -> x).named("a\"];\nb\\N &lt;");
        odd.get();

        assertThat(Graphs.toDot(List.of(node(input), node(odd)))).isEqualTo("""
                digraph ripple {
                  rankdir=LR;
                  n0 [label="input\\n1", shape=box];
                  n1 [label="a\\"];\\nb\\\\N &amp;lt;\\n1", shape=ellipse];
                  n0 -> n1;
                }
                """);
    }

    @Test
    void findsTheEffectThatWasLeftOpenAndWhereItCameFrom() {
        try (var live = LiveEffects.startWithSites()) {
            Effect.of(input::get).close();
            Effect.of(input::get).named("forgotten");
            assertThat(live.list().toString())
                    .startsWith("[forgotten, created at ")
                    .contains("LookingTest.java");
        }
    }
}
