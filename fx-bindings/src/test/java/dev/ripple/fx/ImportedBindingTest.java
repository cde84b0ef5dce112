package dev.ripple.fx;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.testing.VirtualTime;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JavaFX's own bindings, read as signals. */
@ExtendWith(Uncaughts.class)
class ImportedBindingTest {
    @AutoClose
    private final VirtualTime time = VirtualTime.install();

    private final IntegerProperty number = new SimpleIntegerProperty(1);
    private final StringProperty text = new SimpleStringProperty("1");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPropertyAndItsBindingsChangeInOneStep(boolean observedBeforeTheyAreMade) {
        Signal<Integer> plain = Fx.intSignal(number);
        if (observedBeforeTheyAreMade) {
            Effect.of(plain::get);
        }
        var twice = number.multiply(2);
        Signal<Integer> inner = Fx.intSignal(twice);
        Signal<Number> diamond = Fx.signal(twice.add(number.multiply(10)));
        List<List<Number>> seen = Recorded.of(() -> List.of(plain.get(), inner.get(), diamond.get()));

        number.set(2);
        number.set(3);

        assertThat(seen).containsExactly(List.of(1, 2, 12), List.of(2, 4, 24), List.of(3, 6, 36));
    }

    @Test
    void aListAndItsBindingsChangeInOneStep() {
        ObservableList<String> list = FXCollections.observableArrayList();
        var size = Fx.signal(Bindings.size(list));
        var empty = Fx.signal(Bindings.isEmpty(list));
        List<String> seen = Recorded.of(() -> Fx.contentOf(list).get() + " " + size.get() + " " + empty.get());
        list.add("a");
        assertThat(seen).containsExactly("[] 0 true", "[a] 1 false");
    }

    @Test
    void aBindingThatIsInvalidatedByHandIsHeard() {
        var outside = new AtomicInteger();
        var sum = Bindings.createIntegerBinding(() -> number.get() + outside.get(), number);
        List<Number> seen = Recorded.of(Fx.signal(sum));
        number.set(2);
        outside.set(10);
        sum.invalidate();
        assertThat(seen).containsExactly(1, 2, 12);
    }

    @Test
    void aListenerThatClampsThePropertyLeavesItsBindingRight() {
        var twice = Fx.signal(number.multiply(2));
        List<String> seen = Recorded.of(() -> Fx.signal(number).get() + " " + twice.get());
        number.addListener(invalid -> number.set(Math.min(5, number.get())));
        Effect.of(Fx.signal(number.add(1))::get);
        IntStream.of(9, 9, 3).forEach(number::set);
        assertThat(seen).containsExactly("1 2", "5 10", "3 6");
    }

    private List<Object> parsed() {
        return Recorded.of(Fx.signal(text.<Object>map(Integer::valueOf)).recover(Exception::getMessage));
    }

    private void type(String... texts) {
        for (String typed : texts) {
            text.set(typed);
            time.advance(ofSeconds(1));
        }
    }

    @Test
    void aMappedPropertyHealsAfterItsMapperHasThrown() {
        List<Object> seen = parsed();
        text.set("x");
        Gc.force();
        type("y", "2");
        text.set("3");
        assertThat(seen).containsExactly(1, "For input string: \"x\"", "For input string: \"y\"", 2, 3);
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void aMappedPropertyThatThrowsFromTheStartHealsToo() {
        text.set("x");
        List<Object> seen = parsed();
        Gc.force();
        type("2");
        Gc.force();
        text.set("3");
        assertThat(seen).endsWith("For input string: \"x\"", 2, 3);
    }

    @Test
    void aBindingThatThrowsFromTheStartHealsAtOnce() {
        number.set(0);
        List<Number> seen = Recorded.of(Fx.signal(Bindings.divide(6, number)).recover(failure -> -1));
        Gc.force();
        IntStream.of(2, 3).forEach(number::set);
        assertThat(seen).containsExactly(-1, 3, 2);
    }

    @Test
    void aFailedImportIsLookedAtOnlyWhileItIsObservedAndAlive() {
        Effect reader = Effect.of(Fx.signal(text.map(Integer::valueOf)).outcome()::get);
        text.set("x");
        assertThat(time.pendingTimers()).isOne();
        reader.close();
        assertThat(time.pendingTimers()).isZero();

        StringProperty dropped = new SimpleStringProperty("1");
        Effect.of(Fx.signal(dropped.map(Integer::valueOf)).outcome()::get);
        dropped.set("x");
        var reference = new WeakReference<>(dropped);
        dropped = null;
        Gc.assertCollected(reference);
        time.advance(ofSeconds(1));
        assertThat(time.pendingTimers()).isZero();
    }
}
