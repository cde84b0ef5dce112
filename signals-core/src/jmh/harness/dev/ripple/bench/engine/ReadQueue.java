package dev.ripple.bench.engine;

import java.util.Arrays;

/** The reads that tuned JavaFX puts off until after a write. */
public final class ReadQueue {
    private Runnable[] queue = new Runnable[16];
    private int queued;
    private boolean batching;

    public void add(Runnable read) {
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, queued * 2);
        }
        queue[queued++] = read;
    }

    public void batch(Runnable writes) {
        batching = true;
        writes.run();
        batching = false;
        flush();
    }

    public void flush() {
        if (!batching) {
            for (int i = 0; i < queued; i++) {
                queue[i].run();
            }
            queued = 0;
        }
    }
}
