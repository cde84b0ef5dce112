package dev.ripple.demo.gallery.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.gallery.tracker.Issue.Status;
import dev.ripple.demo.gallery.tracker.IssueServer.Filed;
import dev.ripple.demo.gallery.tracker.IssueServer.Moved;
import dev.ripple.demo.gallery.tracker.IssueServer.Voted;
import dev.ripple.signals.Signal;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TrackerTest {
    private final VirtualTime time = VirtualTime.install();
    private final FakeServer server = new FakeServer();
    private final Tracker tracker = new Tracker(server);

    @AfterEach
    void uninstall() {
        time.close();
    }

    private List<String> titles() {
        return tracker.shown.get().stream().map(issue -> issue.title().get()).toList();
    }

    private void rename(int id, String title) {
        tracker.selectedId.set(id);
        tracker.title.text().set(title);
        tracker.apply.run();
    }

    private void awaitSave() {
        time.await(() -> !tracker.save.running().get());
    }

    @Test
    void aProjectShowsAndCountsTheIssuesBelowIt() {
        tracker.project.set("App/Web");
        assertThat(titles()).containsExactly("Fix login", "Fix total");
        tracker.search.set(" TOT ");
        assertThat(titles()).containsExactly("Fix total");

        server.feed.emit(new Moved(2, Status.DONE));

        assertThat(server.projects()).map(tracker.unfinished::applyAsLong).containsExactly(2L, 1L, 0L, 1L);
    }

    @Test
    void undoTakesBackOnlyWhatTheUserDid() {
        rename(1, "Fix logout");
        tracker.selectedId.set(2);
        tracker.delete.run();
        server.feed.emit(new Voted(1));
        server.feed.emit(new Filed(FakeServer.issue(4, "App", "Theirs")));

        tracker.undo.run();
        tracker.undo.run();
        assertThat(titles()).containsExactly("Fix login", "Fix total", "Sign calls", "Theirs");
        assertThat(tracker.issues.get().get(0).votes().get()).isOne();
        assertThat(tracker.saveStatus()).isEqualTo("All changes saved");

        server.feed.emit(new Moved(3, Status.DONE));
        tracker.redo.run();
        assertThat(titles()).startsWith("Fix logout");
    }

    @Test
    void aNewIssueIsShownAndSelectedAndIsOneStep() {
        tracker.project.set("App/Webhooks");
        tracker.search.set("calls");

        tracker.add.run();
        assertThat(titles()).containsExactly("New issue", "Sign calls");
        assertThat(tracker.title.text().get()).isEqualTo("New issue");

        tracker.undo.run();
        assertThat(titles()).containsExactly("Sign calls");
        assertThat(tracker.delete.enabled().get()).isFalse();
    }

    @Test
    void anotherUsersChangeUnderAnEditIsAConflict() {
        tracker.selectedId.set(1);
        tracker.status.edited().set(Status.STARTED);
        server.feed.emit(new Moved(1, Status.DONE));

        tracker.apply.run();
        assertThat(tracker.issues.get().get(0).status()).isEqualTo(Status.DONE);
        tracker.language.set(Language.GERMAN);
        assertThat(tracker.status.error().get()).contains("Inzwischen geändert: Erledigt");

        tracker.keepMine.run();
        tracker.apply.run();
        assertThat(tracker.issues.get().get(0).status()).isEqualTo(Status.STARTED);
    }

    @Test
    void aSaveTakesTheFormsEditButNotOneMadeMeanwhile() {
        tracker.selectedId.set(1);
        tracker.title.text().set("Saved");
        tracker.save.run();
        rename(2, "Too late");
        server.savesAllowed.release();
        awaitSave();

        assertThat(server.stored.get(0).values())
                .extracting(Issue.Details::title)
                .containsOnly("Saved", "Fix total", "Sign calls");
        assertThat(tracker.saveStatus()).isEqualTo("Unsaved changes");
        tracker.undo.run();
        assertThat(tracker.saveStatus()).isEqualTo("All changes saved");
    }

    @Test
    void anEditThatWaitsOnAnotherRowIsUnsaved() {
        tracker.selectedId.set(1);
        tracker.title.text().set("Not applied");
        tracker.selectedId.set(2);

        assertThat(tracker.saveStatus()).isEqualTo("Unsaved changes");
    }

    @Test
    void aCancelledOrFailedSaveLeavesTheEditsUnsaved() {
        rename(1, "Edited");
        var statuses = Recorder.of(Signal.computed(tracker::saveStatus));

        tracker.save.run();
        tracker.cancel.run();
        awaitSave();
        server.offline = true;
        tracker.save.run();
        awaitSave();

        assertThat(statuses)
                .containsExactly("Unsaved changes", "Saving…", "Unsaved changes", "Saving…", "Not saved: offline");
        assertThat(server.stored).isEmpty();
    }

    @Test
    void everyLanguageHasEveryText() {
        assertThat(Language.GERMAN.texts().keySet())
                .isEqualTo(Language.ENGLISH.texts().keySet());
    }

    @Test
    void theSampleFeedChangesIssuesWithoutDirtyingThemAndStopsWithItsScope() {
        Leaks.assertNone(() -> {
            var sample = new Tracker(new SampleServer());
            time.advance(Duration.ofSeconds(10));

            assertThat(sample.issues.get())
                    .hasSizeGreaterThan(50_000)
                    .anyMatch(issue -> issue.votes().get() > 1);
            assertThat(sample.history.dirty().get()).isFalse();
        });
    }
}
