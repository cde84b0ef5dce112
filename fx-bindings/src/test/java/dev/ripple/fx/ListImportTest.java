package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** An existing ObservableList as a list signal. */
@ExtendWith(Uncaughts.class)
class ListImportTest {
    private final ObservableList<IntegerProperty> live =
            FXCollections.observableArrayList(item -> new Observable[] {item});

    private void fill(int size) {
        live.setAll(
                IntStream.range(0, size).mapToObj(SimpleIntegerProperty::new).toList());
    }

    @Property(seed = "5", tries = 60)
    void viewsFollowRandomEditsWhetherObservedOrNot(@ForAll long seed, @ForAll boolean observed) {
        var random = new Random(seed);
        live.setAll(List.of(new SimpleIntegerProperty(1)));
        Comparator<IntegerProperty> byValue = Comparator.comparingInt(IntegerProperty::get);
        ListSignal<IntegerProperty> all = Fx.listSignal(live);
        ListSignal<Integer> even =
                all.filter(item -> item.get() % 2 == 0).sorted(byValue).mapEach(IntegerProperty::get);
        ListSignal<Integer> viaJavaFx = Fx.listSignal(
                        live.filtered(item -> item.get() % 2 == 0).sorted(byValue))
                .mapEach(IntegerProperty::get);
        List<Boolean> agreed = new ArrayList<>();
        Effect reader = Effect.of(() -> agreed.add(!observed || even.get().equals(viaJavaFx.get())));
        Runnable edit = () -> {
            int index = random.nextInt(live.size());
            switch (random.nextInt(7)) {
                case 0 -> live.set(index, new SimpleIntegerProperty(random.nextInt(50)));
                case 1 -> live.removeIf(item -> item != live.get(0) && random.nextInt(4) == 0);
                case 2 -> FXCollections.sort(live, byValue);
                case 3 -> live.sort(byValue.reversed());
                case 4 -> live.get(index).set(random.nextInt(50));
                default -> live.add(index, new SimpleIntegerProperty(random.nextInt(50)));
            }
        };
        for (int step = 0; step < 40; step++) {
            if (random.nextBoolean()) {
                edit.run();
            } else {
                Signals.batch(() -> IntStream.range(0, 3).forEach(count -> edit.run()));
            }
            assertThat(all.get()).isEqualTo(live);
            assertThat(even.get())
                    .isEqualTo(live.stream()
                            .map(IntegerProperty::get)
                            .filter(value -> value % 2 == 0)
                            .sorted()
                            .toList())
                    .isEqualTo(viaJavaFx.get());
        }
        reader.close();
        assertThat(agreed).containsOnly(true);
    }

    @Test
    void oneEditAmongManyRunsOnePredicateAndAllocatesLittle() {
        fill(50_000);
        List<Integer> asked = new ArrayList<>();
        ListSignal<IntegerProperty> small = Fx.listSignal(live).filter(item -> asked.add(item.get()) && item.get() < 3);
        List<Integer> sizes = Recorded.of(small.size());
        live.get(7).set(-7);
        live.set(8, new SimpleIntegerProperty(-8));
        asked.clear();

        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        live.get(40_000).set(-1);
        live.set(30_000, new SimpleIntegerProperty(-2));

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
        assertThat(asked).containsExactly(-1, -2);
        assertThat(sizes).containsExactly(3, 4, 5, 6, 7);
    }

    @Test
    void itEndsUpRightWhenAnEarlierListenerEditsTheList() {
        ObservableList<String> recent = FXCollections.observableArrayList("a", "b");
        recent.addListener((ListChangeListener<String>) change -> {
            if (recent.size() > 2) {
                recent.remove(0);
            }
        });
        List<List<String>> seen = Recorded.of(Fx.listSignal(recent));
        recent.add("c");
        assertThat(Recorded.last(seen)).containsExactly("b", "c");
    }

    @Test
    void aFailedTransactionCannotUndoTheList() {
        List<Integer> sizes = Recorded.of(Fx.listSignal(live).size());
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    fill(2);
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(sizes).containsExactly(0, 2);
    }

    @Test
    void aListHasOneSignalAndAnExportGivesItsOwnBack() {
        var rows = ListVar.of(List.of(1));
        assertThat(Fx.listSignal(live)).isSameAs(Fx.listSignal(live));
        assertThat(Fx.listSignal(Fx.observableList(rows))).isSameAs(rows);
    }
}
