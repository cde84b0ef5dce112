package dev.ripple.signals.engine;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine notes about an effect that writes signals, or was queued under an {@link Origin}. */
final class EffectLog {
    private static final long[] NO_STAMPS = {};

    /** The clock when each of the first {@link #stamped} inputs was read. The others were read after the last write. */
    long[] readAt = NO_STAMPS;

    int stamped;

    /** How many runs changed a signal in the turn {@link #countedTurn}. */
    int writingRuns;

    long countedTurn;

    /** The tag under which the effect is to run next. */
    @Nullable Object origin;

    /** Notes that the inputs read so far were read by {@code clock}, so that only later writes rerun the effect. */
    void stamp(int inputsRead, long clock) {
        if (inputsRead > readAt.length) {
            readAt = Arrays.copyOf(readAt, inputsRead * 2);
        }
        while (stamped < inputsRead) {
            readAt[stamped++] = clock;
        }
    }

    /** Skips the turn of a runaway, or takes it under the effect's origin. Returns false if it did neither. */
    boolean intercepts(Graph g, EffectNode effect) {
        Object tag = origin;
        origin = null;
        if (writingRuns >= Runaways.LIMIT && countedTurn == g.turn) {
            Recovery.reopen(List.of(effect));
            return true;
        }
        if (tag != null) {
            Origin.run(tag, () -> effect.refresh(g));
        }
        return tag != null;
    }
}
