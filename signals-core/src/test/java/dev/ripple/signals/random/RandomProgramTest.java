package dev.ripple.signals.random;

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

    @Property(seed = "4", tries = 40, shrinking = ShrinkingMode.OFF)
    void agreesWhileBodiesAreRestarted(@ForAll long seed) {
        run(seed, Program.Mode.DEEP, 40);
    }
}
