package dev.ripple.signals.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

/** The examples of docs/long-calculations.md. */
class LongCalculationsGuideTest extends InVirtualTime {
    private static final class Progress {
        final int limit;
        int next;
        long sum;

        Progress(int limit) {
            this.limit = limit;
        }

        boolean addNext() {
            sum += ++next;
            return next < limit;
        }
    }

    @Test
    void aDeferredTotal() {
        var log = new ArrayList<String>();
        var rate = DoubleVar.of(1);
        var total = rate.mapDouble(each -> each * 1_000);

        Deferred<Double> shown = Deferred.of(total, 0.0);
        Effect.of(() -> log.add(shown.pending().get() ? "calculating" : "total " + shown.get()));
        time.advance(Duration.ZERO); // calculating, total 1000.0
        rate.set(2); // calculating
        rate.set(3); // redirects the work
        time.advance(Duration.ZERO); // total 3000.0

        assertThat(log).containsExactly("calculating", "total 1000.0", "calculating", "total 3000.0");
    }

    @Test
    void aSumInSteps() {
        var limit = IntVar.of(10_000);

        Signal<Long> sum = Deferred.inSteps(
                () -> new Progress(limit.get()), // the state, kept between slices
                Progress::addNext, // one step, which returns whether more is left
                progress -> progress.sum);

        var seen = Recorder.of(Deferred.of(sum, 0L));
        pass(0);
        assertThat(seen).containsExactly(0L, 50_005_000L);
    }
}
