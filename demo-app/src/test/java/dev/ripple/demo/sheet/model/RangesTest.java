package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signals;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RangesTest {
    private static final int ROWS = 100_000;

    private final Cells cells = Cells.empty();

    @Property(seed = "20240613", tries = 60)
    void anyRangeHasTheValuesOfAPlainMap(@ForAll long seed) {
        var random = new Random(seed);
        Sheet sheet = Cells.empty().sheet();
        var plain = new TreeMap<Address, Integer>();
        int height = 1 << random.nextInt(21);
        int width = 1 << random.nextInt(height > 1000 ? 6 : 11);
        Supplier<Address> anywhere = () -> new Address(random.nextInt(height), random.nextInt(width));
        List<Range> ranges = Stream.generate(() -> new Range(anywhere.get(), anywhere.get()))
                .limit(4)
                .toList();
        for (int step = 0; step < 30; step++) {
            Address cell = plain.isEmpty() || step % 4 > 0 ? anywhere.get() : plain.firstKey();
            Integer number = step % 8 == 0 ? null : random.nextInt(100);
            plain.compute(cell, (key, old) -> number);
            sheet.enter(cell, Objects.toString(number, ""));

            Range range = ranges.get(random.nextInt(ranges.size()));
            Table table = sheet.values(range).orElseThrow();
            List<Address> inside =
                    plain.keySet().stream().filter(range::contains).toList();
            var visited = new ArrayList<Address>();
            table.forEach((row, column, value) -> {
                visited.add(range.first().moved(row, column));
                assertThat(value)
                        .isEqualTo(table.get(row, column))
                        .isEqualTo(Value.of(plain.get(range.first().moved(row, column))));
            });
            assertThat(visited).isEqualTo(inside);
            assertThat(table.summary().sum())
                    .isEqualTo(inside.stream().mapToDouble(plain::get).sum());
        }
    }

    @Test
    void runningTotalsShareTheirPartialResults() {
        cells.sheet().enter(column("A"), Address.A1, "1");
        cells.sheet().enter(column("B"), Address.of("B1"), "=SUM($A$1:A1)");
        cells.sheet().enter(column("C"), Address.of("C1"), "=SUM(A1:$A$" + ROWS + ")");
        cells.workbook().evaluate();
        assertThat(edgesUnder("B")).isLessThan(10L * ROWS);
        assertThat(edgesUnder("C")).isLessThan(14L * ROWS);

        cells.sheet().shift(new Shift(Shift.Axis.ROWS, 4, 1));
        cells.enter("A5", "10");
        assertThat(cells.input("B" + (ROWS + 1))).isEqualTo("=SUM($A$1:A100001)");
        assertThat(cells.text("B" + (ROWS + 1))).isEqualTo("100010");
        assertThat(cells.text("C1")).isEqualTo("100010");
        assertThat(cells.text("B4")).isEqualTo("4");
    }

    @Test
    void anEditUnderALargeSumOutdatesOnlyThePathToIt() {
        cells.sheet().enter(column("A"), Address.A1, "1");
        cells.enter("B1", "=SUM(A1:A" + ROWS + ")");
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(cells.text("B1")));
        Set<NodeView> graph = upstream(Stream.of(Address.of("B1")));
        Signals.batch(() -> {
            cells.enter("A54321", "3");
            assertThat(graph.stream()
                            .filter(node -> node.state() == NodeView.State.STALE)
                            .count())
                    .isBetween(2L, 25L);
        });
        assertThat(seen).containsExactly("100000", "100002");
    }

    @Test
    void equalRangesAreOneNodeThatGoesWithItsLastReader() {
        cells.enter("B1", "=SUM(A1:A99)")
                .enter("C7", "=1+SUM($A$99:A1)")
                .workbook()
                .evaluate();
        assertThat(node("B1").inputs()).isEqualTo(node("C7").inputs()).hasSize(1);
        var range = new WeakReference<>(node("B1").inputs().get(0));
        assertThat(cells.workbook().placeOf(range.get())).contains(new SheetRange(0, Range.of("A1:A99")));
        cells.enter("B1", "").enter("C7", "");
        System.gc();
        assertThat(range.get()).isNull();
    }

    @Test
    void aColumnOfSumsOfItselfIsOneCycle() {
        cells.sheet().enter(Range.of("A1:A20000"), Address.A1, "=SUM(A:A)");
        cells.workbook().evaluate();
        assertThat(cells.text("A20000")).isEqualTo("#CYCLE!");
        assertThat(cells.sheet().values(Range.of("A1:B2"))).isEmpty();
    }

    @Test
    void aChainThroughRangesFitsOnTheStackFromItsFarEnd() {
        cells.enter("A1", "1").sheet().enter(Range.of("A2:A20000"), Address.of("A2"), "=SUM(A$1:A1)*0+1");
        assertThat(cells.enter("B1", "=SUM(A:A)").text("B1")).isEqualTo("20000");
        cells.sheet().enter(Range.of("C1:C20000"), Address.of("C1"), "=SUM(C2:C$20001)*0+1");
        assertThat(cells.text("C1")).isEqualTo("1");
    }

    private static Range column(String name) {
        return Range.of(name + "1:" + name + ROWS);
    }

    private NodeView node(String address) {
        return cells.sheet().node(Address.of(address)).orElseThrow();
    }

    private long edgesUnder(String column) {
        return upstream(IntStream.rangeClosed(1, ROWS).mapToObj(row -> Address.of(column + row))).stream()
                .mapToLong(node -> node.inputs().size())
                .sum();
    }

    private Set<NodeView> upstream(Stream<Address> from) {
        var seen = new HashSet<NodeView>();
        var open = new ArrayDeque<>(
                from.map(address -> cells.sheet().node(address).orElseThrow()).toList());
        for (NodeView node = open.poll(); node != null; node = open.poll()) {
            if (seen.add(node)) {
                open.addAll(node.inputs());
            }
        }
        return seen;
    }
}
