package dev.ripple.signals;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows only the reading half of a signal. It is no node, so it adds no step to a change. */
class ReadOnlyView<T extends @Nullable Object, S extends Signal<T>> implements Signal<T> {
    final S viewed;

    ReadOnlyView(S viewed) {
        this.viewed = viewed;
    }

    @Override
    public final T get() {
        return viewed.get();
    }

    @Override
    public final T peek() {
        return viewed.peek();
    }

    @Override
    public final String name() {
        return viewed.name();
    }

    @Override
    public final Optional<NodeView> node() {
        return viewed.node();
    }

    @Override
    public Signal<T> named(String name) {
        viewed.named(name);
        return this;
    }

    @Override
    public final String toString() {
        return viewed.toString();
    }

    static final class OfInt extends ReadOnlyView<Integer, IntSignal> implements IntSignal {
        OfInt(IntSignal viewed) {
            super(viewed);
        }

        @Override
        public int getAsInt() {
            return viewed.getAsInt();
        }

        @Override
        public int peekAsInt() {
            return viewed.peekAsInt();
        }

        @Override
        public IntSignal named(String name) {
            super.named(name);
            return this;
        }
    }

    static final class OfLong extends ReadOnlyView<Long, LongSignal> implements LongSignal {
        OfLong(LongSignal viewed) {
            super(viewed);
        }

        @Override
        public long getAsLong() {
            return viewed.getAsLong();
        }

        @Override
        public long peekAsLong() {
            return viewed.peekAsLong();
        }

        @Override
        public LongSignal named(String name) {
            super.named(name);
            return this;
        }
    }

    static final class OfDouble extends ReadOnlyView<Double, DoubleSignal> implements DoubleSignal {
        OfDouble(DoubleSignal viewed) {
            super(viewed);
        }

        @Override
        public double getAsDouble() {
            return viewed.getAsDouble();
        }

        @Override
        public double peekAsDouble() {
            return viewed.peekAsDouble();
        }

        @Override
        public DoubleSignal named(String name) {
            super.named(name);
            return this;
        }
    }

    static final class OfBoolean extends ReadOnlyView<Boolean, BooleanSignal> implements BooleanSignal {
        OfBoolean(BooleanSignal viewed) {
            super(viewed);
        }

        @Override
        public boolean getAsBoolean() {
            return viewed.getAsBoolean();
        }

        @Override
        public boolean peekAsBoolean() {
            return viewed.peekAsBoolean();
        }

        @Override
        public BooleanSignal named(String name) {
            super.named(name);
            return this;
        }
    }
}
