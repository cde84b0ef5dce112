package dev.ripple.stress;

import dev.ripple.signals.IntVar;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** An update is posted to a Var that nothing observes while its owner updates it. */
@JCStressTest
@State
@Outcome(id = "2", expect = Expect.ACCEPTABLE, desc = "Neither is lost.")
public class UnjoinedUpdateStress {
    private final IntVar count = IntVar.of(0);

    @Actor
    public void own() {
        count.updateInt(n -> n + 1);
    }

    @Actor
    public void post() {
        count.postUpdate(n -> n + 1);
    }

    @Arbiter
    public void judge(I_Result result) {
        result.r1 = count.getAsInt();
    }
}
