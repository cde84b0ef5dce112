package dev.ripple.bench;

import dev.ripple.fx.Fx;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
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
 * One edit of an existing list with an extractor, through a filter to a listener: by way of {@code Fx.listSignal} and
 * {@code Fx.observableList}, or of a {@code FilteredList}.
 */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 12, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class ImportBenchmark {
    @Param({"ripple", "javafx"})
    public String library;

    @Param({"1000", "100000"})
    public int size;

    private final ObservableList<IntegerProperty> rows =
            FXCollections.observableArrayList(row -> new Observable[] {row});
    private final Random random = new Random(1);
    private ObservableList<IntegerProperty> shown = FXCollections.emptyObservableList();
    private int heardSize;

    private static boolean isEven(IntegerProperty row) {
        return row.get() % 2 == 0;
    }

    @Setup
    public void fill() {
        rows.setAll(
                IntStream.range(0, size).mapToObj(SimpleIntegerProperty::new).toList());
        shown = library.equals("ripple")
                ? Fx.observableList(Fx.listSignal(rows).filter(ImportBenchmark::isEven))
                : rows.filtered(ImportBenchmark::isEven);
        heardSize = shown.size();
        shown.addListener((ListChangeListener<IntegerProperty>) change -> {
            while (change.next()) {
                heardSize += change.getAddedSize() - change.getRemovedSize();
            }
        });
    }

    @Benchmark
    public int replace() {
        rows.set(random.nextInt(size), new SimpleIntegerProperty(random.nextInt()));
        return heardSize;
    }

    @Benchmark
    public int insertAndRemove() {
        rows.add(random.nextInt(size), new SimpleIntegerProperty(random.nextInt()));
        rows.remove(random.nextInt(size));
        return heardSize;
    }

    /** The list itself searches for the row that its extractor reports, for both libraries. */
    @Benchmark
    public int update() {
        rows.get(random.nextInt(size)).set(random.nextInt());
        return heardSize;
    }

    @TearDown
    public void check() {
        if (heardSize != shown.size()
                || !shown.equals(rows.stream().filter(ImportBenchmark::isEven).toList())) {
            throw new AssertionError(library + " lost an update.");
        }
    }

    public static void main(String[] args) throws Exception {
        Comparison.run(ImportBenchmark.class, args).print();
    }
}
