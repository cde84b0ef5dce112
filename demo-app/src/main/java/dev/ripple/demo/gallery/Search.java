package dev.ripple.demo.gallery;

import dev.ripple.signals.Var;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;

/** Searches in the background once the typing pauses. A search that is overtaken or cancelled is interrupted. */
final class Search {
    static final Duration PAUSE = Duration.ofMillis(300);

    /** Blocking work, such as a call to a server. */
    interface Index {
        List<String> find(String words) throws InterruptedException;
    }

    final Var<String> query = Var.of("").named("query");
    private final Var<String> wanted = Var.of("").named("wanted");
    final Resource<List<String>> load;
    final ListSignal<String> hits;

    Search(Index index, Executor executor) {
        load = Resource.<String, List<String>>blocking(
                        wanted, executor, words -> words.isEmpty() ? List.of() : index.find(words))
                .named("search");
        hits = ListSignal.<String>computed(() -> load.value().get().orElse(List.of()))
                .named("hits");
        Time.debounce(query, PAUSE).named("settled query").watch((was, now) -> submit());
    }

    void submit() {
        wanted.set(query.get().strip());
        if (load.error().get().isPresent()) {
            load.reload();
        }
    }

    void cancel() {
        wanted.set("");
    }

    boolean isSearching() {
        return load.loading().get() && !wanted.get().isEmpty();
    }

    String status() {
        if (wanted.get().isEmpty()) {
            return query.get().isBlank() ? "" : "Press Enter to search.";
        }
        if (isSearching()) {
            return "Searching for “" + wanted.get() + "”…";
        }
        return load.error()
                .get()
                .map(failure -> "The search failed: " + failure.getMessage())
                .orElseGet(() -> "%,d found for “%s”".formatted(hits.size().get(), wanted.get()));
    }
}
