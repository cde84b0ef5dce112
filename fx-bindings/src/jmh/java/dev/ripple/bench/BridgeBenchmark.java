package dev.ripple.bench;

import dev.ripple.fx.Fx;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Signal;
import java.util.concurrent.TimeUnit;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One write from a property, through a formula, to a property that is then read: by way of a signal, or natively. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class BridgeBenchmark {
    private static final String[] NAMES = {"Ada", "Grace"};

    @Param({"ripple", "javafx"})
    public String library;

    /** A control's skin listens to most of its properties. */
    @Param({"plain", "listened"})
    public String target;

    private final DoubleProperty width = new SimpleDoubleProperty();
    private final DoubleProperty doubled = new SimpleDoubleProperty();
    private final StringProperty name = new SimpleStringProperty("");
    private final StringProperty greeting = new SimpleStringProperty();
    private long writes;
    private long heard;

    @Setup
    public void bind() {
        if (library.equals("ripple")) {
            DoubleSignal widthSignal = Fx.doubleSignal(width);
            Signal<String> nameSignal = Fx.signal(name);
            Fx.bindDouble(doubled, () -> widthSignal.getAsDouble() * 2);
            Fx.bind(greeting, () -> "Hello, " + nameSignal.get());
        } else {
            doubled.bind(width.multiply(2));
            greeting.bind(Bindings.createStringBinding(() -> "Hello, " + name.get(), name));
        }
        if (target.equals("listened")) {
            doubled.addListener((property, old, now) -> heard++);
            greeting.addListener((property, old, now) -> heard++);
        }
    }

    @Benchmark
    public double number() {
        width.set((double) ++writes);
        return doubled.get();
    }

    @Benchmark
    public String text() {
        name.set(NAMES[(int) (++writes & 1)]);
        return greeting.get();
    }

    @TearDown
    public void check() {
        if (doubled.get() != width.get() * 2
                || !greeting.get().equals("Hello, " + name.get())
                || heard != (target.equals("listened") ? writes : 0)) {
            throw new AssertionError(library + " lost an update.");
        }
    }

    public static void main(String[] args) throws Exception {
        Comparison.run(BridgeBenchmark.class, args).print();
    }
}
