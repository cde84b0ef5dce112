package dev.ripple.signals.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** "Why" leads back to the first cause across the waits between one propagation and the next. */
class LaterCausesTest {
    private static final Duration PAUSE = Duration.ofMillis(300);

    private final VirtualTime time = VirtualTime.install();
    private final Var<String> query = Var.of("").named("query");

    @AfterEach
    void stop() {
        time.close();
    }

    @Test
    void throughADebounceAndALoadThatAnotherThreadCompletes() {
        Map<String, CompletableFuture<Integer>> loads = new HashMap<>();
        var settled = Time.debounce(query, PAUSE).named("settled");
        var hits = Resource.of(settled, words -> loads.computeIfAbsent(words, key -> new CompletableFuture<>()))
                .named("hits");
        var label = Effect.of(hits.value()::get).named("label");
        try (var trace = Trace.start()) {
            query.set("ripple");
            time.advance(PAUSE);
            CompletableFuture.runAsync(() -> loads.get("ripple").complete(3)).join();
            time.advance(Duration.ZERO);
            assertThat(trace.why(label.node())).isEqualTo("""
                    query was written: "" -> "ripple"
                    so later settled changed: "" -> "ripple"
                    so later hits.value was recomputed: Optional.empty -> Optional[3]
                    so label ran""");
        }
    }

    @Test
    void aDelayedValueIsPutDownToItsOwnWriteAndNotTheLatest() {
        var delayed = Time.delay(query, PAUSE).named("delayed");
        Effect.of(delayed::get);
        try (var trace = Trace.start()) {
            query.set("a");
            time.advance(PAUSE.dividedBy(2));
            query.set("b");
            time.advance(PAUSE.dividedBy(2));
            assertThat(trace.why(delayed)).startsWith("query was written: \"\" -> \"a\"\nso later delayed changed");
        }
    }

    @Test
    void throughEventsAndTheirTimers() {
        Emitter<String> clicks = Emitter.<String>create().named("clicks");
        clicks.debounce(PAUSE).subscribe(query::set);
        var last = Events.changes(query).hold("none").named("last");
        Effect.of(last::get);
        try (var trace = Trace.start()) {
            clicks.emit("left");
            time.advance(PAUSE);
            assertThat(trace.why(last))
                    .startsWith("clicks was written")
                    .containsSubsequence("left", "so later", "query was written", "last was recomputed")
                    .doesNotContain("ripple:", "#");
        }
    }

    @Test
    void throughWorkThatIsDoneInSlices() {
        var length = query.map(String::length).named("length");
        var deferred = Deferred.of(length, -1);
        Effect.of(deferred::get);
        time.advance(Duration.ZERO);
        try (var trace = Trace.start()) {
            query.set("abc");
            time.advance(Duration.ZERO);
            assertThat(trace.why(deferred).lines()).first().isEqualTo("query was written: \"\" -> \"abc\"");
            assertThat(trace.why(deferred))
                    .contains("length was recomputed: 0 -> 3")
                    .endsWith("deferred was recomputed: 0 -> 3");
            assertThat(Neighbours.inputs(deferred.node().orElseThrow(), 99).nodes())
                    .hasToString("[length]");
        }
    }

    @Test
    void throughAPostFromAnEffect() {
        var echo = Var.of("").named("echo");
        Effect.of(echo::get);
        Effect.of(() -> echo.post(query.get())).named("poster");
        time.advance(Duration.ZERO);
        try (var trace = Trace.start()) {
            query.set("a");
            time.advance(Duration.ZERO);
            assertThat(trace.why(echo)).isEqualTo("""
                    query was written: "" -> "a"
                    so poster started
                    so later echo was written: "" -> "a\"""");
        }
    }

    @Test
    void aPostFromAnotherThreadNamesIt() throws Exception {
        Effect.of(query::get);
        try (var trace = Trace.start()) {
            var worker = new Thread(() -> query.post("a"), "worker");
            worker.start();
            worker.join();
            time.advance(Duration.ZERO);
            assertThat(trace.why(query)).isEqualTo("query was written by a post from thread 'worker': \"\" -> \"a\"");
        }
    }

    @Test
    void aTimerThatRestartsItselfKeepsABoundedChain() {
        var count = Var.of(0).named("count");
        var delayed = Time.delay(count, PAUSE);
        try (var trace = Trace.start()) {
            Effect.of(() -> count.set(delayed.get() + 1));
            time.advance(PAUSE.multipliedBy(2_000));
            var steps = trace.propagations().get(99).steps();
            int length = 0;
            for (Step step = steps.get(steps.size() - 1);
                    step != null;
                    step = step.cause().orElse(null)) {
                length++;
            }
            assertThat(count.peek()).isGreaterThan(1_900);
            assertThat(length).isLessThan(1_000);
        }
    }
}
