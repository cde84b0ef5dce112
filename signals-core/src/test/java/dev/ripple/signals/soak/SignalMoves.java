package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Vars, computeds, sources and timed signals. */
final class SignalMoves {
    private final World w;
    private final List<Runnable> outsideChanges = new ArrayList<>();

    SignalMoves(World w) {
        this.w = w;
        for (int i = 0; i < 2; i++) {
            w.plain.add(Var.of(i).named("plain" + i));
            w.vars.add(IntVar.of(i).named("int" + i));
            w.vars.add(Var.of(i).named("var" + i));
        }
        w.plain.forEach(w::add);
        w.vars.forEach(w::add);
        polled();
        w.offer("set", 8, () -> target().set(w.number()));
        w.offer("update", 1, () -> target().update(this::next));
        w.offer("post", 1, () -> target().post(w.number()));
        w.offer("postUpdate", 1, () -> target().postUpdate(this::next));
        w.offer("mutate", 1, () -> target().mutate(this::next));
        w.offer("define", 3, this::define);
        w.offer("read", 4, () -> w.pick(w.all).get());
        w.offer("computed", 3, this::computed);
        w.offer("equality", 1, this::withEquality);
        w.offer("recover", 1, () -> w.add(w.pick(w.signals).recover(failure -> -1)));
        w.offer("polled", 1, this::polled);
        w.offer("pushed", 1, this::pushed);
        w.offer("outside", 3, () -> w.pick(outsideChanges).run());
        w.offer("lag", 2, this::lag);
        w.offer("interval", 1, () -> w.add(Time.interval(w.duration()).map(ticks -> (int) Math.min(ticks, 5))));
    }

    private Var<Integer> target() {
        return w.pick(w.random.nextBoolean() ? w.plain : w.vars);
    }

    private int next(int value) {
        w.chaos.strike(Chaos.Callback.UPDATE);
        return (value + 1) % 6;
    }

    private Supplier<Integer> formula() {
        Signal<Integer> test = w.pick(w.signals);
        Signal<Integer> left = w.pick(w.signals);
        Signal<Integer> right = w.pick(w.signals);
        return () -> w.chaos.pure(Chaos.Callback.COMPUTED, test.get() % 2 == 0 ? left.get() : (right.get() + 1) % 6);
    }

    private void define() {
        w.pick(w.vars).define(formula());
    }

    private void computed() {
        Supplier<Integer> formula = formula();
        w.signals.add(w.modelled("computed", Signal.computed(formula), formula));
    }

    private void withEquality() {
        Signal<Integer> input = w.pick(w.signals);
        Signal<Integer> copy = Signal.computed(
                () -> w.chaos.weather.get() * 0 + input.get(),
                (a, b) -> w.chaos.pure(Chaos.Callback.EQUALITY, a.equals(b)));
        w.signals.add(w.modelled("equality", copy, input));
    }

    private void polled() {
        var value = new AtomicInteger();
        var listeners = new ArrayList<Runnable>();
        Signal<Integer> source = Signal.polled(
                () -> w.chaos.pure(Chaos.Callback.POLL, value.get()), changed -> listen(listeners, changed));
        w.signals.add(w.modelled("polled", source, value::get));
        outsideChanges.add(() -> {
            value.set(w.number());
            Signals.batch(() -> List.copyOf(listeners).forEach(Runnable::run));
        });
    }

    private void pushed() {
        var sinks = new ArrayList<Consumer<Integer>>();
        w.add(Signal.pushed(0, sink -> listen(sinks, sink)));
        outsideChanges.add(() -> List.copyOf(sinks).forEach(sink -> sink.accept(w.number())));
    }

    private <L> Runnable listen(List<L> listeners, L listener) {
        w.chaos.strike(Chaos.Callback.ATTACH);
        listeners.add(listener);
        return w.debt(Chaos.Callback.DETACH, () -> listeners.remove(listener));
    }

    private void lag() {
        Signal<Integer> input = w.pick(w.signals);
        Signal<Integer> lag =
                switch (w.random.nextInt(4)) {
                    case 0 -> Time.debounce(input, w.duration());
                    case 1 -> Time.throttle(input, w.duration());
                    case 2 -> Deferred.of(input, 0);
                    default -> Time.delay(input, w.duration());
                };
        w.add(lag);
        w.lawsAtRest.add(() -> w.ifReadable(
                lag, value -> assertThat(value).as("%s at rest", lag).isEqualTo(input.get())));
    }
}
