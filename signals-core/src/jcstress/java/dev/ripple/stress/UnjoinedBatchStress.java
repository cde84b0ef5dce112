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

/** A batch is posted to two Vars while an effect first reads them. */
@JCStressTest
@State
@Outcome(id = "\\[(0, )?11\\]", expect = Expect.ACCEPTABLE, desc = "Never half of it.")
public class UnjoinedBatchStress {
    private final Owner owner = new Owner();
    private final IntVar tens = IntVar.of(0);
    private final IntVar ones = IntVar.of(0);
    private final List<Integer> seen = new ArrayList<>();

    @Actor
    public void own() {
        owner.live(() -> Effect.of(() -> seen.add(tens.get() * 10 + ones.get())));
    }

    @Actor
    public void post() {
        Signals.batch(() -> {
            ones.post(1);
            tens.post(1);
        });
    }

    @Arbiter
    public void judge(L_Result result) {
        owner.runTasks();
        result.r1 = seen.toString();
    }
}
