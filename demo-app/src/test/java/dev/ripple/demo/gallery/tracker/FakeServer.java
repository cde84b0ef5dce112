package dev.ripple.demo.gallery.tracker;

import dev.ripple.demo.gallery.tracker.Issue.Details;
import dev.ripple.demo.gallery.tracker.Issue.Status;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleConsumer;

/** Three issues, a feed that the test drives, and a save that waits half-way until the test lets it go on. */
final class FakeServer implements IssueServer {
    final Emitter<Change> feed = Emitter.create();
    final Semaphore savesAllowed = new Semaphore(0);
    final List<Map<Integer, Details>> stored = new CopyOnWriteArrayList<>();
    volatile boolean offline;
    private int lastId = 100;

    static Issue issue(int id, String project, String title) {
        return new Issue(id, project, new Details(title, Status.OPEN, 2));
    }

    @Override
    public List<String> projects() {
        return List.of("App", "App/Web", "App/Web/Cart", "App/Webhooks");
    }

    @Override
    public List<Issue> issues() {
        return List.of(
                issue(1, "App/Web", "Fix login"),
                issue(2, "App/Web/Cart", "Fix total"),
                issue(3, "App/Webhooks", "Sign calls"));
    }

    @Override
    public Events<Change> changes() {
        return feed;
    }

    @Override
    public int newId() {
        return ++lastId;
    }

    @Override
    public void store(Map<Integer, Details> issues, DoubleConsumer progress) throws InterruptedException {
        if (offline) {
            throw new IllegalStateException("offline");
        }
        progress.accept(0.5);
        savesAllowed.acquire();
        stored.add(issues);
    }
}
