package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleIntegerProperty;
import org.junit.jupiter.api.Test;

/** The two sides agree again after a change was taken back or refused. */
class MishapTest {
    @Test
    void aJavaFxBindingForgetsAValueThatWasTakenBack() {
        var value = Var.of(1);
        var exported = Fx.observable(value);
        var binding = Bindings.createObjectBinding(exported::get, exported);

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    value.set(2);
                    throw new IllegalStateException("saw " + binding.get());
                }))
                .hasMessage("saw 2");

        assertThat(binding.get()).isOne();
    }

    @Test
    void anImportedBindingOutlivesACollectionAndItsOwnFailure() {
        var property = new SimpleIntegerProperty(1);
        var seen = new ArrayList<Number>();
        Fx.signal(Bindings.divide(6, property.add(0))).recover(failure -> -1).watch((old, now) -> seen.add(now));

        System.gc();
        IntStream.of(0, 2, 3).forEach(property::set);

        assertThat(seen).containsExactly(-1, 3, 2);
    }

    @Test
    void anImportStillHearsAfterAWriteFromTheWrongThread() throws InterruptedException {
        var property = new SimpleIntegerProperty(1);
        var seen = new ArrayList<Object>();
        Effect.of(() -> seen.add(Fx.signal(property).get()));
        var wrong = new Thread(() -> property.set(2));
        wrong.setUncaughtExceptionHandler((thread, failure) -> seen.add(failure.getClass()));

        wrong.start();
        wrong.join();
        property.set(3);

        assertThat(seen).containsExactly(1, ForeignThreadException.class, 3);
    }
}
