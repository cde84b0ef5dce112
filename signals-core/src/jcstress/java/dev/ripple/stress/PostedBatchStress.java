package dev.ripple.stress;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** Batches are posted while the owner takes the model over and applies its posts. */
@JCStressTest
@State
@Outcome(id = "\\[0, (11, )?22\\]", expect = Expect.ACCEPTABLE, desc = "Never half of one.")
public class PostedBatchStress {
    private final Owner owner = new Owner();
    private final IntVar tens = IntVar.of(0);
    private final IntVar ones = IntVar.of(0);
    private final List<Integer> seen = new ArrayList<>();

    public PostedBatchStress() {
        Signals.handOver(() -> Effect.of(() -> seen.add(tens.get() * 10 + ones.get())));
    }

    @Actor
    public void own() {
        owner.live(tens::get);
    }

    @Actor
    public void post() {
        postBoth(1);
        postBoth(2);
    }

    private void postBoth(int digit) {
        Signals.batch(() -> {
            tens.post(digit);
            ones.post(digit);
        });
    }

    @Arbiter
    public void judge(L_Result result) {
        owner.runTasks();
        result.r1 = seen.toString();
    }
}
