package dev.ripple.fx.forms;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Resource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** A check that answers later. It is asked only while there is a candidate, and only its latest answer counts. */
final class AsyncCheck<T> {
    private final Signal<Optional<T>> candidate;
    private final Resource<Boolean> answer;
    private final Supplier<String> message;
    private final Supplier<String> failureMessage;
    private final BooleanVar closed = BooleanVar.of(false);

    AsyncCheck(
            Signal<Optional<T>> candidate,
            Function<? super T, CompletableFuture<Boolean>> test,
            Supplier<String> message,
            Supplier<String> failureMessage) {
        this.candidate = candidate;
        this.message = message;
        this.failureMessage = failureMessage;
        answer = Resource.of(
                candidate,
                value -> value.isPresent() ? test.apply(value.get()) : CompletableFuture.completedFuture(true));
        Scope.of(() -> Effect.onCleanup(() -> closed.set(true)));
    }

    boolean isPending() {
        return candidate.get().isPresent() && !closed.get() && answer.loading().getAsBoolean();
    }

    Optional<String> error() {
        if (candidate.get().isEmpty() || isPending()) {
            return Optional.empty();
        }
        // Once closed, the answer may be about other text.
        if (closed.get() || answer.error().get().isPresent()) {
            return Optional.of(failureMessage.get());
        }
        return answer.value().get().orElse(false) ? Optional.empty() : Optional.of(message.get());
    }

    void retryIfFailed() {
        if (answer.error().peek().isPresent()) {
            answer.reload();
        }
    }

    void close() {
        answer.close();
        closed.set(true);
    }
}
