package dev.ripple.bench;

import ca.odell.glazedlists.EventList;
import ca.odell.glazedlists.FilterList;
import ca.odell.glazedlists.GlazedLists;
import ca.odell.glazedlists.event.ListEvent;
import ca.odell.glazedlists.matchers.Matcher;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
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
 * A filtered and sorted list with a listener that walks each change: from Ripple's views, from JavaFX's FilteredList and
 * SortedList, or from Glazed Lists. Ripple's is shown as an ObservableList, while Glazed Lists' is heard directly, with
 * no adapter. Nine rows in ten pass one filter, and eight the other.
 */
@State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g"})
@Warmup(iterations = 12, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class ListBenchmark {
    private record Row(int id, int price, int volume) {}

    private static final List<Predicate<Row>> FILTERS = List.of(row -> row.id() % 10 != 0, row -> row.id() % 5 != 1);
    /** Without ties, which SortedList leaves in no set order. */
    private static final List<Comparator<Row>> ORDERS = List.of(
            (a, b) -> a.price() != b.price() ? Integer.compare(a.price(), b.price()) : Integer.compare(a.id(), b.id()),
            (a, b) -> a.volume() != b.volume()
                    ? Integer.compare(a.volume(), b.volume())
                    : Integer.compare(a.id(), b.id()));

    @Param({"ripple", "glazed", "javafx"})
    public String library;

    @Param({"1000", "100000", "1000000"})
    public int rows;

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Row> plain = new ArrayList<>();
    private int filter;
    private int order;

    @SuppressWarnings("NullAway.Init")
    private Pipeline pipeline;

    /** The number of rows, going by what the listener has heard. */
    private int heardSize;

    @Setup
    public void fill() {
        for (int id = 0; id < rows; id++) {
            plain.add(newRow(id));
        }
        build();
    }

    /** Replaces a random row by one that sorts elsewhere. */
    @Benchmark
    public void edit() {
        Row row = newRow(random.nextInt(rows));
        plain.set(row.id(), row);
        pipeline.set(row);
    }

    @Benchmark
    public int build() {
        pipeline = switch (library) {
            case "ripple" -> new Ripple(plain);
            case "glazed" -> new Glazed(plain);
            default -> new JavaFx(plain);
        };
        pipeline.listen(growth -> heardSize += growth);
        heardSize = pipeline.shown().size();
        return heardSize;
    }

    @Benchmark
    public void predicate() {
        filter ^= 1;
        pipeline.filter(FILTERS.get(filter));
    }

    @Benchmark
    public void comparator() {
        order ^= 1;
        pipeline.sort(ORDERS.get(order));
    }

    @TearDown
    public void check() {
        List<Row> expected = plain.stream()
                .filter(FILTERS.get(filter))
                .sorted(ORDERS.get(order))
                .toList();
        if (!expected.equals(pipeline.shown()) || heardSize != expected.size()) {
            throw new AssertionError(library + " differs from a fresh computation.");
        }
    }

    private Row newRow(int id) {
        return new Row(id, random.nextInt(), random.nextInt());
    }

    private static void listenTo(ObservableList<Row> list, IntConsumer growth) {
        list.addListener((ListChangeListener<Row>) change -> {
            while (change.next()) {
                growth.accept(change.getAddedSize() - change.getRemovedSize());
            }
        });
    }

    private interface Pipeline {
        List<Row> shown();

        void listen(IntConsumer growth);

        void set(Row row);

        void filter(Predicate<Row> predicate);

        void sort(Comparator<Row> comparator);
    }

    private static final class Ripple implements Pipeline {
        private final Var<Predicate<Row>> predicate = Var.of(FILTERS.get(0));
        private final Var<Comparator<Row>> comparator = Var.of(ORDERS.get(0));
        private final ListVar<Row> source;
        private final ObservableList<Row> shown;

        Ripple(List<Row> rows) {
            source = ListVar.of(rows);
            shown = Fx.observableList(source.filterWith(predicate).sortedWith(comparator));
        }

        @Override
        public List<Row> shown() {
            return shown;
        }

        @Override
        public void listen(IntConsumer growth) {
            listenTo(shown, growth);
        }

        @Override
        public void set(Row row) {
            source.set(row.id(), row);
        }

        @Override
        public void filter(Predicate<Row> next) {
            predicate.set(next);
        }

        @Override
        public void sort(Comparator<Row> next) {
            comparator.set(next);
        }
    }

    private static final class JavaFx implements Pipeline {
        private final ObservableList<Row> source;
        private final FilteredList<Row> filtered;
        private final SortedList<Row> shown;

        JavaFx(List<Row> rows) {
            source = FXCollections.observableArrayList(rows);
            filtered = new FilteredList<>(source, FILTERS.get(0));
            shown = new SortedList<>(filtered, ORDERS.get(0));
        }

        @Override
        public List<Row> shown() {
            return shown;
        }

        @Override
        public void listen(IntConsumer growth) {
            listenTo(shown, growth);
        }

        @Override
        public void set(Row row) {
            source.set(row.id(), row);
        }

        @Override
        public void filter(Predicate<Row> next) {
            filtered.setPredicate(next);
        }

        @Override
        public void sort(Comparator<Row> next) {
            shown.setComparator(next);
        }
    }

    private static final class Glazed implements Pipeline {
        private final EventList<Row> source;
        private final FilterList<Row> filtered;
        private final ca.odell.glazedlists.SortedList<Row> shown;

        Glazed(List<Row> rows) {
            source = GlazedLists.eventList(rows);
            Matcher<Row> first = FILTERS.get(0)::test;
            filtered = new FilterList<>(source, first);
            shown = new ca.odell.glazedlists.SortedList<>(filtered, ORDERS.get(0));
        }

        @Override
        public List<Row> shown() {
            return shown;
        }

        @Override
        public void listen(IntConsumer growth) {
            shown.addListEventListener(change -> {
                while (change.nextBlock()) {
                    int length = change.getBlockEndIndex() - change.getBlockStartIndex() + 1;
                    growth.accept(
                            change.getType() == ListEvent.INSERT
                                    ? length
                                    : change.getType() == ListEvent.DELETE ? -length : 0);
                }
            });
        }

        @Override
        public void set(Row row) {
            source.set(row.id(), row);
        }

        @Override
        public void filter(Predicate<Row> next) {
            filtered.setMatcher(next::test);
        }

        @Override
        public void sort(Comparator<Row> next) {
            shown.setComparator(next);
        }
    }

    public static void main(String[] args) throws Exception {
        Comparison.run(ListBenchmark.class, args).print();
    }
}
