package dev.ripple.fx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Scope;
import java.util.ArrayList;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class FxEventsTest {
    private final Pane child = new Pane();
    private final Pane parent = new Pane(child);

    @Test
    void eventsArriveUntilTheSubscriptionIsClosedWhateverIsCollected() {
        var seen = new ArrayList<Object>();
        FxEvents.of(parent, ActionEvent.ACTION).subscribe(event -> seen.add("dropped handle"));
        Scope closed = FxEvents.of(parent, ActionEvent.ACTION).subscribe(event -> seen.add("closed"));
        closed.close();
        Gc.force();
        child.fireEvent(new ActionEvent());
        assertThat(seen).containsExactly("dropped handle");
    }

    @Test
    void aSubscriberCanConsumeWhatOnlyACapturingStreamThenSees() {
        var bubbled = FxEvents.of(parent, ActionEvent.ACTION).fold(0, (count, event) -> count + 1);
        var captured = FxEvents.capturing(parent, ActionEvent.ACTION).fold(0, (count, event) -> count + 1);
        child.fireEvent(new ActionEvent());
        FxEvents.of(child, ActionEvent.ACTION).subscribe(Event::consume);
        child.fireEvent(new ActionEvent());
        assertThat(bubbled.get()).isEqualTo(1);
        assertThat(captured.get()).isEqualTo(2);
    }
}
