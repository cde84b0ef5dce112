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

/** Values are posted while the owner takes the model over and applies its posts. */
@JCStressTest
@State
@Outcome(id = "\\[0, (1, )?(2, )?3\\]", expect = Expect.ACCEPTABLE, desc = "In order, and the last arrives.")
public class PostStress {
    private final Owner owner = new Owner();
    private final IntVar value = IntVar.of(0);
    private final List<Integer> seen = new ArrayList<>();

    public PostStress() {
        Signals.handOver(() -> Effect.of(() -> seen.add(value.get())));
    }

    @Actor
    public void own() {
        owner.live(value::get);
    }

    @Actor
    public void post() {
        value.post(1);
        value.post(2);
        value.post(3);
    }

    @Arbiter
    public void judge(L_Result result) {
        owner.runTasks();
        result.r1 = seen.toString();
    }
}
