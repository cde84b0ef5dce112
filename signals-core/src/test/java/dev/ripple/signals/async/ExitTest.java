package dev.ripple.signals.async;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.ChildJvm;
import dev.ripple.signals.time.EventLoop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExitTest {
    /** Exits while a save, which goes on only once the exit has begun, and a cancelled run that never ends are under way. */
    static final class Program {
        public static void main(String[] args) throws InterruptedException {
            var exiting = new CountDownLatch(1);
            Runtime.getRuntime().addShutdownHook(new Thread(exiting::countDown));
            try (var loop = EventLoop.install()) {
                var started = new CountDownLatch(1);
                Command stuck = Command.blocking(Loader.daemonThreads(), run -> {
                    started.countDown();
                    new Semaphore(0).acquireUninterruptibly();
                });
                stuck.run();
                started.await();
                stuck.cancel();
                Command.blocking(Loader.daemonThreads(), run -> {
                            exiting.await();
                            Thread.sleep(200); // Longer than the JVM takes to halt.
                            Files.writeString(Path.of(args[0]), "saved");
                        })
                        .run();
            }
            switch (args[1]) {
                case "exit" -> System.exit(0);
                case "exit from a command" -> {
                    try (var loop = EventLoop.install()) {
                        Command.blocking(Loader.daemonThreads(), run -> System.exit(0))
                                .run();
                        loop.run();
                    }
                }
                default -> {}
            }
        }

        private Program() {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"return", "exit", "exit from a command"})
    void theJvmWaitsForASave(String ending, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("document");

        Process child = ChildJvm.with(Program.class.getName(), file.toString(), ending)
                .inheritIO()
                .start();

        assertThat(child.waitFor(25, TimeUnit.SECONDS))
                .as("exited before the limit")
                .isTrue();
        assertThat(child.exitValue()).isZero();
        assertThat(file).hasContent("saved");
    }
}
