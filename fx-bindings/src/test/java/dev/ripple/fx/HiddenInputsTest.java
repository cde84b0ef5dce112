package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.layout.Pane;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Imports of observables that follow others without naming them, or that JavaFX holds only weakly. */
@ExtendWith(Uncaughts.class)
class HiddenInputsTest {
    private final IntegerProperty number = new SimpleIntegerProperty(1);

    private static IntegerProperty boundTo(ObservableValue<? extends Number> source) {
        var bound = new SimpleIntegerProperty();
        bound.bind(source);
        return bound;
    }

    @Property(seed = "3", tries = 300)
    void noReaderOfASourceSeesOldAndNewMixed(@ForAll long seed) {
        var random = new Random(seed);
        var source = new SimpleIntegerProperty();
        List<ObservableValue<? extends Number>> terms = new ArrayList<>(List.of(source));
        List<Integer> offsets = new ArrayList<>(List.of(0));
        List<Effect> readers = new ArrayList<>();
        List<Integer> errors = new ArrayList<>();
        Map<Integer, Integer> lastSeen = new HashMap<>();
        for (int step = 0; step < 40; step++) {
            int index = random.nextInt(terms.size());
            ObservableValue<? extends Number> term = terms.get(index);
            int offset = offsets.get(index);
            int kind = random.nextInt(7);
            if (kind < 3) {
                terms.add(
                        kind == 0
                                ? boundTo(term)
                                : kind == 1
                                        ? term.map(value -> value.intValue() + 1)
                                        : Bindings.createIntegerBinding(
                                                () -> term.getValue().intValue() + 1, term));
                offsets.add(offset + Math.min(kind, 1));
            } else if (kind < 5) {
                int reader = step;
                readers.add(Effect.of(() -> {
                    int value = Fx.signal(term).get().intValue() - offset;
                    errors.add(value - Fx.intSignal(source).get());
                    lastSeen.put(reader, value);
                    Effect.onCleanup(() -> lastSeen.remove(reader));
                }));
            } else if (kind == 5 && random.nextInt(3) == 0 && !readers.isEmpty()) {
                readers.remove(random.nextInt(readers.size())).close();
            } else {
                source.set(random.nextInt(4));
            }
            assertThat(errors).allMatch(error -> error == 0);
            assertThat(lastSeen.values()).allMatch(value -> value == source.get());
        }
        readers.forEach(Effect::close);
    }

    @Test
    void aPropertyThatIsBoundAfterItsImportChangesWithItsSource() {
        var later = new SimpleIntegerProperty(1);
        List<String> seen = Recorded.of(
                () -> Fx.signal(number).get() + "/" + Fx.signal(later).get());
        later.bind(number);
        number.set(2);
        number.set(3);
        assertThat(seen).containsExactly("1/1", "2/2", "3/3");
    }

    @Test
    void aListAndItsFilteredListChangeInOneStep() {
        ObservableList<Integer> list = FXCollections.observableArrayList(1);
        Effect.of(Fx.contentOf(list)::get);
        Signal<List<Integer>> odd = Fx.contentOf(list.filtered(value -> value % 2 == 1));
        List<String> seen = Recorded.of(() -> Fx.contentOf(list).get() + "/" + odd.get());
        list.add(3);
        list.set(0, 5);
        assertThat(seen).containsExactly("[1]/[1]", "[1, 3]/[1, 3]", "[5, 3]/[5, 3]");
    }

    @Test
    void aValueThatChangesSilentlyHoldsNoOtherImportBackForLong() {
        try (var time = VirtualTime.install()) {
            int[] hidden = {0};
            var silent = new SimpleIntegerProperty() {
                @Override
                public int get() {
                    return hidden[0];
                }
            };
            Effect reader = Effect.of(Fx.signal(silent)::get);
            IntegerProperty bound = boundTo(number);
            List<Number> seen = Recorded.of(Fx.signal(bound));
            hidden[0] = 1;
            number.set(2);
            time.advance(Duration.ZERO);
            assertThat(seen).containsExactly(1, bound.get());
            reader.close();
        }
    }

    @Test
    void effectsAndLinksOnWeaklyHeldWrappersSurviveACollection() {
        ObservableList<String> names = FXCollections.observableArrayList();
        var linked = new SimpleIntegerProperty();
        var bound = new SimpleIntegerProperty();
        var model = Var.of(1);
        List<List<?>> seen = List.of(
                Recorded.of(Fx.signal(number.asObject())),
                Recorded.of(Fx.signal(number.add(1).asObject())),
                Recorded.of(Fx.signal(number.asObject().asString())),
                Recorded.of(Fx.contentOf(names.filtered(name -> true).sorted())),
                Recorded.of(Fx.listSignal(FXCollections.unmodifiableObservableList(names))));
        Fx.bindBidirectional(linked.asObject(), model);
        Fx.bind(bound.asObject(), model);

        Gc.force();
        number.set(2);
        names.add("Ann");
        model.set(5);

        assertThat(seen).<Object>map(Recorded::last).containsExactly(2, 3, "2", List.of("Ann"), List.of("Ann"));
        assertThat(List.of(linked.get(), bound.get())).containsOnly(5);
    }

    @Test
    void aBindingThatReadsAWrapperOfItsViewDoesNotLeakIt() {
        var model = Var.of("a");
        var view = new Pane();
        Signal<Double> width = Fx.signal(view.widthProperty().asObject());
        Fx.bind(view.idProperty(), width.map(value -> model.get() + value));
        var reference = new WeakReference<>(view);
        view = null;
        width = null;
        Gc.assertCollected(reference);
        model.set("b");
    }
}
