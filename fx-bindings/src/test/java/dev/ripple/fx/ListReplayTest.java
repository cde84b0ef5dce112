package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.RandomEdits;
import dev.ripple.fx.support.RandomEdits.Row;
import dev.ripple.fx.support.Replay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class ListReplayTest {
    private static final Comparator<Row> BY_ID = Comparator.comparingInt(Row::id);

    private final List<Throwable> swallowed = new ArrayList<>();

    @BeforeProperty
    void catchWhatListenersThrow() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> swallowed.add(failure));
    }

    @AfterProperty
    void stopCatching() {
        Thread.currentThread().setUncaughtExceptionHandler(null);
    }

    @Property(seed = "31", tries = 40, shrinking = ShrinkingMode.OFF)
    void randomBatchesReplayIntoCopiesAndIntoJavaFxsOwnViews(@ForAll long seed, @ForAll @IntRange(max = 600) int size) {
        var edits = new RandomEdits(seed, size);
        ObservableList<Row> plain = Fx.observableList(edits.view());
        ObservableList<Row> viewed = Fx.observableList(edits.view());
        var first = new Replay<>(plain);
        var second = new Replay<>(plain);
        var beside = new Replay<>(viewed);
        List<Row> all = viewed.filtered(row -> true);
        List<Row> sorted = viewed.sorted(BY_ID);
        List<Row> unsorted = viewed.sorted(null);
        List<Row> both = viewed.filtered(row -> row.id() % 3 > 0).sorted(BY_ID);
        List<Row> bound = new ArrayList<>();
        Bindings.bindContent(bound, viewed);

        for (int batch = 1; batch <= 25; batch++) {
            edits.editInABatch();

            List<Row> expected = edits.expected();
            assertThat(swallowed).isEmpty();
            assertThat(List.of(plain, first.copy, second.copy, beside.copy, all, unsorted, bound))
                    .allMatch(expected::equals);
            assertThat(first.events).hasSizeLessThanOrEqualTo(batch);
            assertThat(sorted).isEqualTo(expected.stream().sorted(BY_ID).toList());
            assertThat(both)
                    .isEqualTo(sorted.stream().filter(row -> row.id() % 3 > 0).toList());
        }
    }
}
