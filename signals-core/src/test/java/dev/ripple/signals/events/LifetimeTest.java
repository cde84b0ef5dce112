package dev.ripple.signals.events;

import static dev.ripple.signals.events.Tape.emit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.Effect;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.VirtualTime;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Owners, sources, threads and the garbage collector. */
class LifetimeTest {
    private final Emitter<Integer> numbers = Emitter.create();
    private final List<Sink<Integer>> attached = new ArrayList<>();
    private final Events<Integer> outside = Events.from(sink -> {
        attached.add(sink);
        return () -> attached.remove(sink);
    });

    private static void assertLetGo(Consumer<Object> use) {
        var event = new Object();
        var reference = new WeakReference<>(event);
        use.accept(event);
        event = null;
        for (int i = 0; i < 3 && !reference.refersTo(null); i++) {
            System.gc();
        }
        assertThat(reference.get()).isNull();
    }

    @Test
    void aSourceIsAttachedOnceAndOnlyWhileItHasConsumers() {
        var doubled = outside.map(n -> n * 2);
        assertThat(attached).isEmpty();
        var tape = new Tape(doubled);
        var last = outside.hold(0);
        assertThat(attached).hasSize(1);
        Sink<Integer> sink = attached.get(0);
        sink.emit(1);
        tape.subscription.close();
        sink.emit(2);
        last.close();
        assertThat(attached).isEmpty();
        sink.emit(3);
        assertThat(tape.seen).containsExactly(2);
        assertThat(last.get()).isEqualTo(2);
    }

    @Test
    void aSourceMayEmitAndCompleteWhileItAttachesAndThenStartsAfresh() {
        Events<Integer> two = Events.from(sink -> {
            emit(sink, 1, 2);
            sink.complete();
            return () -> {};
        });
        assertThat(Tape.of(two)).containsExactly(1, 2, "|");
        assertThat(two.fold(0, Integer::sum).get()).isEqualTo(3);
    }

    @Test
    void takeAndSwitchLetGoOfTheirSources() {
        var tape = new Tape(outside.take(1));
        attached.get(0).emit(1);
        assertThat(attached).isEmpty();
        assertThat(tape.subscription.isClosed()).isTrue();

        numbers.switchMap(n -> n == 0 ? Events.empty() : outside).hold(0);
        numbers.emit(1);
        assertThat(attached).hasSize(1);
        numbers.emit(0);
        assertThat(attached).isEmpty();
    }

    @Test
    void aScopeClosesItsConsumers() {
        Leaks.assertNone(() -> Scope.of(() -> {
                    outside.groupBy(n -> n).subscribe(group -> group.events().hold(0));
                    outside.share().fold(0, (count, n) -> count + 1);
                    attached.get(0).emit(1);
                })
                .close());
        assertThat(attached).isEmpty();
    }

    @Test
    void whatAListenerCreatesLastsAsLongAsTheSubscription() {
        var closed = new ArrayList<Integer>();
        var subscription = numbers.take(2).subscribe(n -> Effect.onCleanup(() -> closed.add(n)));
        emit(numbers, 1, 2);
        assertThat(closed).isEmpty();
        subscription.close();
        assertThat(closed).containsExactly(2, 1);
    }

    @Test
    void aListenerThatClosesItsSubscriptionGetsNoMore() {
        var seen = new ArrayList<Integer>();
        Scope view = Scope.of(() -> {});
        view.run(() -> numbers.subscribe(n -> {
            seen.add(n);
            view.close();
        }));
        Signals.batch(() -> emit(numbers, 1, 2));
        assertThat(seen).containsExactly(1);
    }

    @Test
    void aClosedFoldKeepsWhatCameBeforeEvenWhileItIsObserved() {
        var sum = outside.fold(0, Integer::sum);
        Effect.of(sum::get);
        Signals.batch(() -> {
            attached.get(0).emit(1);
            sum.close();
            attached.get(0).emit(2);
        });
        assertThat(sum.get()).isEqualTo(1);
        assertThat(attached).isEmpty();
    }

    @Test
    void aComputedMayFoldAndOwnsTheResult() {
        var start = Var.of(0);
        Signal<Integer> sum = start.flatMap(first -> outside.fold(first, Integer::sum));
        var seen = new ArrayList<Integer>();
        var view = Effect.of(() -> seen.add(sum.get()));
        emit(attached.get(0), 1, 2);
        start.set(100);
        attached.get(0).emit(4);
        view.close();
        assertThat(seen).containsExactly(0, 1, 3, 100, 104);
        assertThat(attached).isEmpty();
    }

    @Test
    void aRelayThatIsStartedInAnEffectMissesNothing() {
        var seen = new ArrayList<Integer>();
        Effect.of(() -> {
            numbers.emit(0);
            numbers.share().subscribe(seen::add);
            numbers.emit(1);
        });
        assertThat(seen).containsExactly(1);
    }

    @Test
    void aGroupWorksAgainAfterATimeWithoutConsumers() {
        var groups = new ArrayList<Group<Integer, Integer>>();
        var subscription = numbers.share().groupBy(n -> n % 2).subscribe(groups::add);
        numbers.emit(1);
        subscription.close();
        numbers.emit(3);
        var seen = Tape.of(groups.get(0).events());
        emit(numbers, 4, 5);
        assertThat(seen).containsExactly(5);
    }

    @Test
    void noEventIsKeptPastItsTurn() {
        Emitter<Object> things = Emitter.create();
        var unobserved = things.sliding(5);
        assertLetGo(things::emit);
        assertLetGo(event -> Signals.batch(() -> things.emit(event)));

        unobserved.subscribe(window -> {}).close();
        things.subscribe(event -> {});
        var count = things.fold(0, (n, event) -> n + 1);
        things.groupBy(event -> 0).subscribe(group -> group.events().subscribe(event -> {}));
        assertLetGo(things::emit);
        assertLetGo(event -> Signals.batch(() -> emit(things, event, event)));
        assertLetGo(event -> StepTest.rollBack(() -> {
            things.emit(event);
            assertThat(count.get()).isEqualTo(4);
        }));
        assertThat(count.get()).isEqualTo(3);
        assertThat(Tape.of(unobserved)).isEmpty();
    }

    @Test
    void anEmitterClaimsNoThreadBeforeItsFirstConsumer() {
        var doubled = numbers.map(n -> n * 2).merge(outside);
        numbers.emit(1);
        numbers.post(2);
        var seen = CompletableFuture.supplyAsync(
                () -> {
                    var tape = Tape.of(doubled);
                    numbers.emit(3);
                    return tape;
                },
                work -> new Thread(work).start());
        assertThat(seen.join()).containsExactly(6);
        assertThatThrownBy(() -> numbers.emit(4)).isInstanceOf(ForeignThreadException.class);
        assertThatThrownBy(() -> doubled.subscribe(n -> {})).isInstanceOf(ForeignThreadException.class);
        assertThatThrownBy(() -> doubled.hold(0)).isInstanceOf(ForeignThreadException.class);
    }

    @Test
    void aFoldCanBeHandedOver() {
        var sum = CompletableFuture.supplyAsync(() -> Signals.handOver(() -> {
                    var built = numbers.fold(0, Integer::sum);
                    numbers.emit(1);
                    return built;
                }))
                .join();
        numbers.emit(2);
        assertThat(sum.get()).isEqualTo(3);
    }

    @Test
    void postedEventsAllArriveInOrderByOneTask() {
        try (var time = VirtualTime.install()) {
            var seen = Tape.of(numbers);
            var sent = IntStream.range(0, 10_000).map(n -> n / 2).boxed().toList();
            CompletableFuture.runAsync(() -> sent.forEach(numbers::post)).join();
            assertThat(time.pendingTasks()).isEqualTo(1);
            time.await(() -> !seen.isEmpty());
            assertThat(seen).isEqualTo(sent);
        }
    }

    @Test
    void aFoldThatIsClosedInAFailedTransactionKeepsTheEventsFromBeforeIt() {
        var sum = numbers.fold(0, Integer::sum);

        Signals.batch(() -> {
            numbers.emit(1);
            Throwable failure = catchThrowable(() -> Signals.transaction(() -> {
                numbers.emit(10);
                assertThatThrownBy(() -> Signals.transaction(() -> {
                            numbers.emit(100);
                            sum.close();
                            throw new IllegalStateException("inner");
                        }))
                        .hasMessage("inner");
                assertThat(sum.get()).isEqualTo(11);
                throw new IllegalStateException("outer");
            }));
            assertThat(failure).hasMessage("outer");
            numbers.emit(1_000);
        });
        numbers.emit(10_000);

        assertThat(sum.get()).isOne();
    }

    @Test
    void foldsThatAThreadOnlySetsUpWorkOnAnother() {
        var level = Var.of(1);
        var sum = Elsewhere.get(() -> numbers.merge(Events.changes(level)).fold(0, Integer::sum));
        var pair = Elsewhere.get(
                () -> List.of(numbers.hold(0), numbers.map(n -> -n).hold(0)));

        numbers.emit(5);
        level.set(2);

        assertThat(sum.get()).isEqualTo(7);
        assertThat(pair).extracting(Held::get).containsExactly(5, -5);
    }
}
