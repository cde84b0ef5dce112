package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleListProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import javafx.collections.ObservableSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class ImportTest {
    private final IntegerProperty number = new SimpleIntegerProperty(1);

    @Test
    void importsOfOnePropertyAreOneSignal() {
        assertThat(Fx.signal(number)).isSameAs(Fx.signal(number)).isSameAs(Fx.intSignal(number));
    }

    @Test
    void equalListPropertiesAreStillTwoSignals() {
        var one = new SimpleListProperty<String>(FXCollections.observableArrayList());
        var other = new SimpleListProperty<String>(FXCollections.observableArrayList());
        Signal<List<String>> content = Fx.contentOf(one);
        assertThat(Fx.signal(one)).isNotSameAs(Fx.signal(other));
        one.add("x");
        assertThat(Fx.contentOf(one)).isSameAs(content);
    }

    @Test
    void itListensOnlyWhileObservedAndAlwaysReadsTrue() {
        var listeners = new ArrayList<InvalidationListener>();
        var property = new SimpleStringProperty("a") {
            @Override
            public void addListener(InvalidationListener listener) {
                listeners.add(listener);
                super.addListener(listener);
            }

            @Override
            public void removeListener(InvalidationListener listener) {
                listeners.remove(listener);
                super.removeListener(listener);
            }
        };
        Signal<String> loud = Fx.signal(property).map(text -> text + "!");
        assertThat(loud.get()).isEqualTo("a!");
        assertThat(listeners).isEmpty();

        Effect observer = Effect.of(loud::get);
        assertThat(listeners).hasSize(1);
        observer.close();
        assertThat(listeners).isEmpty();
        property.set("b");
        assertThat(loud.get()).isEqualTo("b!");
    }

    @Test
    void twoPropertiesSetInOneBatchGiveOneUpdate() {
        var other = new SimpleIntegerProperty(10);
        List<Integer> sums = Recorded.of(
                () -> Fx.intSignal(number).get() + Fx.intSignal(other).get());
        Signals.batch(() -> {
            number.set(2);
            other.set(20);
        });
        assertThat(sums).containsExactly(11, 22);
    }

    @Test
    void primitivesKeepTheirTypes() {
        assertThat(Fx.doubleSignal(new SimpleDoubleProperty(1.5)).getAsDouble()).isEqualTo(1.5);
        assertThat(Fx.longSignal(new SimpleLongProperty(1L << 40)).getAsLong()).isEqualTo(1L << 40);
        assertThat(Fx.booleanSignal(number.greaterThan(0)).getAsBoolean()).isTrue();
        assertThat(Fx.signal(number).get()).isEqualTo(1);
    }

    @Test
    void aFlagOfTheSelectedItemIsFollowedAfterASwitch() {
        var first = new SimpleBooleanProperty();
        var second = new SimpleBooleanProperty();
        var selected = new SimpleObjectProperty<BooleanProperty>(first);
        List<Boolean> seen = Recorded.of(Fx.signal(selected).flatMap(Fx::signal));
        selected.set(second);
        first.set(true);
        second.set(true);
        second.set(false);
        second.set(true);
        assertThat(seen).containsExactly(false, true, false, true);
    }

    @Test
    void selectClearSelectGivesThreeUpdates() {
        var selected = new SimpleObjectProperty<String>();
        List<String> seen = Recorded.of(Fx.signal(selected));
        selected.set("a");
        selected.set(null);
        selected.set("a");
        assertThat(seen).containsExactly(null, "a", null, "a");
    }

    @Test
    void swappingInAnEqualObservableListIsAChange() {
        var items = new SimpleObjectProperty<ObservableList<String>>(FXCollections.observableArrayList());
        List<List<String>> seen = Recorded.of(Fx.signal(items).flatMap(list -> Fx.contentOf(list)));
        items.set(FXCollections.observableArrayList());
        items.get().add("new");
        assertThat(seen).endsWith(List.of("new"));
    }

    @Test
    void aFailedTransactionCannotUndoAProperty() {
        List<Number> seen = Recorded.of(Fx.signal(number));
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    number.set(2);
                    Fx.signal(number).get();
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        number.set(3);
        assertThat(seen).containsExactly(1, 2, 3);
    }

    @Test
    void anImportReadOnOneThreadCanBeObservedOnAnother() {
        Signal<Number> early = Fx.signal(number);
        assertThat(early.get()).isEqualTo(1);
        List<Number> seen =
                CompletableFuture.supplyAsync(() -> Recorded.of(early)).join();
        assertThat(seen).containsExactly(1);
    }

    @Test
    void listsSetsAndMapsAreReadAsSnapshots() {
        ObservableList<String> list = FXCollections.observableArrayList();
        ObservableSet<String> set = FXCollections.observableSet("a");
        ObservableMap<String, Integer> map = FXCollections.observableHashMap();
        List<List<String>> lists = Recorded.of(Fx.contentOf(list));
        List<Set<String>> sets = Recorded.of(Fx.contentOf(set));
        List<Map<String, Integer>> maps = Recorded.of(Fx.contentOf(map));

        list.addAll("a", "b");
        set.remove("a");
        map.put("a", 1);

        assertThat(lists).containsExactly(List.of(), List.of("a", "b"));
        assertThat(sets).containsExactly(Set.of("a"), Set.of());
        assertThat(maps).containsExactly(Map.of(), Map.of("a", 1));
    }

    @Test
    void anUnobservedListReadsTrue() {
        ObservableList<String> list = FXCollections.observableArrayList("a");
        Signal<Integer> size = Fx.contentOf(list).map(List::size);
        assertThat(size.get()).isEqualTo(1);
        list.add("b");
        assertThat(size.get()).isEqualTo(2);
    }

    @Test
    void anExtractorsUpdateIsAChange() {
        ObservableList<IntegerProperty> list = FXCollections.observableArrayList(item -> new Observable[] {item});
        list.add(number);
        List<Integer> seen =
                Recorded.of(Fx.contentOf(list).map(items -> items.get(0).get()));
        number.set(5);
        assertThat(seen).containsExactly(1, 5);
    }
}
