package dev.ripple.demo.gallery.tracker;

import dev.ripple.signals.events.Events;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** Where the issues come from, and where they are saved. */
interface IssueServer {
    /** What another user has done. */
    sealed interface Change {}

    record Voted(int id) implements Change {}

    record Moved(int id, Issue.Status status) implements Change {}

    record Filed(Issue issue) implements Change {}

    /** Returns the projects' paths, such as {@code Shop/Web}. */
    List<String> projects();

    List<Issue> issues();

    Events<Change> changes();

    int newId();

    /** Blocks until the issues are stored. If it is interrupted, it stores none. */
    void store(Map<Integer, Issue.Details> issues, DoubleConsumer progress) throws InterruptedException;
}
