package dev.ripple.signals.async;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Hands out futures that the test completes. Like many real services, it may answer although it was cancelled. */
final class Server {
    final List<String> asked = new ArrayList<>();
    final List<Integer> cancelled = new ArrayList<>();
    private final List<CompletableFuture<String>> calls = new ArrayList<>();

    CompletableFuture<String> load(String key) {
        int index = calls.size();
        var call = new CompletableFuture<String>() {
            @Override
            public boolean cancel(boolean interrupt) {
                cancelled.add(index);
                return false;
            }
        };
        asked.add(key);
        calls.add(call);
        return call;
    }

    void answer(int call, String result) {
        calls.get(call).complete(result);
    }

    void fail(int call, Throwable error) {
        calls.get(call).completeExceptionally(error);
    }
}
