package dev.ripple.stress;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** Updates are posted to a Var while an effect first reads it. */
@JCStressTest
@State
@Outcome(id = "[012], 2", expect = Expect.ACCEPTABLE, desc = "None is lost, whichever the first run saw.")
public class JoinStress {
    private final Owner owner = new Owner();
    private final Var<Integer> count = Var.of(0);
    private final List<Integer> seen = new ArrayList<>();

    @Actor
    public void own() {
        owner.live(() -> Effect.of(() -> seen.add(count.get())));
    }

    @Actor
    public void post() {
        count.postUpdate(n -> n + 1);
        count.postUpdate(n -> n + 1);
    }

    @Arbiter
    public void judge(II_Result result) {
        owner.runTasks();
        result.r1 = seen.get(0);
        result.r2 = seen.get(seen.size() - 1);
    }
}
