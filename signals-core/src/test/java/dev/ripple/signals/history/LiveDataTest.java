package dev.ripple.signals.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import dev.ripple.signals.collections.SetVar;
import dev.ripple.signals.testing.VirtualTime;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Undo beside writes from outside, and beside saves that take time. */
class LiveDataTest {
    private final ListVar<String> list = ListVar.of(List.of("a", "b", "c"));
    private final Var<String> title = Var.of("start");
    private final History history = History.of(list, title);

    /** Equal by its id alone. */
    record Entity(int id, String name) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Entity entity && entity.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    @Test
    void aFeedIsNoStepAndSurvivesUndo() {
        var issues = ListVar.of(List.of("Crash on start", "Typo"));
        var history = History.of(issues);

        issues.removeItem("Typo"); // the user
        History.ignoring(() -> issues.add(0, "Slow search")); // the server
        history.undo(); // Slow search, Crash on start, Typo

        assertThat(issues.get()).containsExactly("Slow search", "Crash on start", "Typo");
        assertThat(history.canUndo().get()).isFalse();
        assertThat(history.dirty().get()).isFalse();
    }

    @Test
    void noReaderEverSeesAFeedTouchRedoOrDirty() {
        title.set("typed");
        history.undo();
        List<String> seen = new ArrayList<>();
        Effect.of(() -> seen.add(history.canRedo().get() + " " + history.dirty().get()));

        History.ignoring(() -> {
            list.add("d");
            assertThat(history.dirty().get()).isFalse();
        });

        assertThat(seen).containsExactly("true false");
    }

    @Test
    void aBatchMayMixEditsWithAFeed() {
        history.step("Edit", () -> {
            list.add("mine");
            History.ignoring(() -> list.add(0, "theirs"));
            list.removeItem("b");
        });
        assertThat(history.undoLabel().get()).isEqualTo("Edit");
        history.undo();
        assertThat(list.get()).containsExactly("theirs", "a", "b", "c");
        history.redo();
        assertThat(list.get()).containsExactly("theirs", "a", "c", "mine");
    }

    @Test
    void postsAndWhatEffectsAnswerAreIgnoredAmongOthersThatAreNot() {
        try (var time = VirtualTime.install()) {
            list.watch((old, now) -> title.set(now.get(0)));
            var note = Var.of("");
            history.track(note);
            CompletableFuture.runAsync(() -> {
                        History.ignoring(() -> list.postEdit(items -> items.add(0, "fed")));
                        note.post("mine");
                    })
                    .join();
            time.advance(Duration.ZERO);

            history.undo();
            assertThat(List.of(list.get().get(0), title.get(), note.get())).containsExactly("fed", "fed", "");
            assertThat(history.canUndo().get()).isFalse();
        }
    }

    @Test
    void anOverwrittenValueStaysEvenIfItComesBack() {
        title.set("mine");
        History.ignoring(() -> title.set("theirs"));
        History.ignoring(() -> title.set("mine"));
        title.set("later");
        history.undo();
        history.undo();
        assertThat(title.get()).isEqualTo("mine");
        history.redo();
        history.redo();
        assertThat(title.get()).isEqualTo("later");
    }

    @Test
    void aMovedRowGoesBackWithItsNewData() {
        list.move(0, 2);
        History.ignoring(() -> list.set(2, "A"));
        history.undo();
        assertThat(list.get()).containsExactly("A", "b", "c");
    }

    @Test
    void aRowThatAReloadBroughtBackIsNotPutBackAgain() {
        var rows = ListVar.of(List.of(new Entity(1, "old"), new Entity(2, "old"), new Entity(3, "old")));
        history.track(rows);
        rows.remove(2);
        rows.remove(0);
        History.ignoring(() -> rows.setAll(List.of(new Entity(1, "new"), new Entity(2, "new"), new Entity(4, "new"))));
        history.undo();
        history.undo();
        assertThat(rows.get()).map(row -> row.id + row.name).containsExactly("1new", "2new", "3old", "4new");
    }

    @Test
    void mapsAndSetsAreUndoneKeyByKey() {
        MapVar<String, Integer> stock = MapVar.empty();
        List.of("nuts", "bolts", "pins").forEach(key -> stock.put(key, 1));
        SetVar<String> tags = SetVar.of(List.of("x", "y"));
        history.track(stock).track(tags);
        Signals.batch(() -> {
            stock.remove("bolts");
            stock.putAll(Map.of("nuts", 2, "pins", 2));
            tags.remove("x");
        });
        History.ignoring(() -> {
            stock.putAll(Map.of("pins", 9, "nails", 9));
            tags.add("z");
        });
        history.undo();
        assertThat(stock.get()).hasToString("{nuts=1, bolts=1, pins=9, nails=9}");
        assertThat(tags.get()).containsExactly("x", "y", "z");
    }

    @Test
    void cancellingAGestureKeepsWhatTheFeedWroteDuringIt() {
        Gesture drag = history.begin("Drag");
        list.move(0, 1);
        History.ignoring(() -> list.add("d"));
        list.move(1, 2);
        drag.cancel();
        assertThat(list.get()).containsExactly("a", "b", "c", "d");
        assertThat(history.dirty().get()).isFalse();
    }

    @Test
    void aFeedThatIsRolledBackOverwritesNothing() {
        list.set(0, "mine");
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    History.ignoring(() -> list.set(0, "theirs"));
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        history.undo();
        assertThat(list.get()).containsExactly("a", "b", "c");
    }

    @Test
    void stepsDoNotKeepTheItemsThatAFeedHasReplaced() {
        ListVar<Object> rows = ListVar.of(List.of(new Object(), "mine"));
        var replaced = new WeakReference<>(rows.get().get(0));
        history.track(rows);
        rows.set(1, "edited");
        history.seal();
        History.ignoring(() -> rows.set(0, "fed"));
        for (int tries = 0; tries < 20 && replaced.get() != null; tries++) {
            System.gc();
        }
        assertThat(replaced.get()).isNull();
        history.undo();
        assertThat(rows.get()).containsExactly("fed", "mine");
    }

    @Test
    void anEditDuringASaveStaysUnsaved() {
        try (var time = VirtualTime.install()) {
            history.trackMerging(title, "Typing", Duration.ofSeconds(1));
            title.set("Draft");
            SavePoint saving = history.savePoint(); // as the save starts
            title.set("Draft 2"); // the user types on
            saving.markSaved(); // when the save has succeeded

            assertThat(history.dirty().get()).isTrue();
            history.undo();
            assertThat(title.get()).isEqualTo("Draft");
            assertThat(history.dirty().get()).isFalse();
        }
    }

    private static <V extends Var<?>> boolean isDirtyAfterUndo(V model, Consumer<V> edit, Consumer<V> feed) {
        var steps = History.of(model);
        edit.accept(model);
        History.ignoring(() -> feed.accept(model));
        steps.undo();
        boolean dirty = steps.dirty().get();
        steps.markSaved();
        assertThat(steps.dirty().get()).isFalse();
        return dirty;
    }

    @Test
    void anEditThatAFeedHasCopiedStaysUnsavedAfterUndo() {
        record Tool(String name, int count) {}
        var axe = new Tool("axe", 3);
        var renamed = new Tool("hatchet", 3);
        var recounted = new Tool("hatchet", 50);

        assertThat(List.of(
                        isDirtyAfterUndo(Var.of(axe), tool -> tool.set(renamed), tool -> tool.set(recounted)),
                        isDirtyAfterUndo(
                                ListVar.of(List.of(axe)), rows -> rows.set(0, renamed), rows -> rows.set(0, recounted)),
                        isDirtyAfterUndo(
                                ListVar.of(List.of(axe)), rows -> rows.add(renamed), rows -> rows.set(1, recounted)),
                        isDirtyAfterUndo(
                                MapVar.of(Map.of(1, axe)),
                                rows -> rows.put(1, renamed),
                                rows -> rows.put(1, recounted))))
                .containsOnly(true);
    }

    @Test
    void anEditThatIsGoneLeavesNothingToSave() {
        assertThat(List.of(
                        isDirtyAfterUndo(Var.of("axe"), name -> name.set("hatchet"), name -> name.set("adze")),
                        isDirtyAfterUndo(
                                ListVar.of(List.of("axe", "saw")),
                                rows -> rows.set(0, "hatchet"),
                                rows -> rows.set(1, "file")),
                        isDirtyAfterUndo(
                                ListVar.of(List.of("axe")), rows -> rows.set(0, "hatchet"), rows -> rows.remove(0)),
                        isDirtyAfterUndo(
                                MapVar.of(Map.of(1, "axe")),
                                rows -> rows.put(1, "hatchet"),
                                rows -> rows.put(2, "saw"))))
                .containsOnly(false);
    }
}
