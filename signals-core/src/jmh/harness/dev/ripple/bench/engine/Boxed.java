package dev.ripple.bench.engine;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The shapes from objects, not primitives: a node with one input is made by {@code map} if asked, or else as any other. */
abstract class Boxed<N> implements Library<N> {
    private final boolean maps;

    private Boxed(boolean maps) {
        this.maps = maps;
    }

    abstract N derive(Supplier<Double> body, List<N> inputs);

    abstract N map(N node, UnaryOperator<Double> mapper);

    @Override
    public N plus(N node, double amount) {
        return maps ? map(node, value -> value + amount) : derive(() -> get(node) + amount, List.of(node));
    }

    @Override
    public N atMost(N node, double limit) {
        return map(node, value -> Math.min(value, limit));
    }

    @Override
    public N times(N left, N right) {
        return derive(() -> get(left) * get(right), List.of(left, right));
    }

    @Override
    public N mean(N left, N right) {
        return derive(() -> (get(left) + get(right)) / 2, List.of(left, right));
    }

    @Override
    public N sum(List<N> nodes) {
        return derive(() -> nodes.stream().mapToDouble(this::get).sum(), nodes);
    }

    @Override
    public N choose(N selector, N ifEven, N ifOdd) {
        return derive(() -> get(Shape.isEven(get(selector)) ? ifEven : ifOdd), List.of(selector, ifEven, ifOdd));
    }

    static final class Ripple extends Boxed<Signal<Double>> {
        Ripple(boolean maps) {
            super(maps);
        }

        @Override
        Signal<Double> derive(Supplier<Double> body, List<Signal<Double>> inputs) {
            return Signal.computed(body);
        }

        @Override
        Signal<Double> map(Signal<Double> node, UnaryOperator<Double> mapper) {
            return node.map(mapper);
        }

        @Override
        public Signal<Double> source(double value) {
            return Var.of(value);
        }

        @Override
        public void set(Signal<Double> source, double value) {
            ((Var<Double>) source).set(value);
        }

        @Override
        public double get(Signal<Double> node) {
            return node.get();
        }

        @Override
        public void batch(Runnable writes) {
            Signals.batch(writes);
        }

        @Override
        public Runnable observe(Signal<Double> node, double[] seen, int slot) {
            return Effect.of(() -> seen[slot] = node.get())::close;
        }
    }

    /** Tuned as {@link JavaFx} is: the reads wait until after the write. */
    static final class Fx extends Boxed<ObservableValue<Double>> {
        private final ArrayDeque<Runnable> reads = new ArrayDeque<>();
        private boolean batching;

        Fx(boolean maps) {
            super(maps);
        }

        @Override
        ObservableValue<Double> derive(Supplier<Double> body, List<ObservableValue<Double>> inputs) {
            return Bindings.createObjectBinding(body::get, inputs.toArray(ObservableValue<?>[]::new));
        }

        @Override
        ObservableValue<Double> map(ObservableValue<Double> node, UnaryOperator<Double> mapper) {
            return node.map(mapper);
        }

        @Override
        public ObservableValue<Double> source(double value) {
            return new SimpleObjectProperty<>(value);
        }

        @Override
        public void set(ObservableValue<Double> source, double value) {
            ((SimpleObjectProperty<Double>) source).set(value);
            flush();
        }

        @Override
        public double get(ObservableValue<Double> node) {
            return node.getValue();
        }

        @Override
        public void batch(Runnable writes) {
            batching = true;
            writes.run();
            batching = false;
            flush();
        }

        private void flush() {
            while (!batching && !reads.isEmpty()) {
                reads.remove().run();
            }
        }

        @Override
        public Runnable observe(ObservableValue<Double> node, double[] seen, int slot) {
            Runnable read = () -> seen[slot] = node.getValue();
            InvalidationListener listener = invalid -> reads.add(read);
            node.addListener(listener);
            read.run();
            return () -> node.removeListener(listener);
        }
    }
}
