package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each kind of primitive Var has its own copy of these members. */
class PrimitiveTest extends InVirtualTime {
    private <T> void behavesAsAVar(Var<T> target, T first, T second) {
        Signal<T> view = target.asReadOnly().named("shown");
        var seen = Recorder.of(view);
        Supplier<T> formula = () -> second;

        target.define(formula);
        assertThat(target.formula().get()).isSameAs(formula);
        target.post(first);
        pass(0);
        target.postUpdate(old -> second);
        pass(0);

        assertThat(seen).containsExactly(first, second, first, second);
        assertThat(view.peek()).isEqualTo(second);
        assertThat(view).hasToString("shown = " + second);
        assertThat(target.named("written")).isSameAs(target);
        assertThatThrownBy(() -> target.set(null)).hasMessageContaining("'written'");
    }

    @Test
    void eachKindBehavesAsAVar() {
        behavesAsAVar(IntVar.of(1), 1, 2);
        behavesAsAVar(LongVar.of(1), 1L, 2L);
        behavesAsAVar(DoubleVar.of(1), 1.0, 2.0);
        behavesAsAVar(BooleanVar.of(false), false, true);
    }

    @Test
    void unboxedFormulasAndUpdatesShowThroughEveryReader() {
        var whole = IntVar.of(0);
        var wide = LongVar.of(0);
        var real = DoubleVar.of(0);
        var flag = BooleanVar.of(false);
        whole.defineInt(() -> 2);
        wide.defineLong(() -> 3);
        real.defineDouble(() -> 4);
        flag.defineBoolean(() -> false);
        assertThat(Stream.of(whole, wide, real, flag)
                        .<Object>map(each -> each.formula().get().get()))
                .containsExactly(2, 3L, 4.0, false);

        whole.updateInt(x -> x * 10);
        wide.updateLong(x -> x * 10);
        real.updateDouble(x -> x * 10);
        flag.toggle();

        assertThat(List.of(whole.asReadOnly().getAsInt(), whole.asReadOnly().peekAsInt()))
                .containsOnly(20);
        assertThat(List.of(wide.asReadOnly().getAsLong(), wide.asReadOnly().peekAsLong()))
                .containsOnly(30L);
        assertThat(List.of(real.asReadOnly().getAsDouble(), real.asReadOnly().peekAsDouble()))
                .containsOnly(40.0);
        assertThat(List.of(flag.asReadOnly().getAsBoolean(), flag.asReadOnly().peekAsBoolean()))
                .containsOnly(true);
    }

    @Test
    void eachKindOfSourceIsPolledWhileUnobserved() {
        var outside = new AtomicInteger();
        Source silent = changed -> () -> {};
        List<Signal<?>> sources = List.of(
                IntSignal.polled(outside::get, silent).named("int"),
                LongSignal.polled(outside::get, silent).named("long"),
                DoubleSignal.polled(outside::get, silent).named("double"),
                BooleanSignal.polled(() -> outside.get() > 0, silent).named("boolean"));
        var all = Signal.computed(() -> sources.stream()
                .map(source -> source.name() + " " + source.get())
                .toList());
        all.get();

        outside.set(1);

        assertThat(all.get()).containsExactly("int 1", "long 1", "double 1.0", "boolean true");
    }

    @Test
    void anEqualResultOrValueIsNoChange() {
        var input = LongVar.of(1);
        var real = DoubleSignal.computed(() -> Long.signum(input.getAsLong()));
        var flag = BooleanVar.of(true);
        flag.define(() -> input.getAsLong() < 0);
        var runs = new AtomicInteger();
        Effect.of(() -> {
            real.getAsDouble();
            flag.getAsBoolean();
            runs.incrementAndGet();
        });

        input.post(2);
        pass(0);
        flag.set(false);

        assertThat(runs).hasValue(1);
        assertThat(input.get()).isEqualTo(2);
        assertThat(List.of(
                        flag.peek(),
                        flag.asReadOnly().getAsBoolean(),
                        flag.asReadOnly().peekAsBoolean()))
                .containsOnly(false);
    }
}
