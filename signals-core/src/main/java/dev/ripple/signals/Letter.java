package dev.ripple.signals;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A posted write on its way to the Var's thread. Running it makes the write. */
abstract class Letter implements Runnable {
    final Node addressee;

    private Letter(Node addressee) {
        this.addressee = addressee;
    }

    /** A function of the value. It is never merged with another letter. */
    static final class Update extends Letter {
        private final Runnable write;

        <T extends @Nullable Object> Update(Var<T> target, UnaryOperator<T> change) {
            super((Node) target);
            write = () -> target.update(change);
        }

        @Override
        public void run() {
            write.run();
        }
    }

    /** A value, which a later one may replace until the letter is opened. */
    static final class Value extends Letter {
        private static final Object OPENED = new Object();

        private final AtomicReference<@Nullable Object> content;
        private final Thread sender = Thread.currentThread();
        /** Only a hint, so a race does no harm. */
        private boolean replaced;

        <T extends @Nullable Object> Value(Var<T> target, T value) {
            super((Node) target);
            content = new AtomicReference<>(value);
        }

        /** Returns false if it is too late. */
        boolean replace(@Nullable Object value) {
            while (true) {
                Object old = content.get();
                if (old == OPENED) {
                    return false;
                }
                if (content.compareAndSet(old, value)) {
                    replaced = true;
                    return true;
                }
            }
        }

        boolean wasReplacedByAnotherThread() {
            return replaced && sender != Thread.currentThread();
        }

        @Nullable Object content() {
            return content.get();
        }

        @Override
        @SuppressWarnings({"unchecked", "NullAway"}) // Every content was posted to this Var.
        public void run() {
            ((Var<Object>) addressee).set(content.getAndSet(OPENED));
        }
    }
}
