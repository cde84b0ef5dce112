package dev.ripple.demo.gallery.tracker;

import dev.ripple.demo.gallery.tracker.Issue.Details;
import dev.ripple.demo.gallery.tracker.Issue.Status;
import dev.ripple.fx.forms.Field;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.forms.RecordForm;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.collections.Groups;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.history.History;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The tracker's model, which needs no toolkit. */
@SuppressWarnings("NullAway") // Null is no selection.
final class Tracker {
    final Var<Language> language = Var.of(Language.ENGLISH).named("language");
    final Signal<Map<String, String>> texts = language.map(Language::texts);
    final Var<@Nullable String> project = Var.<@Nullable String>of(null).named("project");
    final Var<String> search = Var.of("").named("search");
    final Var<@Nullable Integer> selectedId = Var.<@Nullable Integer>of(null).named("selected id");

    final ListVar<Issue> issues = ListVar.<Issue>empty().named("issues");
    final ListSignal<Issue> shown = issues.filterWith(project.map(Issue::within).named("is in project"))
            .named("in project")
            .filterWith(search.map(Issue::titled).named("matches search"))
            .named("shown");

    /** Regrouping takes longer than the search itself, so the chart follows a few frames after the table. */
    final Deferred<Map<Status, List<Issue>>> shownByStatus = Deferred.of(shown.groupBy(Issue::status), Map.of());

    private final Groups<Integer, Issue> byId = issues.groupBy(Issue::id);
    private final Signal<Optional<Issue>> selected = selectedId.map(byId::first).named("selected");
    final Hierarchy<String> projects;
    final ToLongFunction<String> unfinished;

    final RecordForm<Details> form = RecordForm.ofSelected(
            selected.map(issue -> issue.map(Issue::details).orElse(null)));
    final Field<String> title = form.part(Details::title, Format.text())
            .check(typed -> !typed.isBlank(), () -> text("noTitle"))
            .conflictMessage(theirs -> text("conflict", theirs));
    final Field<Status> status =
            form.part(Details::status).conflictMessage(theirs -> text("conflict", text(theirs.name())));
    final Field<Integer> hours = form.part(
                    Details::hours, Format.integer(Locale.ROOT).withMessage(() -> text("badHours")))
            .check(estimate -> estimate >= 1 && estimate <= 999, () -> text("badHours"))
            .conflictMessage(theirs -> text("conflict", theirs));

    final History history = History.of();
    final Command undo = Command.of(history::undo).enabledWhen(history.canUndo());
    final Command redo = Command.of(history::redo).enabledWhen(history.canRedo());
    final Command apply = Command.of(form::commit).enabledWhen(form.dirty());
    final Command revert = Command.of(form::reset).enabledWhen(form.dirty());
    final Command keepMine = Command.of(form::keepEdits).enabledWhen(form.conflict());
    final Command delete = Command.of(() -> selected.get().ifPresent(issues::removeItem))
            .enabledWhen(selected.map(Optional::isPresent));
    final Command add;
    final Command save;
    final Command cancel;

    Tracker(IssueServer server) {
        issues.setAll(server.issues());
        history.track(issues).trackEach(issues, Issue::details);
        server.changes().subscribe(change -> History.ignoring(() -> receive(change)));

        projects = Hierarchy.of(ListVar.of(server.projects()), path -> path, path -> path.replaceFirst("/?[^/]*$", ""));
        var unfinishedByProject =
                issues.filter(issue -> issue.status() != Status.DONE).groupBy(Issue::project);
        unfinished =
                projects.sumLong(path -> unfinishedByProject.group(path).get().size());
        project.set(server.projects().get(0));
        form.build(old -> new Details(title.get(), status.get(), hours.get()));

        add = Command.of(() -> add(server.newId())).enabledWhen(() -> project.get() != null);
        save = Command.prepared(Loader.daemonThreads(), () -> {
                    form.commit();
                    var point = history.savePoint();
                    var snapshot = issues.get().stream()
                            .collect(Collectors.toMap(
                                    Issue::id, issue -> issue.details().get()));
                    return run -> {
                        server.store(snapshot, run::progress);
                        run.onSuccess(point::markSaved);
                    };
                })
                .enabledWhen(this::isUnsaved);
        cancel = Command.of(save::cancel).enabledWhen(save.running());
    }

    /** Returns a text in the chosen language. It is tracked. */
    String text(String key, Object... arguments) {
        return String.format(language.get().locale, texts.get().getOrDefault(key, key), arguments);
    }

    String saveStatus() {
        return save.error()
                .get()
                .map(failure -> text("failed", failure.getMessage()))
                .orElseGet(() -> text(save.running().get() ? "saving" : isUnsaved() ? "unsaved" : "saved"));
    }

    private boolean isUnsaved() {
        return history.dirty().get() || form.anyDirty().get();
    }

    private void add(int id) {
        search.set("");
        issues.add(0, new Issue(id, project.get(), new Details(text("untitled"), Status.OPEN, 1)));
        selectedId.set(id);
    }

    private void receive(IssueServer.Change change) {
        if (change instanceof IssueServer.Filed filed) {
            issues.add(filed.issue());
        } else if (change instanceof IssueServer.Voted voted) {
            byId.first(voted.id()).ifPresent(issue -> issue.votes().updateInt(votes -> votes + 1));
        } else if (change instanceof IssueServer.Moved moved) {
            byId.first(moved.id()).ifPresent(issue -> issue.details().update(old -> old.withStatus(moved.status())));
        }
    }
}
