package dev.ripple.signals.async;

import static java.time.Duration.ofMillis;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Signals that follow a source later, or through events, see just the changes that the engine sees in it. */
class NewDataTest extends InVirtualTime {
    private static final List<UnaryOperator<Signal<Object>>> TIMED = List.of(
            source -> Time.debounce(source, ofMillis(10)),
            source -> Time.throttle(source, ofMillis(10)),
            source -> Time.delay(source, ofMillis(10)));
    private static final List<UnaryOperator<Signal<Object>>> THROUGH_EVENTS = List.of(
            source -> Events.changes(source).hold(source.get()),
            source -> Events.changes(source).fold(source.get(), (last, next) -> next));

    /** Compares only its id, as a JPA entity does. */
    private record Entity(int id, String name) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Entity entity && entity.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    private record Plain(String name) {}

    private List<Integer> changesSeen(
            List<UnaryOperator<Signal<Object>>> followers, Supplier<Var<Object>> create, Consumer<Var<Object>> change) {
        List<Integer> counts = new ArrayList<>();
        for (var follower : followers) {
            Var<Object> source = create.get();
            var seen = Recorder.of(follower.apply(source));
            change.accept(source);
            pass(100);
            assertThat(seen.failures()).isEmpty();
            counts.add(seen.values().size() - 1);
        }
        return counts;
    }

    @Test
    void aReloadedEntityIsAChange() {
        for (var followers : List.of(TIMED, THROUGH_EVENTS)) {
            assertThat(changesSeen(followers, () -> Var.of(new Entity(1, "old")), v -> v.set(new Entity(1, "new"))))
                    .containsOnly(1);
        }
    }

    @Test
    void aChangeInPlaceIsAChange() {
        for (var followers : List.of(TIMED, THROUGH_EVENTS)) {
            assertThat(changesSeen(
                            followers,
                            () -> Var.of(new AtomicInteger()),
                            v -> v.mutate(count -> ((AtomicInteger) count).set(1))))
                    .containsOnly(1);
        }
    }

    @Test
    void aTimedSignalUsesItsSourcesOwnTest() {
        assertThat(changesSeen(TIMED, () -> Var.of("same", (a, b) -> false), v -> v.set("same")))
                .containsOnly(1);
    }

    @Test
    void aDebouncedValueThatComesBackIsNoChange() {
        assertThat(changesSeen(TIMED.subList(0, 1), () -> Var.of(new Plain("a")), v -> {
                    v.set(new Plain("b"));
                    v.set(new Plain("a"));
                }))
                .containsOnly(0);
    }

    @Test
    void aThrottleShowsAnEntityThatIsReloadedWithinItsWindow() {
        var source = Var.of(new Entity(1, "a"));
        var seen = Recorder.of(Time.throttle(source, ofMillis(10)));

        source.set(new Entity(1, "b"));
        source.set(new Entity(1, "c"));
        pass(100);

        assertThat(seen).extracting(Entity::name).containsExactly("a", "b", "c");
    }

    @Test
    void aResourceShowsAReloadedEntityAndSparesReadersOfEqualData() {
        var names = new ArrayList<>(List.of("old", "new"));
        var entity = Resource.of(Signal.constant(1), id -> completedFuture(new Entity(id, names.remove(0))));
        var plain = Resource.of(Signal.constant(1), id -> completedFuture(List.of(new Plain("same"))));
        pass(0);
        var entities = Recorder.of(entity.value());
        var lists = Recorder.of(plain.value());

        entity.reload();
        plain.reload();
        pass(0);

        assertThat(entities).extracting(value -> value.orElseThrow().name()).containsExactly("old", "new");
        assertThat(lists).hasSize(1);
    }

    @Test
    void aResourceLoadsAgainForAReloadedKey() {
        var key = Var.of(new Entity(1, "old"));
        var name = Resource.of(key, entity -> completedFuture(entity.name()));

        key.set(new Entity(1, "new"));
        pass(0);

        assertThat(name.value().get()).contains("new");
    }
}
