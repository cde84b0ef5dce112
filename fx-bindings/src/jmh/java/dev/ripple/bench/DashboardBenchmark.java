package dev.ripple.bench;

import static java.util.stream.IntStream.range;

import dev.ripple.fx.Fx;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableIntegerValue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A model of 1,000 values in 100 groups, and 100 labels that each show a group's share of the total. A label is a text
 * property with a listener, as a skin has, so that no toolkit is needed. The tuned peer queues a read of each invalid
 * label until the writes are done, which is a batch made by hand.
 */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class DashboardBenchmark {
    private static final int LABELS = 100;
    private static final int GROUP = 10;
    private static final int VALUES = LABELS * GROUP;

    @Param({"ripple", "javafx-listeners", "javafx-tuned"})
    public String library;

    @Param({"1", "20"})
    public int writesPerUpdate;

    private final int[] values = range(0, VALUES).map(index -> 1 + index % 100).toArray();
    private final StringProperty[] labels = make(new StringProperty[LABELS], index -> new SimpleStringProperty());
    private final String[] shown = new String[LABELS];
    private final Runnable writes = this::write;
    private Consumer<Runnable> batch = Runnable::run;
    private IntConsumer publish;
    private int next;

    private static <T> T[] make(T[] array, IntFunction<T> item) {
        Arrays.setAll(array, item);
        return array;
    }

    private static <T> T[] groupOf(T[] all, int group) {
        return Arrays.copyOfRange(all, group * GROUP, (group + 1) * GROUP);
    }

    private static int share(int group, int total) {
        return group * 10_000 / total;
    }

    private static String text(int share) {
        return share + " basis points";
    }

    @Setup
    public void build() {
        if (library.equals("ripple")) {
            buildSignals();
        } else {
            buildBindings();
        }
        var invalid = new ArrayList<Runnable>();
        boolean tuned = library.equals("javafx-tuned");
        range(0, LABELS).forEach(index -> {
            Runnable show = () -> shown[index] = labels[index].get();
            show.run();
            if (tuned) {
                labels[index].addListener((InvalidationListener) label -> invalid.add(show));
            } else {
                labels[index].addListener((label, old, now) -> shown[index] = now);
            }
        });
        if (tuned) {
            batch = block -> runAndShow(block, invalid);
        }
    }

    private static void runAndShow(Runnable block, List<Runnable> invalid) {
        block.run();
        invalid.forEach(Runnable::run);
        invalid.clear();
    }

    private void buildSignals() {
        IntVar[] model = make(new IntVar[VALUES], index -> IntVar.of(values[index]));
        IntSignal[] groups = make(new IntSignal[LABELS], group -> sum(groupOf(model, group)));
        IntSignal total = sum(groups);
        range(0, LABELS).forEach(index -> {
            IntSignal share = IntSignal.computed(() -> share(groups[index].getAsInt(), total.getAsInt()));
            Fx.bind(labels[index], () -> text(share.getAsInt()));
        });
        publish = index -> model[index].set(values[index]);
        batch = Signals::batch;
    }

    private static IntSignal sum(IntSignal[] parts) {
        return IntSignal.computed(() -> {
            int sum = 0;
            for (IntSignal part : parts) {
                sum += part.getAsInt();
            }
            return sum;
        });
    }

    private void buildBindings() {
        IntegerProperty[] model = make(new IntegerProperty[VALUES], index -> new SimpleIntegerProperty(values[index]));
        IntegerBinding[] groups = make(new IntegerBinding[LABELS], group -> new Sum(groupOf(model, group)));
        IntegerBinding total = new Sum(groups);
        range(0, LABELS).forEach(index -> {
            IntegerBinding share = new Share(groups[index], total);
            labels[index].bind(Bindings.createStringBinding(() -> text(share.get()), share));
        });
        publish = index -> model[index].set(values[index]);
    }

    /** Written out, like {@link Share}, because {@code createIntegerBinding} would box. */
    private static final class Sum extends IntegerBinding {
        private final ObservableIntegerValue[] parts;

        Sum(ObservableIntegerValue[] parts) {
            this.parts = parts;
            bind(parts);
        }

        @Override
        protected int computeValue() {
            int sum = 0;
            for (ObservableIntegerValue part : parts) {
                sum += part.get();
            }
            return sum;
        }
    }

    private static final class Share extends IntegerBinding {
        private final IntegerBinding group;
        private final IntegerBinding total;

        Share(IntegerBinding group, IntegerBinding total) {
            this.group = group;
            this.total = total;
            bind(group, total);
        }

        @Override
        protected int computeValue() {
            return share(group.get(), total.get());
        }
    }

    private void write() {
        for (int count = 0; count < writesPerUpdate; count++) {
            next = (next + 337) % VALUES;
            values[next] = 1 + (values[next] + 36) % 100;
            publish.accept(next);
        }
    }

    @Benchmark
    public String[] update() {
        batch.accept(writes);
        return shown;
    }

    @TearDown
    public void check() {
        int total = Arrays.stream(values).sum();
        for (int index = 0; index < LABELS; index++) {
            int group =
                    Arrays.stream(values, index * GROUP, (index + 1) * GROUP).sum();
            if (!text(share(group, total)).equals(shown[index])) {
                throw new AssertionError(library + " shows " + shown[index] + " in label " + index + ".");
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Comparison.run(DashboardBenchmark.class, args).print();
    }
}
