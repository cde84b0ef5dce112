package dev.ripple.signals.engine;

import java.util.function.LongSupplier;

/**
 * Says when a slice has had its time. Under a clock that stands still, such as a test's, it counts steps instead, so
 * that slices are repeatable.
 */
public final class SliceTimer {
    private static final long SLICE_NANOS = 4_000_000;
    private static final long FRAME_NANOS = 15_000_000;
    private static final long SLICE_STEPS = 1_000;

    /** While steps are quicker than this, the clock is read ever more seldom, as that costs as much as a step. */
    private static final long QUICK_NANOS = 20_000;

    private static final int MOST_STEPS_PER_READING = 16;

    /** Between steps, only the engine's own checks run, which are always quick. */
    private static final int QUESTIONS_PER_READING = 128;

    /** A restarted body gets so many times as long for new work as it took to get back to where it was. */
    private static final int WORK_PER_REPLAY = 4;

    /** The part of a slice that a short turn takes. */
    private static final int SHORT_TURNS_PER_SLICE = 16;

    private final LongSupplier clock;
    private final long start;
    private long lastReading;
    private long replayStart;
    private long nanosAllowed;
    private long stepsAllowed;
    private long steps;
    private int stride;
    private int stepsToReading;
    private int questionsToReading;

    /** 0 while there is time, 1 once it is up, and 2 once it has been up for as long as a slice. */
    private int overdue;

    /** Starts a slice on {@code clock}, which counts nanoseconds. */
    public SliceTimer(LongSupplier clock) {
        this.clock = clock;
        start = lastReading = clock.getAsLong();
    }

    /** Gives the next pull the rest of the slice, or only a short turn. Returns false if the slice is over. */
    public boolean beginTurn(boolean shortTurn) {
        lastReading = clock.getAsLong();
        long used = lastReading - start;
        nanosAllowed = shortTurn ? used + SLICE_NANOS / SHORT_TURNS_PER_SLICE : SLICE_NANOS;
        stepsAllowed = shortTurn ? steps + SLICE_STEPS / SHORT_TURNS_PER_SLICE : SLICE_STEPS;
        stride = stepsToReading = 1;
        questionsToReading = QUESTIONS_PER_READING;
        overdue = 0;
        return used == 0 ? steps < SLICE_STEPS : used < SLICE_NANOS;
    }

    /** Counts a piece of the user's code, which may take any time. */
    void countStep() {
        steps++;
        stepsToReading--;
    }

    /** Tells whether the time is up. A {@code patient} caller allows it to be overrun by a slice. */
    boolean isUp(boolean patient) {
        if (stepsToReading <= 0 || --questionsToReading == 0) {
            read();
        }
        return overdue > (patient ? 1 : 0);
    }

    private void read() {
        long now = clock.getAsLong();
        if (now - lastReading >= QUICK_NANOS) {
            stride = 1;
        } else if (stepsToReading <= 0) {
            stride = Math.min(stride * 2, MOST_STEPS_PER_READING);
        }
        steps += questionsToReading == 0 ? QUESTIONS_PER_READING : 0;
        stepsToReading = stride;
        questionsToReading = QUESTIONS_PER_READING;
        lastReading = now;
        overdue = now == start
                ? overdue(steps - stepsAllowed, SLICE_STEPS)
                : overdue(now - start - nanosAllowed, SLICE_NANOS);
    }

    private static int overdue(long over, long slice) {
        return over < 0 ? 0 : over < slice ? 1 : 2;
    }

    /** Precedes the run of a body that has to repeat what it did before it was interrupted. */
    void beginReplay() {
        replayStart = clock.getAsLong();
    }

    /**
     * Lengthens the slice in proportion to the repeated work, so that repeating stays a small part of the whole. It
     * stays within a frame, unless the repeated work alone does not.
     */
    void endReplay(long repeatedSteps) {
        long now = clock.getAsLong();
        long replay = now - replayStart;
        long wanted = now - start + WORK_PER_REPLAY * replay;
        long limit = replay > FRAME_NANOS ? wanted : Math.max(FRAME_NANOS, now - start + replay / WORK_PER_REPLAY);
        nanosAllowed = Math.max(nanosAllowed, Math.min(wanted, limit));
        stepsAllowed = Math.max(stepsAllowed, steps + repeatedSteps);
        overdue = 0;
    }
}
