package dev.ripple.signals.events;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One consumer's copy of a stream's operators, fused into the body of a single effect or computed. The engine decides
 * when that runs; the circuit then passes what its feeds have gained through the operators, oldest first.
 */
final class Circuit {
    private static final int MAX_OPERATORS = 2_000_000;

    /** Null in an effect, whose work is never undone. */
    final @Nullable Journal journal;

    /** The time of the occurrence that is being passed on, or at first the consumer's start. */
    long now;

    long ranksGiven;

    private List<Reader<?>> readers = new ArrayList<>(1);
    private boolean hasCuts;

    private final PriorityQueue<Reader<?>> due = new PriorityQueue<>(1);
    private final ArrayList<Port<?>> unwired = new ArrayList<>(1);
    private final ArrayDeque<Runnable> deferred = new ArrayDeque<>(1);

    Circuit(@Nullable Journal journal, long start) {
        this.journal = journal;
        now = start;
    }

    /** Passes on all that is new. It must run untracked, as it calls the operators' functions. */
    void drain() {
        try {
            boolean alone = unwired.isEmpty() && readers.size() == 1;
            for (int i = 0; i < readers.size(); i++) {
                fetch(readers.get(i), alone);
            }
            settle(alone);
            for (Reader<?> reader = due.poll(); reader != null; reader = due.poll()) {
                boolean more;
                do {
                    more = reader.deliver();
                    settle(true);
                } while (more && due.isEmpty());
                if (more) {
                    due.add(reader);
                }
            }
        } catch (Throwable interrupted) {
            due.clear();
            unwired.clear();
            deferred.clear();
            throw interrupted;
        }
    }

    /** Makes the running effect or computed depend on the live feeds, and returns whether any has news again. */
    boolean track() {
        if (hasCuts) {
            sweep();
        }
        boolean behind = false;
        for (int i = 0; i < readers.size(); i++) {
            behind |= readers.get(i).isBehind();
        }
        return behind;
    }

    void collectLogs(Set<Log<?>> logs) {
        readers.forEach(reader -> reader.feed.collectLogs(logs));
    }

    void add(Reader<?> reader) {
        fetch(reader, false);
        readers.add(reader);
        onUndo(() -> readers.remove(readers.size() - 1));
    }

    void onUndo(Runnable undo) {
        if (journal != null) {
            journal.add(undo);
        }
    }

    void wireSoon(Port<?> port) {
        unwired.add(port);
    }

    void sweepSoon() {
        hasCuts = true;
    }

    void defer(Runnable step) {
        deferred.add(step);
    }

    private void fetch(Reader<?> reader, boolean alone) {
        if (reader.fetch(alone)) {
            due.add(reader);
        }
    }

    private void settle(boolean underWay) {
        while (!unwired.isEmpty() || !deferred.isEmpty()) {
            if (unwired.isEmpty()) {
                deferred.remove().run();
            } else {
                wire(underWay);
            }
        }
    }

    /** Wires depth first and left to right, with no recursion. Once under way, a failure is the stream's error. */
    private void wire(boolean underWay) {
        var open = new ArrayDeque<Port<?>>();
        for (int count = 0; !unwired.isEmpty() || !open.isEmpty(); count++) {
            if (count == MAX_OPERATORS) {
                throw new IllegalStateException("This stream has more than " + MAX_OPERATORS + " operators, counting"
                        + " each once for every path through it. Use share() where its paths part.");
            }
            while (!unwired.isEmpty()) {
                open.push(unwired.remove(unwired.size() - 1));
            }
            Port<?> port = open.pop();
            try {
                port.wire();
            } catch (Exception failure) {
                if (!underWay) {
                    throw failure;
                }
                port.error(failure);
                port.complete();
            }
        }
    }

    private void sweep() {
        List<Reader<?>> before = readers;
        readers = new ArrayList<>(before);
        readers.removeIf(reader -> !reader.port.isLive());
        onUndo(() -> readers = before);
        hasCuts = false;
    }
}
