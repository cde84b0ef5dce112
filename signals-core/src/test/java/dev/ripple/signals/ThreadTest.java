package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.VirtualTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rule 11. */
class ThreadTest {
    private final List<Object> seen = new ArrayList<>();

    private static <T> T onWorker(Callable<T> work) throws InterruptedException, ExecutionException {
        var task = new FutureTask<>(work);
        new Thread(task, "worker").start();
        return task.get();
    }

    @Test
    void plainReadsAndWritesClaimNothing() throws Exception {
        var celsius = Var.of(0);
        var kelvin = celsius.convert(c -> c + 273, k -> k - 273);
        var outside = Signal.polled(() -> 1, changed -> () -> {});
        var total = Signal.computed(() -> kelvin.get() + outside.get());
        Signals.batch(() -> kelvin.update(k -> k + outside.get()));
        assertThat(celsius.asReadOnly().get()).isOne();

        assertThat(onWorker(total::get)).isEqualTo(275);
    }

    @Test
    void anotherThreadIsRefusedBeforeAnythingChanges() throws Exception {
        var value = Var.of(1).named("value");
        var doubled = value.map(x -> x * 2).named("doubled");
        var scope = Scope.of(() -> Effect.of(() -> seen.add(doubled.get())));
        var effect = Effect.of(value::get);
        List<Runnable> uses = List.of(
                value::get,
                value::peek,
                doubled::get,
                () -> value.set(2),
                () -> value.define(() -> 2),
                () -> value.mutate(seen::add),
                () -> Effect.of(value::get),
                scope::close,
                effect::close);

        for (Runnable use : uses) {
            assertThat(onWorker(() -> catchThrowable(use::run)))
                    .isInstanceOf(ForeignThreadException.class)
                    .hasMessageContainingAll("'worker'", Thread.currentThread().getName(), "post", "handOver");
        }
        value.set(3);

        assertThat(seen).containsExactly(2, 6);
        Invariants.check(value);
    }

    @Test
    void aRefusedFirstReadLeavesTheComputedToTheRightThread() throws Exception {
        var value = Var.of(1);
        Effect.of(value::get);
        var next = value.map(x -> x + 1).map(x -> x + 1);

        assertThat(onWorker(() -> catchThrowable(next::get))).isInstanceOf(ForeignThreadException.class);
        assertThat(onWorker(() -> catchThrowable(() -> Effect.of(next::get))))
                .isInstanceOf(ForeignThreadException.class);
        assertThat(onWorker(next.recover(refused -> -1)::get)).isEqualTo(-1);

        assertThat(next.get()).isEqualTo(3);
        Invariants.check(next);
    }

    @Test
    void theLackOfASchedulerIsNotCached() {
        var needy = Signal.computed(() -> Scheduler.current().nanoTime());
        assertThatThrownBy(needy::get).hasMessageContaining("no scheduler");

        try (var time = VirtualTime.install()) {
            assertThat(needy.get()).isEqualTo(time.nanoTime());
        }
    }

    @Test
    void aConstantServesEveryThread() throws Exception {
        var constant = Signal.constant(7);

        assertThat(constant.map(x -> x).get()).isEqualTo(onWorker(constant.map(x -> x)::get));
    }

    @Test
    void eachThreadHasItsOwnBatchAndCallerStack() {
        Effect.of(() -> {
            var work = CompletableFuture.supplyAsync(() -> {
                var value = Var.of(1);
                var workerSaw = new ArrayList<Integer>();
                Effect.of(() -> workerSaw.add(value.get()));
                value.set(2);
                return List.copyOf(workerSaw);
            });
            seen.addAll(work.join());
        });

        assertThat(seen).containsExactly(1, 2);
    }

    @Test
    void aRefusedEffectClaimsNothingThatItReadFirst() throws Exception {
        var taken = Var.of(1);
        Effect.of(taken::get);
        var free = Var.of(10);
        var doubled = free.map(x -> x * 2);
        var items = ListVar.of(List.of(100));
        Runnable sum = () -> seen.add(doubled.get() + items.get().get(0) + taken.get());

        assertThat(onWorker(() -> catchThrowable(() -> Effect.of(sum)))).isInstanceOf(ForeignThreadException.class);
        free.set(20);
        Effect.of(sum);
        free.set(30);

        assertThat(seen).containsExactly(141, 161);
        Invariants.check(free, taken);
    }

    @Test
    void aRefusedEffectLeavesWhatItsThreadHasComeToDependOn() throws Exception {
        var taken = Var.of(1);
        Effect.of(taken::get);
        var observed = Var.of(1);
        var read = Var.of(1);

        int result = onWorker(() -> {
            var on = Var.of(false);
            var older = Signal.computed(() -> on.get() ? read.get() : 0);
            older.get();
            on.set(true);
            assertThatThrownBy(() -> Effect.of(() -> seen.add(older.peek() + taken.get())))
                    .isInstanceOf(ForeignThreadException.class);
            assertThatThrownBy(() -> Effect.of(() -> {
                        Scope.detached(() -> Effect.of(() -> seen.add(observed.get())));
                        taken.get();
                    }))
                    .isInstanceOf(ForeignThreadException.class);
            read.set(2);
            observed.set(3);
            return older.get();
        });

        assertThat(result).isEqualTo(2);
        assertThat(seen).containsExactly(1, 3);
    }

    @Test
    void aWriteThatBuildsOnAFormulaClaimsNothing() throws Exception {
        var base = Var.of(10);
        var boxed = Var.of(0);
        var whole = IntVar.of(0);
        var flag = BooleanVar.of(false);
        var items = ListVar.<Integer>empty();
        boxed.define(base::get);
        whole.define(base::get);
        flag.define(() -> base.get() > 0);
        items.define(() -> List.of(base.get()));

        onWorker(() -> {
            boxed.postUpdate(x -> x + 1);
            whole.updateInt(x -> x + 2);
            flag.toggle();
            items.postEdit(list -> list.add(3));
            return null;
        });
        base.set(0);

        assertThat(List.of(boxed.get(), whole.get(), flag.get(), items.get()))
                .containsExactly(11, 12, false, List.of(10, 3));
    }

    @Test
    void aComputedThatRecoversFromARefusalKeepsNoEdgeToTheRightThreadsSignals() throws Exception {
        var value = Var.of(1);
        Effect.of(value::get);
        var recovering = value.map(x -> x + 1).recover(refused -> -1);

        assertThat(onWorker(() -> List.of(
                        recovering.get(), recovering.node().orElseThrow().inputs())))
                .containsExactly(-1, List.of());
    }

    @Test
    void anUpdateOfAJoinedVarBuildsOnItsFormulasPresentResult() {
        var base = Var.of(1);
        var follower = Var.of(0);
        follower.define(base::get);
        follower.get();
        base.set(5);

        follower.update(x -> x + 1);

        assertThat(follower.get()).isEqualTo(6);
    }

    @Test
    void anyNumberOfPlainReadsClaimsNothing() throws Exception {
        var celsius = Var.of(0);
        var kelvin = celsius.convert(c -> c + 273, k -> k - 273);
        IntStream.range(0, 600).forEach(i -> kelvin.get());

        assertThat(onWorker(kelvin.map(k -> k)::get)).isEqualTo(273);
    }

    @Test
    void aPostInABatchToAThreadWithNoSchedulerIsRefusedAtOnce() throws Exception {
        Var<Integer> deaf = onWorker(() -> {
            var joined = Var.of(0);
            Effect.of(joined::get);
            return joined;
        });

        Signals.batch(() -> assertThatThrownBy(() -> deaf.post(1)).hasMessageContaining("no scheduler"));
    }
}
