package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** The members that applications use and the engine does not. */
class VocabularyTest extends InVirtualTime {
    @Test
    void aConstantHasAValueAndAName() {
        Signal<Integer> answer = Signal.constant(42).named("answer");

        assertThat(List.of(answer.peek(), answer.name(), answer.toString()))
                .containsExactly(42, "answer", "answer = 42");
    }

    @Test
    void aConvertedVarTakesPostsAndShowsItsFormula() {
        var metres = Var.of(1);
        Var<Integer> centimetres = metres.convert(m -> m * 100, cm -> cm / 100).named("cm");
        var seen = Recorder.of(centimetres.asReadOnly().named("shown"));
        assertThat(centimetres.formula().get()).isNull();

        centimetres.post(200);
        centimetres.postUpdate(cm -> cm + 100);
        pass(0);
        metres.define(() -> 4);

        assertThat(seen).containsExactly(100, 300, 400);
        assertThat(centimetres.formula().get().get()).isEqualTo(400);
        assertThatThrownBy(() -> centimetres.define(null)).hasMessageContaining("Call set");
    }

    @Test
    void aFieldThatIsChangedInPlaceTellsItsOwnReadersAndTheWholes() {
        record Team(List<String> names) {}
        var team = Var.of(new Team(new ArrayList<>()));
        Var<List<String>> names = team.field(Team::names, (old, list) -> new Team(list));
        var ofField = Recorder.of(names.map(List::size));
        var ofWhole = Recorder.of(team.map(whole -> whole.names().size()));

        names.mutate(list -> list.add("Ann"));

        assertThat(ofField).containsExactly(0, 1);
        assertThat(ofWhole).containsExactly(0, 1);
    }

    @Test
    void aSourceWithItsOwnEqualityKeepsAValueThatItAccepts() {
        var outside = new AtomicReference<>("a");
        Signal<String> source = Signal.polled(outside::get, changed -> () -> {}, String::equalsIgnoreCase);
        var shown = source.map(text -> text);
        shown.get();

        outside.set("A");
        assertThat(shown.get()).isEqualTo("a");
        outside.set("b");
        assertThat(shown.get()).isEqualTo("b");
    }

    @Test
    void whatAComputedOwnedClosesWhenTheTransactionThatRanItAgainCommits() {
        var input = Var.of(0);
        var closed = new ArrayList<Integer>();
        var owner = input.map(x -> {
            Effect.onCleanup(() -> closed.add(x));
            return x;
        });
        owner.get();

        Signals.transaction(() -> {
            input.set(1);
            owner.get();
            assertThat(Signals.isIdle()).isFalse();
        });

        assertThat(closed).containsExactly(0);
    }

    @Test
    void toStringShowsTheStoredValueAndEvaluatesNothing() {
        var count = IntVar.of(2).named("count");
        var share = count.mapInt(n -> 10 / n).named("share");
        assertThat(share).hasToString("share (not evaluated)");
        share.get();
        assertThat(share).hasToString("share = 5");
        count.set(0);
        assertThat(share).hasToString("share = 5 (may be outdated)");
        assertThat(catchThrowable(share::get)).isInstanceOf(ArithmeticException.class);
        assertThat(share.toString()).startsWith("share failed with java.lang.ArithmeticException");

        Var<Object> self = Var.<Object>of(0).named("self");
        self.set(List.of(self));
        assertThat(self.asReadOnly()).hasToString("self = [self]");
    }

    @Test
    void unboxedMapsFollowTheirInputAndAreNamedAfterTheUsersCode() {
        var text = Var.of("ab");
        List<Signal<?>> maps = List.of(
                text.mapToInt(String::length).mapInt(n -> n * 2),
                text.mapToLong(String::length).mapLong(n -> n * 3),
                text.mapToDouble(String::length).mapDouble(n -> n / 2),
                text.mapToBoolean(String::isEmpty).not());
        assertThat(maps).<Object>map(Signal::get).containsExactly(4, 6L, 1.0, true);
        text.set("");

        assertThat(maps).<Object>map(Signal::get).containsExactly(0, 0L, 0.0, false);
        assertThat(maps).allMatch(map -> map.name().contains("VocabularyTest"));
    }

    @Test
    void nothingThatAReadOnlyViewLeadsToCanBeWritten() {
        Signal<Integer> view = Var.of(0).asReadOnly();
        NodeView input = Effect.of(view::get).node().inputs().get(0);

        assertThat(List.<Object>of(view, input)).noneMatch(Var.class::isInstance);
        assertThat(view.node()).containsSame(input);
    }
}
