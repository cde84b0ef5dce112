package dev.ripple.signals.project;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.LoadState;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.async.Retry;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.EventLoop;
import dev.ripple.signals.time.Time;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the pages on time and threads, background loads and testing. */
@Timeout(30)
class TimeExamplesTest {
    private final List<Object> log = new CopyOnWriteArrayList<>();

    @Test
    void searchingWhenTheUserPauses() {
        try (var time = VirtualTime.install()) {
            var searches = new ArrayList<String>();
            var query = Var.of("");
            Signal<String> settled = Time.debounce(query, ofMillis(300));
            Effect.of(() -> searches.add(settled.get()));

            query.set("r");
            query.set("ripple");
            time.advance(ofMillis(300));

            assertThat(searches).containsExactly("", "ripple");
        }
    }

    @Test
    void aDebouncedSearchIsRetried() {
        try (var time = VirtualTime.install()) {
            var calls = new ArrayList<String>();
            Function<String, CompletableFuture<String>> flaky = text -> {
                calls.add(text);
                return calls.size() == 2 ? failedFuture(new IOException()) : completedFuture("hits for " + text);
            };
            var query = Var.of("r");
            var search = Loader.of(Time.debounce(query, ofMillis(300)), flaky)
                    .retry(Retry.backoff(3, ofSeconds(1)))
                    .start();
            var shown = Recorder.of(search.value().map(hits -> hits.orElse("searching")));

            query.set("ri");
            query.set("ripple");
            time.advance(ofMillis(1_300));

            assertThat(calls).containsExactly("r", "ripple", "ripple");
            assertThat(shown).containsExactly("searching", "hits for r", "hits for ripple");
        }
    }

    @Test
    void aViewLeavesNothingBehind() {
        var query = Var.of("");
        Leaks.assertNone(() -> {
            var settled = Time.debounce(query, ofMillis(300));
            Effect.of(() -> log.add(settled.get()));
            query.set("typed just before closing");
        });
        assertThat(log).containsExactly("");
    }

    @Test
    void realWorkIsAwaited(@TempDir Path folder) throws IOException {
        var file = Var.of(Files.writeString(folder.resolve("note.txt"), "hello"));
        try (var time = VirtualTime.install()) {
            Resource<String> text = Resource.blocking(file, Loader.daemonThreads(), Files::readString);
            time.await(() -> !text.loading().get());
            assertThat(text.value().get()).contains("hello");
        }
    }

    private static CompletableFuture<String> fetchName(int id) {
        return id == 7 ? completedFuture("user 7") : failedFuture(new IOException("no such user"));
    }

    @Test
    void aResourceFollowsItsKey() {
        try (var time = VirtualTime.install()) {
            var id = Var.of(7);
            Resource<String> name = Resource.of(id, key -> fetchName(key));
            Signal<String> caption = name.state().map(state -> {
                if (state instanceof LoadState.Failed<String> failed) {
                    return "Failed: " + failed.error().getMessage();
                }
                return state.value().orElse("Loading");
            });
            var seen = Recorder.of(caption);
            time.advance(Duration.ZERO);
            id.set(8);

            Resource<String> patient = Loader.of(id, key -> fetchName(key))
                    .timeout(ofSeconds(2))
                    .retry(Retry.backoff(5, ofMillis(200)).cappedAt(ofSeconds(1)))
                    .fallback(error -> "unknown")
                    .start();
            time.advance(ofSeconds(10));

            assertThat(seen).containsExactly("Loading", "user 7", "Failed: no such user");
            assertThat(patient.value().get()).contains("unknown");
        }
    }

    @Test
    void workReportsProgress(@TempDir Path folder) throws IOException {
        var files = Var.of(List.of(Files.writeString(folder.resolve("a"), "12345")));
        try (var time = VirtualTime.install()) {
            Loader.BlockingWithProgress<List<Path>, Long> measure = (paths, progress) -> {
                long bytes = 0;
                for (int i = 0; i < paths.size(); i++) {
                    bytes += Files.size(paths.get(i));
                    progress.accept((i + 1.0) / paths.size());
                }
                return bytes;
            };
            var size = Loader.blockingWithProgress(files, Loader.daemonThreads(), measure)
                    .start();
            time.await(() -> !size.loading().get());
            assertThat(size.value().get()).contains(5L);
        }
    }

    @Test
    void aCountdownRunsOnTheMainThread() throws InterruptedException {
        try (var loop = EventLoop.install()) {
            var left = Time.interval(ofMillis(10)).map(ticks -> Math.max(0, 3 - ticks));
            Effect.of(() -> log.add(left.get()));
            loop.runUntil(() -> left.get() == 0);
        }
        assertThat(log).startsWith(3L).endsWith(0L);
    }

    @Test
    void aWorkerPostsAndHandsOver() {
        var status = Var.of("");
        var rows = Var.of(0);
        try (var loop = EventLoop.start("model")) {
            CompletableFuture.runAsync(() -> Effect.of(() -> log.add(status.get() + rows.get())), loop)
                    .join();
            Signals.batch(() -> {
                status.post("importing"); // the latest value wins
                rows.postUpdate(count -> count + 100); // every update runs
            });

            CompletableFuture.supplyAsync(() -> Signals.handOver(this::buildAndEvaluate))
                    .thenAcceptAsync(total -> Effect.of(() -> log.add(total.get() + rows.get())), loop)
                    .join();
        }
        assertThat(log).containsExactly("0", "importing100", 142);
    }

    private Signal<Integer> buildAndEvaluate() {
        var total = Var.of(21).map(half -> half * 2);
        total.get();
        return total;
    }
}
