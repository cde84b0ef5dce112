package dev.ripple.signals.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Fixtures;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.collections.SetVar;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final IntVar x = IntVar.of(0);
    private final IntVar y = IntVar.of(0);
    private final History history = History.of(x, y);

    private List<Integer> values() {
        return List.of(x.get(), y.get());
    }

    @Test
    void aStepHasALabelAndCoversVarsAndCollections() {
        var title = Var.of("Untitled");
        ListVar<String> shapes = ListVar.empty();
        var history = History.of(title, shapes);

        title.set("Sketch"); // a step with no label
        history.step("Add circle", () -> shapes.add("circle"));
        assertThat(history.undoLabel().get()).isEqualTo("Add circle");

        history.undo();
        assertThat(shapes.get()).isEmpty();
        assertThat(history.redoLabel().get()).isEqualTo("Add circle");
        assertThat(title.get()).isEqualTo("Sketch");
    }

    @Test
    void aBatchIsOneStepAndIsUndoneAsOneBatch() {
        MapVar<String, Integer> map = MapVar.empty();
        SetVar<String> set = SetVar.empty();
        history.track(map).track(set);
        List<String> seen = new ArrayList<>();
        Effect.of(() -> seen.add(x.get() + " " + map.get("k") + " " + set.contains("k")));
        Signals.batch(() -> {
            history.step("First", () -> x.set(1));
            history.step("Second", () -> map.put("k", 2));
            set.add("k");
        });
        assertThat(history.undoLabel().get()).isEqualTo("First");

        history.undo();
        assertThat(history.canUndo().get()).isFalse();
        history.redo();
        assertThat(seen).containsExactly("0 null false", "1 2 true", "0 null false", "1 2 true");
    }

    @Test
    void aFormulaComesBackAndItsResultsAreNoSteps() {
        var rate = IntVar.of(1);
        ListVar<Integer> list = ListVar.empty();
        history.track(list);
        Signals.batch(() -> {
            x.defineInt(() -> rate.get() * 10);
            list.define(() -> List.of(rate.get()));
        });
        rate.set(2);
        Signals.batch(() -> {
            x.set(20);
            list.add(9);
        });

        history.undo();
        rate.set(3);
        assertThat(x.get()).isEqualTo(30);
        assertThat(list.get()).containsExactly(3);
        assertThat(history.canRedo().get()).isTrue();
        history.undo();
        assertThat(x.get()).isZero();
        assertThat(history.canUndo().get()).isFalse();
    }

    @Test
    void whatEffectsWriteInAnswerBelongsToTheSameStepAndSparesRedo() {
        Effect.of(() -> y.set(y.peek() + Math.min(1, x.get() + y.peek())));
        x.set(5);
        x.set(6);
        history.undo();
        assertThat(x.get()).isEqualTo(5);
        assertThat(history.canRedo().get()).isTrue();
        history.undo();
        assertThat(values()).containsExactly(0, 0);
        assertThat(history.canUndo().get()).isFalse();
    }

    @Test
    void aStepThatThrowsLeavesNothing() {
        x.set(1);
        history.undo();
        assertThatThrownBy(() -> history.step("Bad", () -> {
                    history.step("Inner", () -> y.set(2));
                    throw new IllegalArgumentException();
                }))
                .isInstanceOf(IllegalArgumentException.class);
        history.redo();
        assertThat(values()).containsExactly(1, 0);
    }

    @Test
    void itsSignalsAgreeWithTheValuesAtAllTimes() {
        List<String> seen = new ArrayList<>();
        Effect.of(() -> seen.add(x.get() + " " + history.canUndo().get() + " "
                + history.canRedo().get() + " " + history.dirty().get()));
        Signals.batch(() -> {
            x.set(1);
            assertThat(history.dirty().get()).isTrue();
        });
        history.undo();
        x.set(2);
        assertThat(seen)
                .containsExactly("0 false false false", "1 true false true", "0 false true false", "2 true false true");
    }

    @Test
    void aDragIsOneStep() {
        Gesture drag = history.begin("Move"); // on press
        x.set(10);
        x.set(20);
        drag.close(); // on release

        y.set(1);
        history.undo();
        assertThat(history.undoLabel().get()).isEqualTo("Move");
        history.undo();
        assertThat(values()).containsExactly(0, 0);
    }

    @Test
    void aGestureThatIsCancelledOrEndsWhereItBeganLeavesRedoAsItWas() {
        y.set(1);
        history.undo();
        Gesture cancelled = history.begin("Resize");
        x.set(5);
        cancelled.cancel();
        try (Gesture drag = history.begin("Move")) {
            x.set(7);
            cancelled.cancel();
            x.set(0);
        }
        assertThat(history.dirty().get()).isFalse();
        history.redo();
        assertThat(values()).containsExactly(0, 1);
    }

    @Test
    void cancellingAGestureTakesBackAllOfItEvenAcrossASave() {
        Gesture drag = history.begin("Move");
        x.set(1);
        history.markSaved();
        x.set(2);
        drag.cancel();
        assertThat(values()).containsExactly(0, 0);
        assertThat(history.dirty().get()).isTrue();
        assertThat(history.canUndo().get()).isFalse();
    }

    @Test
    void typingMergesUntilItPauses() {
        try (var time = VirtualTime.install()) {
            var text = Var.of("");
            history.trackMerging(text, "Typing", Duration.ofSeconds(1));
            for (String typed : List.of("a", "ab", "abc")) {
                text.set(typed);
                time.advance(Duration.ofMillis(600));
            }
            time.advance(Duration.ofMillis(600));
            text.set("abcd");

            history.undo();
            assertThat(text.get()).isEqualTo("abc");
            assertThat(history.undoLabel().get()).isEqualTo("Typing");
            history.undo();
            assertThat(text.get()).isEmpty();
        }
    }

    @Test
    void mergingStopsAtASealAndAtASave() {
        Runnable nudge = () -> history.merge("Nudge", () -> x.updateInt(n -> n + 1));
        List.of(nudge, nudge, history::seal, nudge, history::markSaved, nudge, nudge)
                .forEach(Runnable::run);
        history.undo();
        assertThat(x.get()).isEqualTo(3);
        assertThat(history.dirty().get()).isFalse();
        history.undo();
        assertThat(x.get()).isEqualTo(2);
        history.undo();
        assertThat(x.get()).isZero();
    }

    @Test
    void recordingEndsWithUntrackAndWithTheOwningScope() {
        history.untrack(y);
        y.set(1);
        assertThat(history.canUndo().get()).isFalse();

        List<History> owned = new ArrayList<>();
        Scope.of(() -> owned.add(History.of(x))).close();
        x.set(1);
        assertThat(owned.get(0).canUndo().get()).isFalse();
        assertThatThrownBy(() -> owned.get(0).track(y)).hasMessageContaining("closed");
        assertThatThrownBy(() -> history.limit(0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aGestureOverManyVarsTakesAboutLinearWork() {
        assertThat(costOfGesture(5_000)).isLessThan(20 * costOfGesture(500));
    }

    private static long costOfGesture(int count) {
        IntVar[] vars = Stream.generate(() -> IntVar.of(0)).limit(count).toArray(IntVar[]::new);
        History.of(vars).begin("Move all");
        return Fixtures.allocatedBy(() -> Stream.of(vars).forEach(each -> each.set(1)));
    }

    @Test
    void aLongCascadeOfWritesIsOneStepAndNoRunaway() {
        List<IntVar> chain = Stream.generate(() -> IntVar.of(0)).limit(300).toList();
        chain.forEach(history::track);
        for (int link = 1; link < chain.size(); link++) {
            IntVar next = chain.get(link);
            chain.get(link - 1).watch((old, now) -> next.set(now));
        }
        chain.get(0).set(1);
        assertThat(chain).allMatch(each -> each.get() == 1);
        history.undo();
        assertThat(chain).allMatch(each -> each.get() == 0);
        assertThat(history.canUndo().get()).isFalse();
    }

    @Test
    void whateverReadersSeeAsAChangeIsAStep() {
        MapVar<String, Integer> columns = MapVar.empty();
        List.of("a", "b").forEach(key -> columns.put(key, 1));
        var original = new ArrayList<String>();
        Var<List<String>> byIdentity = Var.of(original, (a, b) -> a == b);
        var entity = Var.of(new LiveDataTest.Entity(1, "old"));
        history.track(columns).track(byIdentity).track(entity);

        history.step("Move to end", () -> columns.put("a", columns.remove("a")));
        byIdentity.set(new ArrayList<>());
        entity.set(new LiveDataTest.Entity(1, "new"));
        List.of(1, 2, 3).forEach(step -> history.undo());

        assertThat(columns.keys().get()).containsExactly("a", "b");
        assertThat(byIdentity.get()).isSameAs(original);
        assertThat(entity.get().name()).isEqualTo("old");
    }

    @Test
    void aChangeInPlaceIsNoStepButStaysDirtyUntilASave() {
        Var<List<String>> names = Var.of(new ArrayList<>());
        ListVar<StringBuilder> rows = ListVar.of(List.of(new StringBuilder()));
        history.track(names).track(rows);
        for (Runnable change : List.<Runnable>of(() -> names.mutate(list -> list.add("Ann")), () -> rows.refresh(0))) {
            change.run();
            assertThat(history.canUndo().get()).isFalse();
            assertThat(history.dirty().get()).isTrue();
            history.markSaved();
            assertThat(history.dirty().get()).isFalse();
        }
    }

    @Test
    void anAnswerToAnUndoInsideABatchSparesRedoToo() {
        x.watch((old, now) -> y.updateInt(count -> count + 1));
        x.set(1);
        Signals.batch(history::undo);
        assertThat(history.canRedo().get()).isTrue();
    }

    @Test
    void aVarAndItsFieldCanBothBeTracked() {
        var span = Var.of(List.of(1, 5));
        Var<Integer> start = span.field(both -> both.get(0), (both, first) -> List.of(first, both.get(1)));
        history.track(start).track(span);
        start.set(2);
        span.set(List.of(3, 9));
        history.undo();
        history.undo();
        assertThat(span.get()).containsExactly(1, 5);
        history.redo();
        history.redo();
        assertThat(span.get()).containsExactly(3, 9);
    }

    @Property(seed = "5", tries = 100, shrinking = ShrinkingMode.OFF)
    void randomUseEqualsABoundedListOfStates(@ForAll long seed) {
        var random = new Random(seed);
        var number = IntVar.of(0);
        ListVar<Integer> list = ListVar.empty();
        int limit = 1 + random.nextInt(8);
        History undo = History.of(number, list).limit(limit);
        List<String> states = new ArrayList<>(List.of("0 []"));
        String saved = states.get(0);
        int at = 0;
        for (int turn = 1; turn < 80; turn++) {
            int value = turn;
            switch (random.nextInt(8)) {
                case 0, 1 -> {
                    undo.undo();
                    at = Math.max(0, at - 1);
                }
                case 2 -> {
                    undo.redo();
                    at = Math.min(states.size() - 1, at + 1);
                }
                case 3 -> {
                    undo.markSaved();
                    saved = states.get(at);
                }
                case 4 ->
                    assertThatThrownBy(() -> Signals.transaction(() -> {
                                undo.undo();
                                undo.step("Lost", () -> list.add(-1));
                                undo.clear();
                                throw new IllegalArgumentException();
                            }))
                            .isInstanceOf(IllegalArgumentException.class);
                default -> {
                    Signals.batch(() -> {
                        number.set(value);
                        list.addAll(List.of(value).subList(0, value % 2));
                    });
                    states.subList(at + 1, states.size()).clear();
                    states.add(number.get() + " " + list.get());
                    states.subList(0, Math.max(0, states.size() - limit - 1)).clear();
                    at = states.size() - 1;
                }
            }
            assertThat(number.get() + " " + list.get()).isEqualTo(states.get(at));
            assertThat(undo.canUndo().get()).isEqualTo(at > 0);
            assertThat(undo.canRedo().get()).isEqualTo(at < states.size() - 1);
            assertThat(undo.dirty().get()).isEqualTo(!saved.equals(states.get(at)));
        }
    }
}
