package dev.ripple.signals.async;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.ChildJvm;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.time.EventLoop;
import dev.ripple.signals.time.Time;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class BlockingTest extends InVirtualTime {
    private final Var<String> key = Var.of("slow");
    private final CountDownLatch started = new CountDownLatch(1);
    private final CountDownLatch interrupted = new CountDownLatch(1);

    private String work(String name) {
        if (name.equals("slow")) {
            started.countDown();
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException expected) {
                Thread.currentThread().interrupt();
                interrupted.countDown();
            }
        }
        return name + "!";
    }

    @Test
    void supersededWorkIsInterruptedAndItsResultDropped() throws InterruptedException {
        var resource = Resource.blocking(key, Loader.daemonThreads(), this::work);
        var values = Recorder.of(resource.value());
        started.await();

        key.set("quick");
        interrupted.await();
        time.await(() -> !resource.loading().get());

        assertThat(values).containsExactly(Optional.empty(), Optional.of("quick!"));
    }

    @Test
    void aTimeOutInterruptsTheWorkAndTheInterruptEndsWithIt() throws InterruptedException {
        var stillInterrupted = new CompletableFuture<Boolean>();
        Executor plainThread = task -> new Thread(() -> {
                    task.run();
                    stillInterrupted.complete(Thread.interrupted());
                })
                .start();
        Loader.blocking(key, plainThread, this::work).timeout(ofSeconds(1)).start();
        started.await();

        pass(1_000);

        assertThat(stillInterrupted.join()).isFalse();
        assertThat(interrupted.getCount()).isZero();
    }

    @Test
    void supersededWorkThatHasNotStartedNeverDoes() {
        var resource = Resource.blocking(key, time, this::work);

        key.set("quick");
        pass(0);

        assertThat(started.getCount()).isOne();
        assertThat(resource.value().get()).contains("quick!");
    }

    @Test
    void aCheckedExceptionAndARefusalAreFailedStates(@TempDir Path folder) {
        var missing = Resource.blocking(key.map(folder::resolve), Runnable::run, Files::readString);
        ExecutorService stopped = Executors.newSingleThreadExecutor();
        stopped.shutdown();
        var refused = Resource.blocking(key, stopped, this::work);

        pass(0);

        assertThat(missing.error().get()).containsInstanceOf(IOException.class);
        assertThat(refused.error().get()).containsInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void blockingWorkReportsProgress() {
        var finish = new CompletableFuture<String>();
        var resource = Loader.blockingWithProgress(key, Loader.daemonThreads(), (name, progress) -> {
                    progress.accept(0.25);
                    return finish.get();
                })
                .start();
        var progress = Recorder.of(resource.progress());

        time.await(() -> resource.progress().get() > 0);
        finish.complete("done");
        time.await(() -> !resource.loading().get());

        assertThat(progress).endsWith(0.25, 1.0);
    }

    @Test
    void theJvmExitsDuringALoad(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output.txt");

        Process child = ChildJvm.with(Abandons.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(child.waitFor(25, TimeUnit.SECONDS)).as("exited").isTrue();
            assertThat(output).hasContent("leaving during a load");
            assertThat(child.exitValue()).isZero();
        } finally {
            child.destroyForcibly();
        }
    }

    /** Returns from main with a loop running, a timer ticking and a load that never ends, and closes nothing. */
    static final class Abandons {
        private Abandons() {}

        public static void main(String[] args) throws InterruptedException {
            var loading = new CountDownLatch(1);
            EventLoop.start("model").execute(() -> {
                Effect.of(Time.interval(ofMillis(10))::get);
                Resource.blocking(Var.of("key"), Loader.daemonThreads(), key -> {
                    loading.countDown();
                    return new CompletableFuture<String>().join();
                });
            });
            loading.await();
            System.out.println("leaving during a load");
        }
    }
}
