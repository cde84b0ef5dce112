package dev.ripple.signals.async;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.LoadState.Failed;
import dev.ripple.signals.async.LoadState.Loading;
import dev.ripple.signals.async.LoadState.Ready;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.Recorder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ResourceTest extends InVirtualTime {
    private static final LoadState<String> FIRST_LOAD = new Loading<>(Optional.empty());

    private final Server server = new Server();
    private final Var<String> key = Var.of("a");
    private final IOException down = new IOException("down");

    private Resource<String> loaded() {
        var resource = Resource.of(key, server::load);
        server.answer(0, "A");
        pass(0);
        return resource;
    }

    @Test
    void loadsUnobservedAndKeepsTheLastValueWhileItLoadsAnotherKey() {
        var resource = loaded();
        var states = Recorder.of(resource.state());
        var values = Recorder.of(resource.value());
        var loading = Recorder.of(resource.loading());

        key.set("b");
        Elsewhere.run(() -> server.answer(1, "B"));
        pass(0);

        assertThat(states).containsExactly(new Ready<>("A"), new Loading<>(Optional.of("A")), new Ready<>("B"));
        assertThat(values).containsExactly(Optional.of("A"), Optional.of("B"));
        assertThat(loading).containsExactly(false, true, false);
    }

    @Test
    void theNewKeyWinsWhetherTheOldLoadFinishesFirstOrLast() {
        var states = Recorder.of(Resource.of(key, server::load).state());
        key.set("b");
        key.set("c");

        server.answer(0, "A");
        pass(0);
        server.answer(2, "C");
        pass(0);
        server.answer(1, "B");
        pass(0);

        assertThat(states).containsExactly(FIRST_LOAD, new Ready<>("C"));
        assertThat(server.cancelled).containsExactly(0, 1);
    }

    @Test
    void theNewKeyWinsWhenTheOldLoadFinishesBeforeTheFlush() {
        var resource = Resource.of(key, server::load);
        var states = Recorder.of(resource.state());

        server.answer(0, "A");
        key.set("b");
        Signals.batch(() -> {
            key.set("c");
            server.answer(1, "B");
            pass(0);
            assertThat(resource.value().get()).isEmpty();
        });
        server.answer(2, "C");
        pass(0);

        assertThat(states).containsExactly(FIRST_LOAD, new Ready<>("C"));
    }

    @Test
    void noReaderSeesTheNewKeyWithTheOldResultEvenInsideABatch() {
        var resource = loaded();
        var both = Signal.computed(() -> key.get() + ":" + resource.loading().get());
        var seen = Recorder.of(both);

        Signals.batch(() -> {
            key.set("b");
            assertThat(resource.state().get()).isEqualTo(new Loading<>(Optional.of("A")));
        });

        assertThat(seen).containsExactly("a:false", "b:true");
    }

    @Test
    void aKeyThatIsChangedBackOrRolledBackLoadsNothing() {
        var resource = loaded();

        Signals.batch(() -> {
            key.set("b");
            key.set("a");
        });
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    key.set("b");
                    resource.reload();
                    throw new IllegalStateException(
                            "loading: " + resource.loading().get());
                }))
                .hasMessage("loading: true");

        assertThat(server.asked).containsExactly("a");
        assertThat(resource.state().get()).isEqualTo(new Ready<>("A"));
    }

    @Test
    void aFailedReloadKeepsTheValueButAnotherKeysFailureDoesNot() {
        var resource = loaded();

        resource.reload();
        server.fail(1, down);
        pass(0);
        assertThat(resource.state().get()).isEqualTo(new Failed<>(down, Optional.of("A")));

        key.set("b");
        assertThat(resource.error().get()).isEmpty();
        server.fail(2, down);
        pass(0);
        assertThat(resource.error().get()).containsSame(down);
        assertThat(resource.value().get()).isEmpty();
    }

    @Test
    void everyWayForALoadToGoWrongIsAFailedState() {
        var broken = new IllegalArgumentException();
        Function<String, CompletableFuture<String>> throwing = k -> {
            throw broken;
        };
        List<Resource<String>> resources = List.of(
                Resource.of(key, throwing),
                Resource.of(key, k -> completedFuture(k).thenCompose(throwing)),
                Resource.of(key, k -> null),
                Resource.of(key, k -> {
                    var future = new CompletableFuture<String>();
                    future.cancel(false);
                    return future;
                }));

        pass(0);

        assertThat(resources)
                .<Class<?>>map(resource -> resource.error().get().orElseThrow().getClass())
                .containsExactly(
                        broken.getClass(), broken.getClass(), NullPointerException.class, CancellationException.class);
    }

    @Test
    void aFailingKeyCancelsTheLoadAndHeals() {
        var resource = Resource.of(key.map(k -> k.substring(0, 1)), server::load);

        key.set("");
        assertThat(resource.error().get()).containsInstanceOf(StringIndexOutOfBoundsException.class);
        assertThat(server.cancelled).containsExactly(0);

        key.set("b");
        server.answer(1, "B");
        pass(0);
        assertThat(resource.value().get()).contains("B");
    }

    @Test
    void nullServesAsAKeyAndAsAResult() {
        key.set(null);
        var resource = Resource.of(key, CompletableFuture::completedFuture);

        pass(0);

        assertThat(resource.state().get()).isEqualTo(new Ready<String>(null));
        assertThat(resource.value().get()).isEmpty();
    }

    @Test
    void onlyTheKeyIsTrackedAlsoWhenItIsChangedInPlace() {
        var names = Var.of(new ArrayList<>(List.of("x")));
        Resource.of(names, list -> server.load(key.get() + list));

        key.set("b");
        names.mutate(list -> list.add("y"));

        assertThat(server.asked).containsExactly("a[x]", "b[x, y]");
    }

    @Test
    void aCancelledLoadFailsAndTheResourceStaysUsable() {
        var resource = loaded();
        resource.cancel();
        assertThat(resource.state().get()).isEqualTo(new Ready<>("A"));

        resource.reload();
        Signals.batch(() -> {
            resource.cancel();
            server.answer(1, "too late");
            pass(0);
        });
        assertThat(server.asked).hasSize(2);
        assertThat(resource.error().get()).containsInstanceOf(CancellationException.class);
        assertThat(resource.value().get()).contains("A");

        key.set("b");
        resource.cancel();
        assertThat(server.cancelled).containsExactly(2);
        assertThat(resource.loading().get()).isFalse();
        assertThat(resource.value().get()).isEmpty();

        resource.reload();
        server.answer(3, "B");
        pass(0);
        assertThat(resource.state().get()).isEqualTo(new Ready<>("B"));
    }

    @Test
    void aCancellationThatIsRolledBackLeavesTheLoadRunning() {
        var resource = Resource.of(key, server::load);

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    resource.cancel();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
        server.answer(0, "A");
        pass(0);

        assertThat(server.asked).hasSize(1);
        assertThat(resource.state().get()).isEqualTo(new Ready<>("A"));
    }

    @Test
    void stopsWithItsOwner() {
        var made = new AtomicReference<Resource<String>>();
        Leaks.assertNone(() -> made.set(Resource.of(key, server::load)));

        server.answer(0, "A");
        key.set("b");
        made.get().reload();
        pass(0);

        assertThat(server.asked).containsExactly("a");
        assertThat(server.cancelled).containsExactly(0);
        assertThat(made.get().value().get()).isEmpty();
    }

    @Test
    void aClosedResourceKeepsItsState() {
        var resource = loaded();
        var states = Recorder.of(resource.state());

        resource.close();
        resource.close();
        key.set("b");

        assertThat(states).containsExactly(new Ready<>("A"));
        assertThat(server.asked).containsExactly("a");
    }

    @Test
    void aResourceThatClosesWhileLoadingFails() {
        var first = Resource.of(key, server::load);
        var states = Recorder.of(first.state());
        first.close();
        assertThat(states.values()).last().isInstanceOf(Failed.class);
        assertThat(first.error().get()).containsInstanceOf(CancellationException.class);

        var reloading = Resource.of(key, CompletableFuture::completedFuture);
        pass(0);
        reloading.reload();
        var loading = Recorder.of(reloading.loading());
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    reloading.close();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
        assertThat(loading).containsExactly(true, false);
        assertThat(reloading.value().get()).contains("a");
    }

    @Test
    void aComputedOwnsTheResourceThatItCreates() {
        var shown =
                key.flatMap(k -> Resource.of(Signal.constant(k), server::load).value());

        try (var values = Recorder.of(shown)) {
            key.set("b");
            server.answer(1, "B");
            pass(0);
            key.set("c");
            assertThat(values).containsExactly(Optional.empty(), Optional.of("B"), Optional.empty());
        }

        assertThat(server.asked).containsExactly("a", "b", "c");
        assertThat(server.cancelled).containsExactly(0, 2);
    }

    @Test
    void builtWithNoSchedulerItStartsWhereItIsFirstRead() {
        var resource = Elsewhere.get(() -> Resource.of(key, server::load));
        assertThat(server.asked).isEmpty();

        Effect.of(resource.value()::get).close();
        key.set("b");
        server.answer(1, "B");
        pass(0);
        assertThat(resource.value().get()).contains("B");

        resource.close();
        key.set("c");
        assertThat(server.asked).containsExactly("a", "b");
    }

    @Test
    void readingWithNoSchedulerIsAClearError() {
        assertThat(Elsewhere.failureOf(
                        () -> Resource.of(key, server::load).value().get()))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("'worker' has no scheduler");
    }

    @Test
    void anotherThreadsKeyIsRefused() {
        Elsewhere.run(() -> Effect.of(key::get));

        assertThatThrownBy(() -> Resource.of(key, server::load)).isInstanceOf(ForeignThreadException.class);
    }

    @Test
    void anEffectThatFailsOnAResultIsReported() {
        var resource = Resource.of(key, CompletableFuture::completedFuture).named("user");
        Effect.of(() ->
                assertThat(resource.value().get()).as(resource.value().name()).isEmpty());

        assertThatThrownBy(() -> pass(0)).hasMessageContaining("user.value");
    }

    @Test
    void aComputedThatReadsTheResourceThatItCreatesIsRefused() {
        var careless = Signal.computed(
                () -> Resource.of(key, server::load).named("quote").value().get());

        var seen = Recorder.of(careless);
        pass(1_000);

        assertThat(seen.failures()).singleElement().asString().contains("'quote'", "just created", "flatMap");
        assertThat(server.asked).isEmpty();
    }

    @Test
    void aComputedMayPeekAtTheResourceThatItCreates() {
        var shown = key.flatMap(current -> {
            var resource = Resource.of(Signal.constant(current), server::load);
            assertThat(resource.loading().peek()).isTrue();
            return resource.value();
        });

        var seen = Recorder.of(shown);
        server.answer(0, "A");
        pass(0);

        assertThat(seen).containsExactly(Optional.empty(), Optional.of("A"));
    }
}
