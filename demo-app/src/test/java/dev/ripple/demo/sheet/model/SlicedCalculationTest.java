package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A long formula lets a slice end, and gives the same result when it is started again. */
class SlicedCalculationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =SUM(SEQUENCE(1200,1000,A1,0))                                       | 2400000
            =IFERROR(INDEX(SORT(MOD(SEQUENCE(150000)*7919,150000)),A1),-1)       | 1
            =IFERROR(SUM(MAKEARRAY(800,800,LAMBDA(r,c,A1))),-1)                  | 1280000
            """)
    void anEditGetsInBetween(String formula, String expected) {
        try (VirtualTime time = VirtualTime.install()) {
            Cells cells = Cells.empty().enter("A1", "5").enter("C1", formula);
            Deferred<String> shown = Deferred.of(Signal.computed(() -> cells.text("C1")), "waiting");
            var seen = new ArrayList<String>();
            try (Effect watching = Effect.of(() -> seen.add(shown.get()))) {
                Deferred.runSlice();
                assertThat(shown.pending().get()).isTrue();
                cells.enter("A1", "2");
                time.advance(Duration.ZERO);
            }
            assertThat(seen).containsExactly("waiting", expected);
        }
    }
}
