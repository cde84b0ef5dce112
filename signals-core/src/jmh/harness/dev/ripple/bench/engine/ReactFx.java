package dev.ripple.bench.engine;

import java.util.List;
import javafx.beans.Observable;
import org.reactfx.value.Val;
import org.reactfx.value.Var;

/** ReactFX has no batch over several values, so its writes go out one by one. */
public final class ReactFx implements Library<Val<Double>> {
    @Override
    public Val<Double> source(double value) {
        return Var.newSimpleVar(value);
    }

    @Override
    public void set(Val<Double> source, double value) {
        ((Var<Double>) source).setValue(value);
    }

    @Override
    public double get(Val<Double> node) {
        return node.getValue();
    }

    @Override
    public void batch(Runnable writes) {
        writes.run();
    }

    @Override
    public Val<Double> plus(Val<Double> node, double amount) {
        return node.map(value -> value + amount);
    }

    @Override
    public Val<Double> atMost(Val<Double> node, double limit) {
        return node.map(value -> Math.min(value, limit));
    }

    @Override
    public Val<Double> times(Val<Double> left, Val<Double> right) {
        return Val.combine(left, right, (a, b) -> a * b);
    }

    @Override
    public Val<Double> mean(Val<Double> left, Val<Double> right) {
        return Val.combine(left, right, (a, b) -> (a + b) / 2);
    }

    @Override
    public Val<Double> sum(List<Val<Double>> nodes) {
        return Val.create(
                () -> {
                    double sum = 0;
                    for (Val<Double> term : nodes) {
                        sum += term.getValue();
                    }
                    return sum;
                },
                nodes.toArray(Observable[]::new));
    }

    @Override
    public Val<Double> choose(Val<Double> selector, Val<Double> ifEven, Val<Double> ifOdd) {
        return selector.flatMap(value -> Shape.isEven(value) ? ifEven : ifOdd);
    }

    @Override
    public Runnable observe(Val<Double> node, double[] seen, int slot) {
        var subscription = node.observeChanges((observable, old, now) -> seen[slot] = now);
        seen[slot] = node.getValue();
        return subscription::unsubscribe;
    }
}
