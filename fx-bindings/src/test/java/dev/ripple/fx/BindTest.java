package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class BindTest {
    private final Var<String> model = Var.of("a");
    private final StringProperty target = new SimpleStringProperty();

    @Test
    void theTargetFollowsUntilClosedAndIsThenFree() {
        Effect binding = Fx.bind(target, () -> model.get() + "!");
        model.set("b");
        assertThat(target.get()).isEqualTo("b!");
        assertThat(target.isBound()).isTrue();

        binding.close();
        model.set("c");
        assertThat(target.get()).isEqualTo("b!");
        assertThat(target.isBound()).isFalse();
    }

    @Test
    void eachPrimitiveKindIsBound() {
        var number = DoubleVar.of(1);
        var real = new SimpleDoubleProperty();
        var boxed = new SimpleDoubleProperty();
        var whole = new SimpleIntegerProperty();
        var big = new SimpleLongProperty();
        var flag = new SimpleBooleanProperty();
        Fx.bindDouble(real, number);
        Fx.bind(boxed, () -> number.get() * 2);
        Fx.bindInt(whole, () -> (int) number.getAsDouble());
        Fx.bindLong(big, () -> (long) number.getAsDouble() << 40);
        Fx.bindBoolean(flag, () -> number.get() > 2);
        assertThat(List.of(real.get(), boxed.get(), whole.get(), big.get(), flag.get()))
                .isEqualTo(List.of(1.0, 2.0, 1, 1L << 40, false));

        number.set(2.5);
        assertThat(List.of(real.get(), boxed.get(), whole.get(), big.get(), flag.get()))
                .isEqualTo(List.of(2.5, 5.0, 2, 2L << 40, true));
    }

    @Test
    void unbindingOrBindingAnewEndsTheBinding() {
        Effect first = Fx.bind(target, model);
        Effect second = Fx.bind(target, () -> "second " + model.get());
        assertThat(first.isClosed()).isTrue();
        first.close();
        model.set("b");
        assertThat(target.get()).isEqualTo("second b");

        target.unbind();
        assertThat(second.isClosed()).isTrue();
    }

    @Test
    void whatTheTargetsListenerReadsIsNotTracked() {
        var other = Var.of(0);
        var runs = new AtomicInteger();
        target.addListener((property, old, now) -> other.get());
        Fx.bind(target, () -> model.get() + runs.incrementAndGet());
        other.set(1);
        model.set("b");
        other.set(2);
        assertThat(runs).hasValue(2);
    }

    @Test
    void whatTheTargetsListenerCreatesOutlivesTheNextUpdate() {
        var created = new ArrayList<Effect>();
        target.addListener((property, old, now) -> created.add(Effect.of(model::get)));
        Fx.bind(target, model);
        model.set("b");
        model.set("c");
        assertThat(created).hasSize(3).noneMatch(Effect::isClosed);
    }

    @Test
    void aFormulaThatFailsAtFirstLeavesNoBinding() {
        assertThatThrownBy(() -> Fx.bind(target, () -> "" + Integer.parseInt(model.get())))
                .isInstanceOf(NumberFormatException.class);
        model.set("1");
        assertThat(target.isBound()).isFalse();
        assertThat(target.get()).isNull();
    }

    @Test
    void aLaterFailureGoesToTheScopeAndTheBindingRecovers() {
        var failures = new ArrayList<Throwable>();
        model.set("1");
        Scope.of(() -> Fx.bind(target, () -> "#" + Integer.parseInt(model.get())), failures::add);
        model.set("x");
        assertThat(failures).hasSize(1);
        assertThat(target.get()).isEqualTo("#1");
        model.set("2");
        assertThat(target.get()).isEqualTo("#2");
    }

    @Test
    void anEqualObservableListStillReplacesTheOldOne() {
        ObservableList<String> first = FXCollections.observableArrayList();
        ObservableList<String> second = FXCollections.observableArrayList();
        var items = new SimpleObjectProperty<ObservableList<String>>();
        Fx.bind(items, () -> model.get().equals("a") ? first : second);
        assertThat(items.get()).isSameAs(first);
        model.set("b");
        assertThat(items.get()).isSameAs(second);
    }

    @Test
    void aBindingDeferredInAComputedStartsAfterTheRead() {
        Signal<StringProperty> view = Signal.computed(() -> {
            var made = new SimpleStringProperty();
            Scope.deferred(() -> Fx.bind(made, model));
            return made;
        });
        StringProperty made = view.get();
        model.set("b");
        assertThat(made.get()).isEqualTo("b");
    }

    @Test
    void aFailedTransactionLeavesTheTargetAlone() {
        Fx.bind(target, model);
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    model.set("b");
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(target.get()).isEqualTo("a");
    }

    @Test
    void aPerFrameBindingAppliesOnlyTheLastValueOfEachFrame() {
        try (var time = VirtualTime.install()) {
            var seen = new ArrayList<String>();
            target.addListener((property, old, now) -> seen.add(now));
            Effect binding = Fx.bindPerFrame(target, model);
            model.set("b");
            model.set("c");
            assertThat(target.get()).isEqualTo("a");
            time.advance(Duration.ofMillis(17));
            model.set("d");
            binding.close();
            time.advance(Duration.ofSeconds(1));
            assertThat(seen).containsExactly("a", "c");
        }
    }
}
