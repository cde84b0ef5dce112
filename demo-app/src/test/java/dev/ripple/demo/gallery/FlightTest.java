package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.Recorder;
import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class FlightTest {
    private final Flight model = new Flight(LocalDate.of(2014, 4, 4), Locale.GERMANY);

    @Test
    void startsAsAOneWayFlightThatCanBeBooked() {
        assertThat(model.returns.get()).isFalse();
        assertThat(model.end.text().get()).isEqualTo("04.04.2014");
        assertThat(model.form.valid().get()).isTrue();
        model.book();
        assertThat(model.message.get()).isEqualTo("You have booked a one-way flight on 04.04.2014.");
    }

    @Test
    void aReturnMayNotComeBeforeTheStart() {
        model.kind.set(Flight.RETURN);
        var valid = Recorder.of(model.form.valid());
        model.start.text().set("05.04.2014");
        model.end.text().set("06.04.2014");
        assertThat(valid).containsExactly(true, false, true);
        model.book();
        assertThat(model.message.get()).endsWith("return flight on 05.04.2014, returning on 06.04.2014.");
    }

    @Test
    void aBadDateCountsOnlyInAnEnabledField() {
        var valid = Recorder.of(model.form.valid());
        model.end.text().set("30.02.2015");
        assertThat(valid.take()).containsExactly(true);
        model.kind.set(Flight.RETURN);
        assertThat(model.end.shownError().get()).isPresent();
        model.kind.set(Flight.ONE_WAY);
        model.start.text().set("soon");
        assertThat(valid.take()).containsExactly(false, true, false);
    }
}
