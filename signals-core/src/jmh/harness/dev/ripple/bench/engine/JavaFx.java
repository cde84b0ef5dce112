package dev.ripple.bench.engine;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.binding.DoubleExpression;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ChangeListener;

/**
 * Lazy, unboxed bindings. Tuned, an invalidation listener queues a read for after the write. Otherwise a change
 * listener reads at once, as in most applications.
 */
public final class JavaFx implements Library<DoubleExpression> {
    private final boolean tuned;
    private final ReadQueue queue;

    public JavaFx(boolean tuned, ReadQueue queue) {
        this.tuned = tuned;
        this.queue = queue;
    }

    private abstract static class Formula extends DoubleBinding {
        private final Observable[] inputs;

        Formula(Observable... inputs) {
            this.inputs = inputs;
            bind(inputs);
        }

        @Override
        public void dispose() {
            unbind(inputs);
        }
    }

    private final class Reader implements InvalidationListener, Runnable {
        private final DoubleExpression node;
        private final double[] seen;
        private final int slot;

        Reader(DoubleExpression node, double[] seen, int slot) {
            this.node = node;
            this.seen = seen;
            this.slot = slot;
        }

        @Override
        public void invalidated(Observable observable) {
            queue.add(this);
        }

        @Override
        public void run() {
            seen[slot] = node.get();
        }
    }

    @Override
    public DoubleExpression source(double value) {
        return new SimpleDoubleProperty(value);
    }

    @Override
    public void set(DoubleExpression source, double value) {
        ((DoubleProperty) source).set(value);
        queue.flush();
    }

    @Override
    public double get(DoubleExpression node) {
        return node.get();
    }

    @Override
    public void batch(Runnable writes) {
        queue.batch(writes);
    }

    @Override
    public DoubleExpression plus(DoubleExpression node, double amount) {
        return new Formula(node) {
            @Override
            protected double computeValue() {
                return node.get() + amount;
            }
        };
    }

    @Override
    public DoubleExpression atMost(DoubleExpression node, double limit) {
        return new Formula(node) {
            @Override
            protected double computeValue() {
                return Math.min(node.get(), limit);
            }
        };
    }

    @Override
    public DoubleExpression times(DoubleExpression left, DoubleExpression right) {
        return new Formula(left, right) {
            @Override
            protected double computeValue() {
                return left.get() * right.get();
            }
        };
    }

    @Override
    public DoubleExpression mean(DoubleExpression left, DoubleExpression right) {
        return new Formula(left, right) {
            @Override
            protected double computeValue() {
                return (left.get() + right.get()) / 2;
            }
        };
    }

    @Override
    public DoubleExpression sum(List<DoubleExpression> nodes) {
        DoubleExpression[] terms = nodes.toArray(DoubleExpression[]::new);
        return new Formula(terms) {
            @Override
            protected double computeValue() {
                double sum = 0;
                for (DoubleExpression term : terms) {
                    sum += term.get();
                }
                return sum;
            }
        };
    }

    @Override
    public DoubleExpression choose(DoubleExpression selector, DoubleExpression ifEven, DoubleExpression ifOdd) {
        return new Formula(selector, ifEven, ifOdd) {
            @Override
            protected double computeValue() {
                return Shape.isEven(selector.get()) ? ifEven.get() : ifOdd.get();
            }
        };
    }

    @Override
    public Runnable observe(DoubleExpression node, double[] seen, int slot) {
        seen[slot] = node.get();
        if (tuned) {
            var reader = new Reader(node, seen, slot);
            node.addListener(reader);
            return () -> {
                node.removeListener(reader);
                ((DoubleBinding) node).dispose();
            };
        }
        ChangeListener<Number> listener = (observable, old, now) -> seen[slot] = now.doubleValue();
        node.addListener(listener);
        return () -> {
            node.removeListener(listener);
            ((DoubleBinding) node).dispose();
        };
    }
}
