package dev.ripple.demo.gallery.tracker;

import dev.ripple.signals.IntVar;
import dev.ripple.signals.Var;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One row. What the user edits and what only others change are separate Vars, so that a vote never blocks an undo. */
record Issue(int id, String project, Var<Details> details, IntVar votes) {
    enum Status {
        OPEN,
        STARTED,
        BLOCKED,
        DONE
    }

    record Details(String title, Status status, int hours) {
        Details withTitle(String title) {
            return new Details(title, status, hours);
        }

        Details withStatus(Status status) {
            return new Details(title, status, hours);
        }
    }

    Issue(int id, String project, Details details) {
        this(id, project, Var.of(details).named("details"), IntVar.of(0).named("votes"));
    }

    /** Accepts the issues of a project and of those below it, or all for null. */
    static Predicate<Issue> within(@Nullable String path) {
        return issue -> path == null || (issue.project + "/").startsWith(path + "/");
    }

    /** Accepts the issues whose title holds a text, in any case. */
    static Predicate<Issue> titled(String text) {
        String part = text.strip().toLowerCase(Locale.ROOT);
        return issue -> issue.details.get().title().toLowerCase(Locale.ROOT).contains(part);
    }

    /** Returns the title for editing in the table, where a blank one is turned down. */
    Var<String> title() {
        return details.field(Details::title, (old, title) -> title.isBlank() ? old : old.withTitle(title));
    }

    Status status() {
        return details.get().status();
    }
}
