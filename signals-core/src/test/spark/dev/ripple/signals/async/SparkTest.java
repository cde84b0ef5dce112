package dev.ripple.signals.async;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.apache.spark.JobExecutionStatus;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** In local mode the tasks run in this JVM, so static fields let the test hold them back and count them. */
class SparkTest {
    private static final Semaphore TASKS_ALLOWED = new Semaphore(0);
    private static final AtomicInteger STARTED = new AtomicInteger();
    private static final AtomicInteger INTERRUPTED = new AtomicInteger();

    private final VirtualTime time = VirtualTime.install();
    private final JavaSparkContext spark = new JavaSparkContext(new SparkConf()
            .setMaster("local[2]")
            .setAppName("ripple")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.driver.bindAddress", "127.0.0.1")
            .set("spark.ui.enabled", "false")
            .set("spark.log.level", "OFF"));
    private final JavaRDD<String> lines = spark.parallelize(List.of("red fox", "red hen", "blue jay", "red kite"), 4)
            .map(SparkTest::whenAllowed);
    private final Var<String> word = Var.of("red");

    private static String whenAllowed(String line) throws InterruptedException {
        STARTED.incrementAndGet();
        try {
            TASKS_ALLOWED.acquire();
        } catch (InterruptedException killed) {
            INTERRUPTED.incrementAndGet();
            throw killed;
        }
        return line;
    }

    @AfterEach
    void stop() {
        spark.close();
        time.close();
        TASKS_ALLOWED.drainPermits();
        STARTED.set(0);
        INTERRUPTED.set(0);
    }

    private Resource<Long> countMatches(JavaRDD<String> lines) {
        Loader.BlockingWithProgress<String, Long> count = (text, progress) -> SparkJobs.run(
                spark.sc(),
                progress,
                () -> lines.filter(line -> line.contains(text)).count());
        Resource<Long> matches =
                Loader.blockingWithProgress(word, Loader.daemonThreads(), count).start();
        return matches;
    }

    private void await(BooleanSupplier condition) {
        time.await(condition, Duration.ofMinutes(1));
    }

    private boolean hasStatus(int job, JobExecutionStatus status) {
        var info = spark.statusTracker().getJobInfo(job);
        return info != null && info.status() == status;
    }

    @Test
    void tasksOfEveryStageDriveTheProgress() {
        var matches = countMatches(lines.repartition(1));
        var progress = Recorder.of(matches.progress());

        for (int tasks = 1; tasks < 4; tasks++) {
            double expected = tasks / 5.0;
            TASKS_ALLOWED.release();
            await(() -> matches.progress().get() == expected);
        }
        TASKS_ALLOWED.release();
        await(() -> !matches.loading().get());

        assertThat(matches.value().get()).contains(3L);
        assertThat(progress.values())
                .startsWith(0.0, 0.2, 0.4, 0.6)
                .endsWith(1.0)
                .isSorted();
    }

    @Test
    void aChangedKeyCancelsTheJobInSpark() {
        var matches = countMatches(lines);
        await(() -> STARTED.get() == 2);

        word.set("blue");
        await(() -> INTERRUPTED.get() == 2 && hasStatus(0, JobExecutionStatus.FAILED));
        assertThat(matches.progress().get()).isZero();
        TASKS_ALLOWED.release(4);
        await(() -> !matches.loading().get());

        assertThat(matches.value().get()).contains(1L);
        assertThat(STARTED)
                .as("two tasks of the first job, and four of the second")
                .hasValue(6);
    }

    @Test
    void closingCancelsTheJobAndRemovesTheListener() {
        int listeners = spark.sc().listenerBus().listeners().size();
        var matches = countMatches(lines);
        await(() -> STARTED.get() == 2);

        matches.close();
        await(() -> INTERRUPTED.get() == 2 && hasStatus(0, JobExecutionStatus.FAILED));
        await(() -> spark.sc().listenerBus().listeners().size() == listeners);

        assertThat(spark.statusTracker().getActiveJobIds()).isEmpty();
    }

    @Test
    void aFailedJobIsTheResourcesError() {
        word.set(null);
        TASKS_ALLOWED.release(4);
        var matches = countMatches(lines);

        await(() -> !matches.loading().get());

        assertThat(matches.error().get()).containsInstanceOf(SparkException.class);
    }
}
