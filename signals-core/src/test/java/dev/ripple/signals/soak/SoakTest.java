package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Random programs that use every feature at once, while every kind of callback throws. {@code -Dripple.soak=N} runs N
 * programs, and {@code -Dripple.soak.from=SEED} starts at the seed that a failure names.
 */
@Tag("heavy")
class SoakTest {
    private static final int PROGRAMS = Integer.getInteger("ripple.soak", 1_500);
    private static final long FIRST_SEED = Long.getLong("ripple.soak.from", 0);

    private final Set<Chaos.Callback> struck = new HashSet<>();

    @Test
    void theGraphStaysSoundAndEndsWithNothingSubscribedOrScheduled() {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            long current = seed;
            Elsewhere.run(() -> run(current));
        }
        if (PROGRAMS >= 1_500) {
            assertThat(struck).containsExactlyInAnyOrder(Chaos.Callback.values());
        }
    }

    /** Each program has a thread, and so a graph, of its own, so that its seed alone repeats it. */
    private void run(long seed) {
        var time = VirtualTime.install();
        var w = new World(seed, time);
        try {
            Leaks.assertNone(() -> Signals.runIsolated(() -> {
                play(w);
                closeAll(w);
            }));
            assertThat(w.debts).as("cleanups and detachments that never ran").isEmpty();
            assertThat(w.answers).as("loads that were never cancelled").isEmpty();
            assertThat(w.all)
                    .as("observed signals")
                    .noneMatch(signal -> signal.node().orElseThrow().isObserved());
            checkGraph(w);
        } catch (Throwable fault) {
            throw new AssertionError("Seed " + seed + " fails after:" + String.join(" ", w.log), fault);
        }
        struck.addAll(w.chaos.struck);
    }

    private static void play(World w) {
        new SignalMoves(w);
        new AsyncMoves(w, new EventMoves(w).streams);
        new ControlMoves(w, new CollectionMoves(w).items);
        for (int steps = 1 + w.random.nextInt(150); steps > 0; steps--) {
            w.step();
            checkGraph(w);
            if (w.random.nextInt(20) == 0) {
                checkLaws(w, w.laws);
            }
        }
        w.chaos.calm = true;
        w.log.add("\ncalm");
        w.chaos.survive(() -> w.chaos.weather.set(1));
        for (int round = 0; round < 5; round++) {
            List.copyOf(w.answers).forEach(Runnable::run);
            w.chaos.survive(() -> w.time.advance(Duration.ofMillis(20)));
        }
        checkLaws(w, w.laws);
        checkLaws(w, w.lawsWhenCalm);
        if (w.isAtRest()) {
            checkLaws(w, w.lawsAtRest);
        }
    }

    private static void checkLaws(World w, List<Runnable> laws) {
        boolean calm = w.chaos.calm;
        w.chaos.calm = true;
        w.log.add("\nlaws");
        laws.forEach(Runnable::run);
        w.chaos.calm = calm;
        checkGraph(w);
    }

    private static void checkGraph(World w) {
        w.chaos.requireNoFault();
        Invariants.check(
                w.all.stream().map(signal -> signal.node().orElseThrow()).toList());
    }

    private static void closeAll(World w) {
        w.log.add("\nclosing");
        w.chaos.calm = false;
        Collections.shuffle(w.closers, w.random);
        w.closers.forEach(w.chaos::survive);
        w.chaos.calm = true;
        w.chaos.survive(() -> w.time.advance(Duration.ZERO));
        // What a computed has started stops when that loses its last observer, so each needs one to lose.
        for (Signal<?> signal : w.all) {
            w.chaos.survive(() -> Scope.of(() -> Effect.of(() -> w.chaos.survive(signal::get)))
                    .close());
        }
        w.chaos.survive(() -> w.time.advance(Duration.ZERO));
    }
}
