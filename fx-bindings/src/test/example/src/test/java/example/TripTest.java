package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TripTest {
    @Test
    void thoseWhoDidNotPayOweTheirShare() {
        try (var time = VirtualTime.install()) {
            var trip = new Trip(time);
            trip.amount.text().set("30");
            trip.add();
            assertEquals(List.of("Bo", "Cy"), trip.debtors.get());

            trip.currency.set("USD");
            time.advance(Duration.ZERO); // runs the load
            assertEquals("-11.00 USD", trip.show(trip.balance("Bo")));

            trip.history.undo();
            assertEquals(List.of(), trip.debtors.get());
        }
    }
}
