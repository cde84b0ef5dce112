package dev.ripple.demo.gallery.tracker;

import dev.ripple.signals.events.Events;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** Makes up 50,000 issues, and 50 changes a second by other users. Storing takes three seconds, and keeps nothing. */
final class SampleServer implements IssueServer {
    private static final int ISSUES = 50_000;
    private static final List<String> PROJECTS = List.of(
            "Shop",
            "Shop/Web",
            "Shop/Web/Cart",
            "Shop/Web/Search",
            "Shop/Mobile",
            "Shop/Mobile/Android",
            "Shop/Mobile/iOS",
            "Shop/Backend",
            "Shop/Backend/Billing",
            "Shop/Backend/Stock");
    private static final List<String> VERBS = List.of("Fix", "Test", "Speed up", "Translate", "Document", "Redesign");
    private static final List<String> NOUNS =
            List.of("login", "checkout", "invoices", "coupons", "reviews", "refunds", "wish list", "price alerts");
    private static final List<String> PLACES = List.of("for guests", "on tablets", "in dark mode", "when offline");

    private final Random random = new Random(1);
    private int lastId;

    @Override
    public List<String> projects() {
        return PROJECTS;
    }

    @Override
    public List<Issue> issues() {
        return Stream.generate(this::newIssue).limit(ISSUES).toList();
    }

    @Override
    public Events<Change> changes() {
        return Events.changes(Time.interval(Duration.ofMillis(20)))
                .map(tick -> nextChange())
                .share();
    }

    @Override
    public int newId() {
        return ++lastId;
    }

    @Override
    public void store(Map<Integer, Issue.Details> issues, DoubleConsumer progress) throws InterruptedException {
        for (int percent = 1; percent <= 100; percent++) {
            Thread.sleep(30);
            progress.accept(percent / 100.0);
        }
    }

    /** Half of the changes are to the oldest issues, which the table shows first. */
    private Change nextChange() {
        int id = 1 + random.nextInt(random.nextBoolean() ? 20 : lastId);
        int kind = random.nextInt(100);
        return kind == 0 ? new Filed(newIssue()) : kind < 4 ? new Moved(id, status()) : new Voted(id);
    }

    private Issue newIssue() {
        String title = pick(VERBS) + " " + pick(NOUNS) + " " + pick(PLACES);
        return new Issue(newId(), pick(PROJECTS), new Issue.Details(title, status(), 1 + random.nextInt(40)));
    }

    /** Later statuses are more common. */
    private Issue.Status status() {
        return List.of(Issue.Status.values()).get(Math.max(random.nextInt(4), random.nextInt(4)));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
