package dev.ripple.inspector;

import java.util.function.DoublePredicate;
import javafx.animation.AnimationTimer;

/** Calls the pane once a frame while it has work, and spaces out its looks at the graph by how long they take. */
final class RefreshTimer extends AnimationTimer {
    /** The pane rests this many times as long as a look took, so that it has a small share of the thread. */
    private static final int REST = 8;

    /** A stream of changes is looked at about ten times a second, which is as fast as anyone reads. */
    private static final long SHORTEST_REST_NANOS = 100_000_000;

    private static final double LONGEST_FRAME = 0.1;

    private final Runnable look;
    private final DoublePredicate play;
    private boolean lookWanted;
    private long restUntil = System.nanoTime();
    private long lastFrame = System.nanoTime();

    /** {@code play} takes the seconds that have passed, and tells whether there is more to play. */
    RefreshTimer(Runnable look, DoublePredicate play) {
        this.look = look;
        this.play = play;
    }

    void lookSoon() {
        lookWanted = true;
        start();
    }

    /** Skips the rest, as the user is waiting. */
    void lookInNextFrame() {
        restUntil = System.nanoTime();
        lookSoon();
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        if (lookWanted && now - restUntil >= 0) {
            lookWanted = false;
            look.run();
            restUntil = now + Math.max(SHORTEST_REST_NANOS, REST * Math.min(System.nanoTime() - now, 100_000_000));
        }
        boolean more = play.test(Math.min(LONGEST_FRAME, (now - lastFrame) / 1e9));
        lastFrame = now;
        if (!more && !lookWanted) {
            stop();
        }
    }
}
