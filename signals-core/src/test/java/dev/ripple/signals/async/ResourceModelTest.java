package dev.ripple.signals.async;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import dev.ripple.signals.async.LoadState.Failed;
import dev.ripple.signals.async.LoadState.Loading;
import dev.ripple.signals.async.LoadState.Ready;
import dev.ripple.signals.testing.VirtualTime;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Changes keys, reloads, and ends loads in any order, beside a model in which only the newest load counts. */
class ResourceModelTest {
    @Property(seed = "10", tries = 400)
    void onlyTheNewestLoadIsEverShown(@ForAll @Size(max = 60) List<@IntRange(max = 17) Integer> script) {
        try (var time = VirtualTime.install()) {
            var server = new Server();
            var key = Var.of("k0");
            var resource = Resource.of(key, server::load);
            var error = new IOException();
            LoadState<String> expected = new Loading<>(Optional.empty());
            LoadState<String> arriving = null;
            String answeredKey = null;

            for (int step : script) {
                int choice = step / 6;
                int newest = server.asked.size() - 1;
                int call = Math.max(0, newest - choice);
                boolean counts = call == newest && arriving == null && expected instanceof Loading;
                boolean restarts = false;
                switch (step % 6) {
                    case 0 -> {
                        restarts = !key.get().equals("k" + choice);
                        key.set("k" + choice);
                    }
                    case 1 -> {
                        restarts = true;
                        resource.reload();
                    }
                    case 2 -> {
                        server.answer(call, "result " + call);
                        arriving = counts ? new Ready<>("result " + call) : arriving;
                    }
                    case 3 -> {
                        server.fail(call, error);
                        Optional<String> kept = key.get().equals(answeredKey) ? expected.value() : Optional.empty();
                        arriving = counts ? new Failed<>(error, kept) : arriving;
                    }
                    default -> {
                        time.advance(Duration.ZERO);
                        answeredKey = arriving == null ? answeredKey : key.get();
                        expected = arriving == null ? expected : arriving;
                        arriving = null;
                    }
                }
                if (restarts) {
                    expected = new Loading<>(expected.value());
                    arriving = null;
                }
                assertThat(server.asked).hasSize(newest + (restarts ? 2 : 1)).endsWith(key.get());
                assertThat(resource.state().get()).isEqualTo(expected);
            }
        }
    }
}
