package dev.ripple.signals.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The code of docs/signals.md. */
class SignalsGuideTest {
    private final List<Object> log = new ArrayList<>();

    record Size(double width, double height) {}

    @Test
    void basics() {
        var price = Var.of(20.0);
        var count = Var.of(3);
        var total = Signal.computed(() -> price.get() * count.get());
        Effect.of(() -> log.add(total.get())); // 60.0
        count.set(4); // 80.0
        price.define(() -> count.get() > 9 ? 15.0 : 20.0); // still 80.0, so the effect does not run
        count.set(10); // 150.0

        assertThat(log).containsExactly(60.0, 80.0, 150.0);
    }

    @Test
    void primitives() {
        var radius = DoubleVar.of(1);
        var circumference = DoubleSignal.computed(() -> 2 * Math.PI * radius.getAsDouble());

        assertThat(circumference.getAsDouble()).isEqualTo(2 * Math.PI);
    }

    @Test
    void derivedVars() {
        var size = Var.of(new Size(2, 3));
        Var<Double> metres = size.field(Size::width, (old, width) -> new Size(width, old.height()));
        Var<Double> centimetres = metres.convert(m -> m * 100, cm -> cm / 100);
        centimetres.set(50.0); // size is now Size(0.5, 3)

        assertThat(size.get()).isEqualTo(new Size(0.5, 3));
    }

    @Test
    void cycles() {
        var a = Var.of(1).named("a");
        var b = a.map(x -> x + 1).named("b");
        var shown = b.map(String::valueOf).recover(e -> e instanceof CycleException c ? "loop " + c.path() : "error");
        Effect.of(() -> log.add(shown.get())); // 2
        a.define(b::get); // loop [a, b]
        a.set(5); // 6

        assertThat(log).containsExactly("2", "loop [a, b]", "6");
    }

    @Test
    void scopes() {
        var user = Var.of("Ann");
        Scope view = Scope.of(
                () -> Effect.of(() -> {
                    String name = user.get();
                    log.add("open " + name);
                    Effect.onCleanup(() -> log.add("close " + name));
                }),
                failure -> log.add("failed: " + failure));
        user.set("Bo"); // close Ann, open Bo
        view.close(); // close Bo

        assertThat(log).containsExactly("open Ann", "close Ann", "open Bo", "close Bo");
    }

    @Test
    void transactions() {
        var from = Var.of(10);
        var to = Var.of(0);

        assertThatThrownBy(() -> {
                    Signals.transaction(() -> {
                        to.update(x -> x + 25);
                        from.update(x -> x - 25);
                        if (from.get() < 0) {
                            throw new IllegalStateException("overdrawn"); // both writes are undone
                        }
                    });
                })
                .hasMessage("overdrawn");
        assertThat(List.of(from.get(), to.get())).containsExactly(10, 0);
    }

    @Test
    void sources() {
        var bean = new AtomicReference<>("old");
        var support = new PropertyChangeSupport(bean);

        Signal<String> title = Signal.polled(bean::get, changed -> {
            PropertyChangeListener listener = event -> changed.run();
            support.addPropertyChangeListener(listener);
            return () -> support.removePropertyChangeListener(listener);
        });

        Effect.of(() -> log.add(title.get()));
        support.firePropertyChange("title", bean.getAndSet("new"), "new");
        assertThat(log).containsExactly("old", "new");
    }

    @Test
    void anEqualRecordIsNoChange() {
        var size = Var.of(new Size(2, 3));
        Effect.of(() -> log.add(size.get()));
        size.set(new Size(2, 3)); // an equal record, so the effect does not run

        assertThat(log).hasSize(1);
    }

    @Test
    void aFamilyOfCounts() {
        var tags = Var.of(List.of("bug", "idea"));
        Function<String, Signal<Long>> countOf = Signals.family(
                tag -> tags.map(all -> all.stream().filter(tag::equals).count()));
        Effect.of(() -> log.add(countOf.apply("bug").get()));
        tags.set(List.of("bug", "bug"));

        assertThat(log).containsExactly(1L, 2L);
    }

    @Test
    void aBranchNotTaken() {
        var member = Var.of(false);
        var discount = Var.of(5);
        var toPay = Signal.computed(() -> member.get() ? 100 - discount.get() : 100);
        Effect.of(() -> log.add(toPay.get())); // 100
        discount.set(10); // nothing runs, as the formula did not read the discount
        member.set(true); // 90

        assertThat(log).containsExactly(100, 90);
    }

    @Test
    void batches() {
        var first = Var.of("Ann");
        var last = Var.of("Lee");
        Effect.of(() -> log.add(first.get() + " " + last.get())); // Ann Lee
        Signals.batch(() -> {
            first.set("Bo");
            last.set("Kim");
        }); // Bo Kim, and never Bo Lee

        assertThat(log).containsExactly("Ann Lee", "Bo Kim");
    }
}
