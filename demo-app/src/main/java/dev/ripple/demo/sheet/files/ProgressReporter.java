package dev.ripple.demo.sheet.files;

import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** Passes on the progress of one job, and ends the job once its thread has been interrupted. */
final class ProgressReporter implements DoubleConsumer {
    private final Progress progress;
    private int percent;

    ProgressReporter(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void accept(double fraction) {
        stopIfCancelled();
        int now = (int) Math.min(100, fraction * 100);
        if (now > percent) {
            percent = now;
            progress.reached(now / 100.0);
        }
    }

    static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
