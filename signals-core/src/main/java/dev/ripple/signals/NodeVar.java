package dev.ripple.signals;

import dev.ripple.signals.engine.Mutations;
import dev.ripple.signals.engine.Posts;
import dev.ripple.signals.engine.WriteLocks;
import dev.ripple.signals.engine.Writes;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The methods that all Vars with a node of their own share. */
interface NodeVar<T extends @Nullable Object> extends NodeSignal<T>, Var<T> {
    /** Returns the formula that was given for {@code body}, or else one that runs it. */
    Supplier<? extends T> formulaOf(Object body);

    @Override
    default void update(UnaryOperator<T> change) {
        boolean locked = WriteLocks.lock(self());
        try {
            Writes.readToWrite(self());
            set(change.apply(storedValue()));
        } finally {
            WriteLocks.unlock(self(), locked);
        }
    }

    @Override
    default void mutate(Consumer<? super T> change) {
        Mutations.mutate(self(), () -> change.accept(peek()));
    }

    @Override
    default Signal<@Nullable Supplier<? extends T>> formula() {
        var follower = (Signal<?>) Writes.bodyFollower(self(), body -> {
            var node = new ObjectNode.Unclaiming<>(body);
            node.useEquality((a, b) -> a == b);
            return node;
        });
        return new ObjectNode.Unclaiming<@Nullable Supplier<? extends T>>(
                new Mapping<@Nullable Object, @Nullable Supplier<? extends T>>(
                        follower, body -> body == null ? null : formulaOf(body)));
    }

    @Override
    default void post(T value) {
        Posts.replace(self(), () -> set(value));
    }

    @Override
    default void postUpdate(UnaryOperator<T> change) {
        Objects.requireNonNull(change, "change");
        Posts.append(self(), () -> update(change));
    }
}
