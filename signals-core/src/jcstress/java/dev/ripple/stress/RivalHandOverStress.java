package dev.ripple.stress;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;

/** Two threads take over one evaluated model at once. */
@JCStressTest
@State
@Outcome(
        id = {"42, -1, 1", "-1, 42, 1"},
        expect = Expect.ACCEPTABLE,
        desc = "One gets it, the other is refused, and the body runs once.")
public class RivalHandOverStress {
    private final AtomicInteger runs = new AtomicInteger();
    private final Signal<Integer> answer = Var.of(6).map(n -> n * 7 * runs.incrementAndGet());

    public RivalHandOverStress() {
        Signals.handOver(answer);
    }

    @Actor
    public void first(III_Result result) {
        result.r1 = Owner.readOrRefusal(answer);
    }

    @Actor
    public void second(III_Result result) {
        result.r2 = Owner.readOrRefusal(answer);
    }

    @Arbiter
    public void judge(III_Result result) {
        result.r3 = runs.get();
    }
}
