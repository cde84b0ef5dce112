package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleFloatProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class LinkTest {
    private final IntVar model = IntVar.of(5);
    private final IntegerProperty property = new SimpleIntegerProperty(1);

    @Test
    void itStartsFromTheVarAndWorksBothWaysUntilClosed() {
        Effect link = Fx.bindBidirectional(property, model);
        assertThat(property.get()).isEqualTo(5);
        property.set(6);
        assertThat(model.get()).isEqualTo(6);
        model.set(7);
        assertThat(property.get()).isEqualTo(7);

        link.close();
        property.set(8);
        model.set(9);
        assertThat(List.of(property.get(), model.get())).containsExactly(8, 9);
    }

    @Test
    void eachKindOfNumberKeepsItsType() {
        var real = new SimpleDoubleProperty();
        var small = new SimpleFloatProperty();
        var big = new SimpleLongProperty();
        var realModel = DoubleVar.of(1);
        var smallModel = Var.of(1f);
        var bigModel = Var.of(1L);
        Fx.bindBidirectional(real, realModel);
        Fx.bindBidirectional(small, smallModel);
        Fx.bindBidirectional(big, bigModel);
        real.set(2);
        small.set(2);
        big.set(2);
        assertThat(List.<Object>of(realModel.get(), smallModel.get(), bigModel.get()))
                .containsExactly(2.0, 2f, 2L);
    }

    @Test
    void aModelThatClampsInAnEffectWinsEveryTime() {
        Fx.bindBidirectional(property, model);
        Effect.of(() -> model.set(Math.min(model.get(), 10)));
        for (int attempt = 0; attempt < 2; attempt++) {
            property.set(50);
            assertThat(List.of(property.get(), model.get())).containsOnly(10);
        }
    }

    @Test
    void aPropertyThatClampsLeavesTheModelAlone() {
        property.addListener((observable, old, now) -> property.set(Math.min(now.intValue(), 10)));
        Fx.bindBidirectional(property, model);
        model.set(50);
        assertThat(List.of(property.get(), model.get())).containsExactly(10, 50);
    }

    @Test
    void aBoundPropertyIsRefusedAndNothingIsLeft() {
        var source = new SimpleIntegerProperty(1);
        property.bind(source);
        assertThatThrownBy(() -> Fx.bindBidirectional(property, model))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("already bound");
        source.set(2);
        assertThat(model.get()).isEqualTo(5);
        assertThat(model.node().orElseThrow().readerCount()).isZero();
    }

    @Test
    void showingAFormulasValueDoesNotTakeTheFormulaAway() {
        var base = Var.of(1);
        model.define(() -> base.get() * 2);
        Fx.bindBidirectional(property, model);
        base.set(2);
        base.set(3);
        assertThat(property.get()).isEqualTo(6);
    }

    @Test
    void anEditThatTheModelRefusesIsUndone() {
        var boxed = new SimpleObjectProperty<Integer>();
        Fx.bindBidirectional(boxed, model);
        boxed.set(null);
        assertThat(boxed.get()).isEqualTo(5);
        assertThat(Uncaughts.take()).hasSize(1);
    }

    @Test
    void anEditInAFailedTransactionIsUndone() {
        Fx.bindBidirectional(property, model);
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    property.set(6);
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(List.of(property.get(), model.get())).containsOnly(5);
    }
}
