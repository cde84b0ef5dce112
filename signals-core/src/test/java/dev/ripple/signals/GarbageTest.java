package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.WeakEffects;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Rule 9: what the garbage collector may take. */
@Tag("heavy")
class GarbageTest {
    private final Var<Integer> source = Var.of(0);
    private final List<Integer> seen = new ArrayList<>();

    private static boolean isCollected(WeakReference<?> reference) {
        for (int i = 0; i < 3 && !reference.refersTo(null); i++) {
            System.gc();
        }
        return reference.refersTo(null);
    }

    private static <T> WeakReference<T> after(Consumer<T> use, T subject) {
        use.accept(subject);
        return new WeakReference<>(subject);
    }

    @Test
    void anOpenEffectLivesWithNoHandle() {
        var doubled = after(signal -> Effect.of(() -> seen.add(signal.get())), source.map(x -> x * 2));

        assertThat(isCollected(doubled)).isFalse();
        source.set(1);
        assertThat(seen).containsExactly(0, 2);
    }

    private Effect weakEffect(Signal<Integer> signal) {
        return WeakEffects.of(() -> seen.add(signal.get()));
    }

    @Test
    void aWeakEffectAndWhatOnlyItNeedsLiveAsLongAsItsHolder() {
        var holder = new AtomicReference<Effect>();
        var doubled = after(signal -> holder.set(weakEffect(signal.map(x -> x + 1))), source.map(x -> x * 2));
        assertThat(isCollected(doubled)).isFalse();
        source.set(1);
        assertThat(seen).containsExactly(1, 3);

        holder.set(null);
        assertThat(isCollected(doubled)).isTrue();
        source.set(2);
        assertThat(source.node().orElseThrow().isObserved()).isFalse();
    }

    @Test
    void anOrdinaryEffectKeepsWhatAWeakOneSharesWithItUntilItCloses() {
        var ordinary = new AtomicReference<WeakReference<Effect>>();
        var doubled = after(
                signal -> {
                    weakEffect(signal);
                    ordinary.set(new WeakReference<>(Effect.of(() -> seen.add(-signal.get()))));
                },
                source.map(x -> x * 2).map(x -> x));
        assertThat(isCollected(doubled)).isFalse();
        source.set(1);
        assertThat(seen).containsExactly(0, 0, -2);

        weakEffect(doubled.get());
        ordinary.get().get().close();
        assertThat(isCollected(doubled)).isTrue();
    }

    @Test
    void aSourceThatIsNeverWrittenShedsItsCollectedReaders() {
        for (int round = 0; round < 8; round++) {
            IntStream.range(0, 1000).forEach(count -> weakEffect(source));
            System.gc();
        }
        assertThat(Invariants.readerCount(source)).isLessThan(4000);
    }

    @Test
    void anOpenEffectGoesWithItsInputs() {
        var input = after(
                other -> {
                    Effect.of(other::get);
                    Effect.of(() -> other.set(Math.min(other.get(), 1)));
                    Signals.transaction(() -> other.set(2));
                },
                Var.of(0));

        assertThat(isCollected(input)).isTrue();
    }

    @Test
    void anUnobservedComputedGoesWhileItsInputLives() {
        var neverObserved = after(Signal::get, source.map(x -> x));
        var onceObserved = after(signal -> Effect.of(signal::get).close(), source.map(x -> x));

        var oftenRead =
                after(signal -> IntStream.range(1, 9).forEach(i -> source.set(signal.get() + i)), source.map(x -> x));

        assertThat(isCollected(oftenRead)).isTrue();
        assertThat(isCollected(neverObserved)).isTrue();
        assertThat(isCollected(onceObserved)).isTrue();
    }

    @Test
    void anUnobservedCycleGoesWhileItsInputLives() {
        var member = after(
                cell -> {
                    cell.define(() -> source.get() + cell.get());
                    Effect.of(cell.outcome()::get).close();
                },
                Var.of(0));

        assertThat(isCollected(member)).isTrue();
    }

    @Test
    void anOpenScopeLetsGoOfAClosedEffect() {
        var scope = Scope.of(() -> {});
        var effect = new AtomicReference<WeakReference<Effect>>();
        scope.run(() -> effect.set(after(Effect::close, Effect.of(source::get))));

        assertThat(isCollected(effect.get())).isTrue();
        assertThat(scope.isClosed()).isFalse();
    }

    @Test
    void aVarLetsGoOfItsOldValueAfterABatch() {
        var holder = Var.of(new Object());
        var old = new WeakReference<>(holder.get());
        holder.map(x -> 0).get();

        Signals.batch(() -> holder.set("new"));

        assertThat(isCollected(old)).isTrue();
        assertThat(holder.get()).isEqualTo("new");
    }
}
