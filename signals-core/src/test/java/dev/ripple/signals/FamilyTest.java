package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ripple.signals.testing.Recorder;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FamilyTest {
    private final List<String> made = new ArrayList<>();
    private final Function<String, Var<Integer>> counts = Signals.family(key -> {
        made.add(key);
        return Var.of(0);
    });

    @Test
    void aKeyHasOneSignalEvenIfItIsNull() {
        Var<Integer> first = counts.apply("a");
        Var<Integer> none = counts.apply(null);

        assertThat(counts.apply("a")).isSameAs(first).isNotSameAs(none);
        assertThat(counts.apply(null)).isSameAs(none);
    }

    @Test
    @Tag("heavy")
    void aMemberLastsExactlyWhileAnEffectDependsOnIt() {
        var seen = new ArrayList<Integer>();
        var effect =
                new WeakReference<>(Effect.of(() -> seen.add(counts.apply("a").get())));
        System.gc();
        counts.apply("a").set(1);
        assertThat(seen).containsExactly(0, 1);

        effect.get().close();
        System.gc();

        assertThat(counts.apply("a").get()).isZero();
        assertThat(made).containsExactly("a", "a");
    }

    @Test
    @Tag("heavy")
    void aWrapperLastsWhileTheNodeBehindItIsRead() {
        Function<String, Trigger> triggers = Signals.family(key -> Trigger.create());
        var runs = new AtomicInteger();
        Effect.of(() -> {
            triggers.apply("a").track();
            runs.incrementAndGet();
        });
        System.gc();

        triggers.apply("a").fire();

        assertThat(runs).hasValue(2);
    }

    @Test
    void membersMayBeBuiltFromEachOtherAndTheCallerDependsOnNoneOfThat() {
        var base = Var.of(1L);
        List<Function<Integer, Signal<Long>>> self = new ArrayList<>();
        self.add(Signals.family(n -> {
            if (n < 2) {
                return Signal.constant(base.get());
            }
            Signal<Long> previous = self.get(0).apply(n - 1);
            Signal<Long> earlier = self.get(0).apply(n - 2);
            return Signal.computed(() -> previous.get() + earlier.get());
        }));
        var seen = Recorder.of(Signal.computed(() -> self.get(0).apply(20).get()));

        assertThat(seen).containsExactly(10_946L);
        assertThat(base.node().orElseThrow().isObserved()).isFalse();
    }

    @Test
    void aFunctionThatStartsAnEffectIsRefusedAndLeavesNothing() {
        var source = Var.of(0);
        Function<String, Effect> effects = Signals.family(key -> Effect.of(source::get));

        assertThatIllegalStateException()
                .isThrownBy(() -> effects.apply("row 7"))
                .withMessageContaining("row 7");
        assertThat(source.node().orElseThrow().isObserved()).isFalse();
    }
}
