package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.events.Group;
import dev.ripple.signals.events.Held;
import dev.ripple.signals.events.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Emitters, operators and consumers. */
final class EventMoves {
    final List<Events<Integer>> streams = new ArrayList<>();

    private final World w;
    private final List<Sink<Integer>> sinks = new ArrayList<>();
    private final Emitter<Integer> payments = Emitter.create();

    /** The sum of the payments. As a Var it is rolled back with them. */
    private final IntVar paid = IntVar.of(0);

    EventMoves(World w) {
        this.w = w;
        streams.add(payments);
        emitter();
        w.offer("emitter", 1, this::emitter);
        w.offer("from", 1, () -> streams.add(Events.from(this::attach)));
        w.offer("changes", 1, () -> streams.add(Events.changes(w.pick(w.signals))));
        w.offer("values", 2, this::values);
        w.offer("operator", 4, () -> streams.add(derive(w.pick(streams), w.pick(streams))));
        w.offer("emit", 5, () -> w.pick(sinks).emit(w.number()));
        w.offer("error", 1, () -> w.pick(sinks).error(new Chaos.Unchecked()));
        w.offer("complete", 1, () -> w.pick(sinks).complete());
        w.offer("pay", 4, this::pay);
        w.offer("account", 1, this::account);
        w.offer("subscribe", 3, this::subscribe);
        w.offer("hold", 1, () -> keep(w.pick(streams).hold(0)));
        w.offer(
                "fold",
                1,
                () -> keep(w.pick(streams).fold(0, (a, b) -> w.chaos.pure(Chaos.Callback.FOLD, (a + b) % 6))));
    }

    private void emitter() {
        Emitter<Integer> emitter = Emitter.create();
        streams.add(emitter);
        sinks.add(emitter);
    }

    private void values() {
        Signal<Integer> signal = w.pick(w.signals);
        Events<Integer> values = Events.values(signal);
        streams.add(values);
        if (w.transactions == 0) {
            var last = new AtomicReference<Object>();
            Scope mirror = Scope.of(() -> values.subscribe(last::set, last::set, () -> {}));
            w.closers.add(mirror::close);
            w.lawsWhenCalm.add(() -> w.ifReadable(signal, value -> {
                if (!mirror.isClosed()) {
                    assertThat(last.get()).as("the last value of %s", signal).isEqualTo(value);
                }
            }));
        }
    }

    private Runnable attach(Sink<Integer> sink) {
        w.chaos.strike(Chaos.Callback.ATTACH);
        sinks.add(sink);
        return w.debt(Chaos.Callback.DETACH, () -> {});
    }

    private <T> T operate(T result) {
        return w.chaos.pure(Chaos.Callback.OPERATOR, result);
    }

    private Events<Integer> derive(Events<Integer> a, Events<Integer> b) {
        Signal<Integer> signal = w.pick(w.signals);
        int kind = w.random.nextInt(20);
        w.log.add("" + kind);
        return switch (kind) {
            case 0 -> a.map(this::operate);
            case 1 -> a.filter(n -> operate(n % 2 == 0));
            case 2 -> a.scan(0, (sum, n) -> operate((sum + n) % 6));
            case 3 -> a.merge(b);
            case 4 -> a.take(w.number());
            case 5 -> a.takeUntil(b);
            case 6 -> a.drop(1).distinct();
            case 7 -> a.unique();
            case 8 -> a.sliding(2).map(List::size);
            case 9 -> a.switchMap(n -> operate(n % 2 == 0 ? b : Events.values(signal)));
            case 10 -> a.groupBy(n -> operate(n % 2)).switchMap(Group::events);
            case 11 -> a.recover(failure -> operate(0));
            case 12 -> a.sample(signal);
            case 13 -> a.debounce(w.duration());
            case 14 -> a.throttle(w.duration());
            case 15 -> a.delay(w.duration());
            case 16 -> a.bufferFor(w.duration()).map(List::size);
            case 17 -> a.buffer(2).map(List::size);
            case 18 -> a.share();
            default ->
                a.relay(out -> {
                    Effect.onCleanup(w.debt(Chaos.Callback.CLEANUP, () -> {}));
                    w.chaos.strike(Chaos.Callback.RELAY);
                    return out;
                });
        };
    }

    private void pay() {
        Signals.batch(() -> {
            int amount = 1 + w.number();
            paid.updateInt(sum -> sum + amount);
            payments.emit(amount);
        });
    }

    /** Whatever fails around them, a fold and a listener get every payment that is not rolled back, once. */
    private void account() {
        if (w.transactions > 0) {
            return;
        }
        int start = paid.peekAsInt();
        var heard = new AtomicInteger();
        var folded = new ArrayList<Held<Integer>>();
        Scope scope = Scope.of(() -> {
            folded.add(payments.fold(0, Integer::sum));
            payments.subscribe(amount -> {
                heard.addAndGet(amount);
                w.chaos.strike(Chaos.Callback.LISTENER);
            });
        });
        w.closers.add(scope::close);
        w.laws.add(() -> {
            if (!scope.isClosed()) {
                assertThat(List.of(heard.get(), folded.get(0).get()))
                        .as("payments")
                        .containsOnly(paid.get() - start);
            }
        });
    }

    private void subscribe() {
        Events<Integer> stream = w.pick(streams);
        var complete = new AtomicBoolean();
        Consumer<Object> listener = event -> {
            assertThat(complete).as("completion before an event").isFalse();
            w.act(Chaos.Callback.LISTENER);
        };
        Scope subscription = w.random.nextBoolean()
                ? stream.subscribe(listener)
                : stream.subscribe(listener, listener.andThen(error -> w.chaos.vet((Throwable) error))::accept, () -> {
                    listener.accept("the end");
                    complete.set(true);
                });
        w.closers.add(subscription::close);
    }

    private void keep(Held<Integer> held) {
        w.add(held);
        w.closers.add(held::close);
    }
}
