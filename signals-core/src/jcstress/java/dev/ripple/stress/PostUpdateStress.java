package dev.ripple.stress;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** Two threads append digits, one of them after posting a value. */
@JCStressTest
@State
@Outcome(
        id = {"9123", "9132", "9312", "912"},
        expect = Expect.ACCEPTABLE,
        desc = "Each once and in its order. The 9 may overwrite the 3.")
public class PostUpdateStress {
    private final Owner owner = new Owner();
    private final IntVar digits = IntVar.of(0);
    private int seen;

    public PostUpdateStress() {
        Signals.handOver(() -> Effect.of(() -> seen = digits.get()));
    }

    @Actor
    public void own() {
        owner.live(() -> {
            digits.get();
            digits.postUpdate(number -> number * 10 + 3);
        });
    }

    @Actor
    public void post() {
        digits.post(9);
        digits.postUpdate(number -> number * 10 + 1);
        digits.postUpdate(number -> number * 10 + 2);
    }

    @Arbiter
    public void judge(I_Result result) {
        owner.runTasks();
        result.r1 = seen;
    }
}
