package dev.ripple.signals.engine;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises an effect that keeps a flush from ever becoming stable. */
final class Runaways {
    static final int LIMIT = 100;

    /** The writers and signals of the last rounds before the limit. Null until an effect comes that close. */
    private @Nullable Set<Node> involved;

    void noteWrite(Node written) {
        if (involved != null) {
            involved.add(written);
        }
    }

    /** Counts a run that changed a signal, and returns the effect's failure if it was one too many. */
    @Nullable RuntimeException countWritingRun(Graph g, EffectNode effect) {
        EffectLog log = effect.log();
        if (log.countedTurn != g.turn) {
            log.countedTurn = g.turn;
            log.writingRuns = 0;
        }
        if (++log.writingRuns < LIMIT - 2) {
            return null;
        }
        if (involved == null) {
            involved = new LinkedHashSet<>();
            g.due |= Agenda.CLEAN_UP;
        }
        involved.add(effect);
        if (log.writingRuns < LIMIT) {
            return null;
        }
        return new IllegalStateException("The effect '" + effect + "' is a runaway: it changed a signal in " + LIMIT
                + " of its runs in one flush. Involved: " + Names.list(involved, ", ")
                + ". Read what it writes with peek, or derive the value with a computed.");
    }

    void forgetSuspects() {
        involved = null;
    }
}
