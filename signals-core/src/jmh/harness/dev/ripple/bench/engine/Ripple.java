package dev.ripple.bench.engine;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.util.List;

/** Unboxed computeds, and the given kind of observer. */
public final class Ripple implements Library<DoubleSignal> {
    private final Observer observer;

    /** With no {@code observer}, it observes with effects. */
    public Ripple(Observer observer) {
        this.observer = observer;
    }

    @Override
    public DoubleSignal source(double value) {
        return DoubleVar.of(value);
    }

    @Override
    public void set(DoubleSignal source, double value) {
        ((DoubleVar) source).set(value);
    }

    @Override
    public double get(DoubleSignal node) {
        return node.getAsDouble();
    }

    @Override
    public void batch(Runnable writes) {
        Signals.batch(writes);
    }

    @Override
    public DoubleSignal plus(DoubleSignal node, double amount) {
        return DoubleSignal.computed(() -> node.getAsDouble() + amount);
    }

    @Override
    public DoubleSignal atMost(DoubleSignal node, double limit) {
        return DoubleSignal.computed(() -> Math.min(node.getAsDouble(), limit));
    }

    @Override
    public DoubleSignal times(DoubleSignal left, DoubleSignal right) {
        return DoubleSignal.computed(() -> left.getAsDouble() * right.getAsDouble());
    }

    @Override
    public DoubleSignal mean(DoubleSignal left, DoubleSignal right) {
        return DoubleSignal.computed(() -> (left.getAsDouble() + right.getAsDouble()) / 2);
    }

    @Override
    public DoubleSignal sum(List<DoubleSignal> nodes) {
        DoubleSignal[] terms = nodes.toArray(DoubleSignal[]::new);
        return DoubleSignal.computed(() -> {
            double sum = 0;
            for (DoubleSignal term : terms) {
                sum += term.getAsDouble();
            }
            return sum;
        });
    }

    @Override
    public DoubleSignal choose(DoubleSignal selector, DoubleSignal ifEven, DoubleSignal ifOdd) {
        return DoubleSignal.computed(
                () -> Shape.isEven(selector.getAsDouble()) ? ifEven.getAsDouble() : ifOdd.getAsDouble());
    }

    @Override
    public Runnable observe(DoubleSignal node, double[] seen, int slot) {
        if (observer != null) {
            return observer.observe(() -> node.getAsDouble(), seen, slot);
        }
        return Effect.of(() -> seen[slot] = node.getAsDouble())::close;
    }
}
