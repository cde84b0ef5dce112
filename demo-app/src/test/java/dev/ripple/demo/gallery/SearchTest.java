package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final VirtualTime time = VirtualTime.install();

    @AfterEach
    void uninstall() {
        time.close();
    }

    @Test
    void searchesOnceTheTypingPauses() {
        var asked = new ArrayList<String>();
        var model = new Search(
                words -> {
                    asked.add(words);
                    return List.of(words + "!");
                },
                time);
        model.query.set("st");
        time.advance(Search.PAUSE.minusMillis(1));
        model.query.set("star ");
        time.advance(Search.PAUSE);
        assertThat(asked).containsExactly("star");
        assertThat(model.hits.get()).containsExactly("star!");
        assertThat(model.status()).isEqualTo("1 found for “star”");
    }

    @Test
    void cancellingInterruptsTheWork() throws InterruptedException {
        var started = new CountDownLatch(1);
        var interrupted = new CountDownLatch(1);
        var model = new Search(
                words -> {
                    try {
                        started.countDown();
                        new CountDownLatch(1).await();
                        return List.of("never");
                    } finally {
                        interrupted.countDown();
                    }
                },
                Loader.daemonThreads());
        model.query.set("star");
        model.submit();
        assertThat(started.await(10, TimeUnit.SECONDS)).isTrue();
        assertThat(model.isSearching()).isTrue();
        model.cancel();
        assertThat(interrupted.await(10, TimeUnit.SECONDS)).isTrue();
        assertThat(model.status()).isEqualTo("Press Enter to search.");
    }

    @Test
    void aFailureIsToldAndEnterTriesAgain() {
        var offline = Var.of(true);
        var model = new Search(
                words -> {
                    if (offline.peek()) {
                        throw new IllegalStateException("offline");
                    }
                    return List.of(words);
                },
                time);
        model.query.set("star");
        time.advance(Search.PAUSE);
        assertThat(model.status()).isEqualTo("The search failed: offline");
        offline.set(false);
        model.submit();
        time.advance(Duration.ZERO);
        assertThat(model.hits.get()).containsExactly("star");
    }
}
