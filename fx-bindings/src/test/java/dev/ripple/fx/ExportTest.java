package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Leaks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class ExportTest {
    private final IntVar model = IntVar.of(5);

    @Test
    void itObservesOnlyWhileItHasListeners() {
        var runs = new AtomicInteger();
        var exported = Fx.observable(model.map(value -> value + runs.incrementAndGet()));
        ChangeListener<Integer> listener = (property, old, now) -> {};
        model.set(6);
        assertThat(runs).hasValue(0);
        exported.addListener(listener);
        model.set(7);
        assertThat(runs).hasValue(2);
        exported.removeListener(listener);
        model.set(8);
        assertThat(runs).hasValue(2);
    }

    @Test
    void invalidationFiresOnceUntilTheValueIsRead() {
        var exported = Fx.observableInt(model);
        var fired = new AtomicInteger();
        exported.addListener((InvalidationListener) invalid -> fired.incrementAndGet());
        model.set(6);
        model.set(7);
        assertThat(fired).hasValue(1);
        assertThat(exported.get()).isEqualTo(7);
        model.set(8);
        assertThat(fired).hasValue(2);
    }

    @Test
    void aClampingListenerDoesNotConfuseTheNextOne() {
        var exported = Fx.observable(model);
        var changes = new ArrayList<List<Integer>>();
        exported.addListener((property, old, now) -> model.set(Math.min(now, 10)));
        exported.addListener((property, old, now) -> changes.add(List.of(old, now)));
        model.set(15);
        model.set(15);
        model.set(3);
        assertThat(changes).containsExactly(List.of(5, 10), List.of(10, 3));
    }

    @Test
    void aListenerThatThrowsOrLeavesStopsNoOther() {
        var exported = Fx.observable(model);
        var seen = new ArrayList<Integer>();
        exported.addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Integer> property, Integer old, Integer now) {
                exported.removeListener(this);
                throw new IllegalStateException("listener");
            }
        });
        exported.addListener((property, old, now) -> seen.add(now));
        model.set(6);
        model.set(7);
        assertThat(seen).containsExactly(6, 7);
        assertThat(Uncaughts.take()).extracting(Throwable::getMessage).containsExactly("listener");
    }

    @Test
    void aFailureReachesTheReaderAndTheExportRecovers() {
        var exported = Fx.observable(model.map(value -> 10 / value));
        var seen = new ArrayList<Integer>();
        exported.addListener((property, old, now) -> seen.add(now));
        model.set(0);
        assertThat(Uncaughts.take()).singleElement().isInstanceOf(ArithmeticException.class);
        model.set(1);
        assertThat(seen).containsExactly(10);
    }

    @Test
    void itStaysReadableAfterItsScopeCloses() {
        var target = new SimpleObjectProperty<Integer>();
        Leaks.assertNone(() -> target.bind(Fx.observable(model)));
        target.unbind();
        assertThat(target.get()).isEqualTo(5);
    }

    @Test
    void aListenerAddedInAnEffectOutlivesIt() {
        var exported = Fx.observable(model);
        var seen = new ArrayList<Integer>();
        Effect.of(() -> exported.addListener((property, old, now) -> seen.add(now)))
                .close();
        model.set(6);
        assertThat(seen).containsExactly(6);
    }

    @Test
    void eachKindFeedsJavaFxsOwnBindings() {
        var name = Var.of("a");
        var real = DoubleVar.of(1);
        var big = LongVar.of(1);
        var flag = BooleanVar.of(false);
        var readOnly = Bindings.concat(
                Fx.observableString(name),
                Fx.observableDouble(real).add(1),
                Fx.observableLong(big),
                Fx.observableBoolean(flag).not());
        var writable = Bindings.concat(
                Fx.stringProperty(name),
                Fx.doubleProperty(real).add(1),
                Fx.longProperty(big),
                Fx.booleanProperty(flag).not());
        assertThat(List.of(readOnly.get(), writable.get())).containsOnly("a2.01true");

        Fx.stringProperty(name).set("b");
        Fx.doubleProperty(real).set(2);
        Fx.longProperty(big).set(7);
        Fx.booleanProperty(flag).set(true);
        assertThat(List.of(readOnly.get(), writable.get())).containsOnly("b3.07false");
    }

    @Test
    void aRoundTripThroughJavaFxDoesNotGlitch() {
        Signal<Integer> again = Fx.signal(Fx.observable(model));
        List<Integer> differences = Recorded.of(() -> model.get() - again.get());
        model.set(6);
        assertThat(differences).containsOnly(0);
    }

    @Test
    void aComputedMayBuildAJavaFxBindingOnAnExport() {
        var exported = Fx.observableInt(model);
        List<Number> seen = Recorded.of(Signal.constant(1).flatMap(step -> Fx.signal(exported.add(step))));
        model.set(6);
        assertThat(seen).containsExactly(6, 7);
    }

    @Test
    void aBoundExportGivesItsVarAFormula() {
        var source = new SimpleIntegerProperty(1);
        var exported = Fx.intProperty(model);
        List<Integer> seen = Recorded.of(model);
        exported.bind(source);
        source.set(2);
        assertThatThrownBy(() -> exported.set(9)).hasMessageContaining("is bound");

        exported.unbind();
        source.set(3);
        exported.set(9);
        assertThat(seen).containsExactly(5, 1, 2, 9);
    }
}
