package dev.ripple.fx.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Recorded;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.history.History;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RecordFormTest {
    private record Span(int id, int from, int to) {
        Span {
            if (from > to) {
                throw new IllegalArgumentException("It cannot end before it starts.");
            }
        }
    }

    private final ListVar<Span> rows = ListVar.of(List.of(new Span(1, 1, 5), new Span(2, 3, 4)));
    private final Var<Integer> selected = Var.of(1);
    private final RecordForm<Span> form = RecordForm.ofRow(rows, Span::id, selected);
    private final Field<Integer> from = form.part(Span::from, Format.integer(Locale.US));
    private final Field<Integer> to = form.part(Span::to, Format.integer(Locale.US));

    RecordFormTest() {
        form.build(old -> new Span(old.id(), from.get(), to.get()));
    }

    @Test
    void itBuildsTheRecordFromAllFieldsAtOnceAsOneUndoStep() {
        var history = History.of(rows);
        from.text().set("10");
        to.text().set("20");
        assertThat(form.commit()).isTrue();
        assertThat(rows.get()).containsExactly(new Span(1, 10, 20), new Span(2, 3, 4));
        assertThat(form.dirty().get()).isFalse();
        history.undo();
        assertThat(List.of(from.text().get(), to.text().get())).containsExactly("1", "5");
    }

    @Test
    void whatTheConstructorRefusesIsTheFormsError() {
        from.text().set("10");
        assertThat(form.commit()).isFalse();
        assertThat(form.shownError().get()).contains("It cannot end before it starts.");
        assertThat(rows.get().get(0)).isEqualTo(new Span(1, 1, 5));
    }

    @Test
    void anEditWaitsWithItsRowAndNeverReachesAnother() {
        from.text().set("2");
        selected.set(2);
        assertThat(from.text().get()).isEqualTo("3");
        assertThat(form.dirty().get()).isFalse();
        to.text().set("9");
        form.commit();
        selected.set(1);
        assertThat(rows.get()).containsExactly(new Span(1, 1, 5), new Span(2, 3, 9));
        assertThat(from.text().get()).isEqualTo("2");
    }

    @Test
    void anEditThatWaitsCountsAsUnsavedUntilAllAreDropped() {
        List<Boolean> unsaved = Recorded.of(form.anyDirty());
        from.text().set("2");
        selected.set(2);
        form.reset();
        assertThat(unsaved).containsExactly(false, true);
        form.resetAll();
        selected.set(1);
        assertThat(unsaved).containsExactly(false, true, false);
        assertThat(from.text().get()).isEqualTo("1");
    }

    @Test
    void anErrorThatWasShownForOneRowIsHeldBackForTheNext() {
        to.check(value -> value > 4, "Too small.");
        from.text().set("x");
        form.commit();
        selected.set(2);
        assertThat(to.shownError().get()).isEmpty();
        selected.set(1);
        assertThat(from.shownError().get()).isPresent();
    }

    @Test
    void withNoRowItIsBlankAndSavesNothing() {
        from.text().set("2");
        rows.remove(0);
        to.text().set("7");
        assertThat(List.of(from.text().get(), to.text().get())).containsOnly("");
        assertThat(form.commit()).isFalse();
        selected.set(null);
        assertThat(form.dirty().get()).isFalse();
        assertThat(rows.get()).containsExactly(new Span(2, 3, 4));
    }

    @Test
    void aChangeBesideAnEditIsKept() {
        from.text().set("2");
        rows.set(0, new Span(1, 1, 8));
        assertThat(form.commit()).isTrue();
        assertThat(rows.get().get(0)).isEqualTo(new Span(1, 2, 8));
    }

    @Test
    void aChangeUnderAnEditIsAConflictUntilTheUserDecides() {
        from.text().set("2");
        rows.set(0, new Span(1, 4, 5));
        from.text().set("3");
        assertThat(form.conflict().get()).isTrue();
        assertThat(from.shownError().get()).contains("This was changed elsewhere, to \"4\".");
        assertThat(form.commit()).isFalse();

        form.keepEdits();
        assertThat(form.commit()).isTrue();
        assertThat(rows.get().get(0).from()).isEqualTo(3);

        from.text().set("0");
        rows.set(0, new Span(1, 1, 5));
        from.reset();
        assertThat(from.text().get()).isEqualTo("1");
    }

    @Test
    void anEditAfterARefusedCommitOverrulesTheConflictThatWasShown() {
        from.text().set("2");
        rows.set(0, new Span(1, 4, 5));
        form.commit();
        from.text().set("3");
        assertThat(form.commit()).isTrue();
    }

    @Test
    void aSubmitThatWaitsIsCancelledByASwitchOfRows() {
        try (var time = VirtualTime.install()) {
            var answer = new CompletableFuture<Boolean>();
            from.checkAsync(value -> answer, "No.", "Failed.");
            List<String> saved = new ArrayList<>();
            from.text().set("2");
            form.submit(() -> saved.add("saved"));
            selected.set(2);
            answer.complete(true);
            time.advance(Duration.ZERO);
            assertThat(saved).isEmpty();
            assertThat(rows.get()).containsExactly(new Span(1, 1, 5), new Span(2, 3, 4));
            form.close();
        }
    }

    @Test
    void messagesFollowTheLanguage() {
        var german = Var.of(false);
        var span = Var.of(new Span(1, 1, 5));
        var other = RecordForm.ofSelected(Var.of(span));
        Field<Integer> end = other.part(
                        Span::to, Format.integer(Locale.US).withMessage(() -> german.get() ? "Zahl!" : "Number!"))
                .check(value -> value < 9, german.map(on -> on ? "Zu spät." : "Too late."));
        other.build(old -> new Span(old.id(), old.from(), end.get()));
        List<Optional<String>> seen = Recorded.of(end.error());
        end.text().set("x");
        german.set(true);
        end.text().set("9");
        german.set(false);
        assertThat(seen)
                .map(error -> error.orElse(""))
                .containsExactly("", "Number!", "Zahl!", "Zu spät.", "Too late.");
        end.text().set("8");
        other.commit();
        assertThat(span.get().to()).isEqualTo(8);
    }
}
