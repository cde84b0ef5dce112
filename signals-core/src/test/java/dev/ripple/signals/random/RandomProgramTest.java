package dev.ripple.signals.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.inspect.Step;
import dev.ripple.signals.inspect.Trace;
import dev.ripple.signals.inspect.TracedNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Each program makes its own assertions, after every step. */
class RandomProgramTest {
    private static final int SCALE = Integer.getInteger("ripple.programs", 1);

    private static void run(long seed, Program.Mode mode, int steps) {
        for (int i = 0; i < SCALE; i++) {
            new Program(seed * SCALE + i, mode).run(steps);
        }
    }

    @Property(seed = "1", tries = 600, shrinking = ShrinkingMode.OFF)
    void runsExactlyTheBodiesThatPlainRecursionRuns(@ForAll long seed) {
        run(seed, Program.Mode.COUNTED, 60);
    }

    @Property(seed = "2", tries = 600, shrinking = ShrinkingMode.OFF)
    void agreesWithPlainRecursionThroughCycles(@ForAll long seed) {
        run(seed, Program.Mode.CYCLES, 60);
    }

    @Property(seed = "3", tries = 400, shrinking = ShrinkingMode.OFF)
    void agreesWhileEffectsWriteAndOwnOthers(@ForAll long seed) {
        run(seed, Program.Mode.WRITERS, 60);
    }

    @Property(seed = "6", tries = 600, shrinking = ShrinkingMode.OFF)
    void agreesWhileWorkIsDoneInSlices(@ForAll long seed) {
        run(seed, Program.Mode.SLICED, 100);
    }

    @Property(seed = "5", tries = 200, shrinking = ShrinkingMode.OFF)
    void theTraceListsTheBodiesThatReallyRan(@ForAll long seed, @ForAll Program.Mode mode) {
        var traced = new ArrayList<String>();
        var program = new Program(seed, mode);
        try (var trace = Trace.start(1, Integer.MAX_VALUE)) {
            trace.onPropagation(propagation -> {
                var open = new ArrayDeque<TracedNode>();
                for (Step step : propagation.steps()) {
                    if (step.kind() == Step.Kind.STARTED) {
                        open.push(step.node());
                        traced.add(step.node().name());
                    } else if (step.kind().compareTo(Step.Kind.STARTED) > 0 && open.pop() != step.node()) {
                        throw new IllegalStateException(step + " ends another body");
                    }
                }
            });
            program.run(mode == Program.Mode.DEEP ? 5 : 40);
        }

        assertThat(traced).filteredOn(name -> name.matches("c\\d+")).isEqualTo(program.started);
    }

    @Property(seed = "4", tries = 40, shrinking = ShrinkingMode.OFF)
    void agreesWhileBodiesAreRestarted(@ForAll long seed) {
        run(seed, Program.Mode.DEEP, 40);
    }
}
