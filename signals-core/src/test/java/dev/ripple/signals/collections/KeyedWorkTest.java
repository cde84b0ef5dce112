package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.allocatedBy;
import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.Effect;
import dev.ripple.signals.GraphListener;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** A change of one key costs work for the readers of that key, however many others there are. */
class KeyedWorkTest {
    private static final int ROWS = 5_000;

    record Row(int id, int group) {}

    private final ListVar<Row> rows =
            ListVar.of(numbers(ROWS).stream().map(id -> new Row(id, id / 5)).toList());

    /** Returns how many nodes a change marks, checks or runs. */
    private static int nodesVisitedBy(Runnable change) {
        int[] count = new int[1];
        try (var listening = GraphListener.install(new GraphListener() {
            @Override
            public void marked(NodeView node) {
                count[0]++;
            }

            @Override
            public void unchanged(NodeView node) {
                count[0]++;
            }

            @Override
            public void starting(NodeView node, NodeView cause) {
                count[0]++;
            }
        })) {
            change.run();
        }
        return count[0];
    }

    private static void forEachRow(IntConsumer read) {
        numbers(ROWS).forEach(id -> Effect.of(() -> read.accept(id)));
    }

    @Test
    void aSelectorsMoveVisitsTwoRowsEvenIfTheSelectionIsDerived() {
        var index = Var.of(0);
        Selector<Integer> selector = Selector.of(index.map(n -> n * 2));
        forEachRow(selector::isSelected);
        assertThat(nodesVisitedBy(() -> index.set(7))).isBetween(8, 30);
    }

    @Test
    void aPutVisitsTheReadersOfItsKey() {
        MapVar<Integer, Integer> map = MapVar.empty();
        forEachRow(map::get);
        forEachRow(map::containsKey);
        assertThat(nodesVisitedBy(() -> map.put(7, 1))).isBetween(8, 30);
    }

    @Test
    void readingAKeyAgainMakesNoNewNode() {
        MapVar<Integer, Integer> map = MapVar.empty();
        var tick = Var.of(0);
        Effect.of(() -> {
            for (int read = 0; read <= tick.get() * 1_000; read++) {
                map.get(7);
            }
        });
        assertThat(allocatedBy(() -> tick.set(10))).isLessThan(50_000);
    }

    @Test
    void anEditVisitsTheGroupsThatItTouches() {
        Groups<Integer, Row> groups = rows.groupBy(Row::group);
        valuesOf(groups.keys().mapEach(key -> valuesOf(groups.group(key).sumLong(Row::id))));
        assertThat(nodesVisitedBy(() -> rows.set(12, new Row(12, 400)))).isLessThan(150);
        assertThat(nodesVisitedBy(() -> rows.add(new Row(-1, -1)))).isLessThan(150);
    }

    @Test
    void anEditVisitsOneRowOfAKeyedMapAndOfGroupsBehindIt() {
        Groups<Integer, Signal<Row>> groups =
                rows.mapByKey(Row::id, row -> row).groupBy(row -> row.get().group());
        forEachRow(groups::get);
        assertThat(nodesVisitedBy(() -> rows.set(12, new Row(12, 400)))).isLessThan(200);
        assertThat(nodesVisitedBy(() -> rows.add(new Row(-1, 3)))).isLessThan(200);
        assertThat(groups.get(400)).hasSize(6);
    }

    @Test
    void aTotalOverAllKeysIsReadInsideABatchAlongOnePath() {
        Groups<Integer, Row> groups = rows.groupBy(Row::group);
        var total = groups.keys().sumLong(key -> groups.group(key).get().size());
        valuesOf(total);
        assertThat(nodesVisitedBy(() -> Signals.batch(() -> {
                    rows.remove(12);
                    assertThat(total.get()).isEqualTo(ROWS - 1);
                })))
                .isLessThan(150);
    }

    @Test
    void aSelectionThatDependsOnItsOwnRowsIsACycle() {
        var selected = Var.of(0);
        Selector<Integer> selector = Selector.of(selected);
        List<List<Boolean>> seen = numbers(40).stream()
                .map(id -> valuesOf(selector.at(id).recover(failure -> null)))
                .toList();
        selected.define(() -> selector.isSelected(5) ? 5 : 0);
        assertThatThrownBy(selected::get).isInstanceOf(CycleException.class);
        selected.set(1);
        assertThat(seen.get(9)).containsExactly(false, null, false);
    }

    @Test
    void whatAKeysReaderWritesInAnswerToAFeedIsNoStep() {
        MapVar<Integer, Integer> prices = MapVar.empty();
        forEachRow(prices::get);
        var copy = Var.of(0);
        prices.at(7).watch((old, now) -> copy.set(now));
        var history = History.of(copy);
        History.ignoring(() -> prices.put(7, 1));
        assertThat(copy.get()).isOne();
        assertThat(history.canUndo().get()).isFalse();
    }
}
