package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Replay;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class ObservableListTest {
    private final ListVar<String> letters = ListVar.of(List.of("a", "b", "c", "d"));
    private final ObservableList<String> list = Fx.observableList(letters);

    @Test
    void readsTrueWithNoListener() {
        letters.add("e");
        assertThat(list).containsExactly("a", "b", "c", "d", "e");
    }

    @Test
    void reportsJustWhatChangedOnceForABatch() {
        var replay = new Replay<>(list);
        letters.set(1, "B");
        Signals.batch(() -> {
            letters.add("e");
            letters.remove(0);
            assertThat(list).as("before listeners are told").containsExactly("a", "B", "c", "d");
        });
        Signals.batch(() -> {
            letters.add("f");
            letters.remove(4);
        });
        assertThat(replay.events).containsExactly("1 -[b] +[B]", "0 -[a] +[], 3 -[] +[e]");
    }

    @Test
    void aMoveInAShortListPermutesAllOfIt() {
        var replay = new Replay<>(list);
        letters.move(1, 2);
        assertThat(replay.events).containsExactly("permute 0..4");
    }

    @Test
    void inALongListOneMoveIsTwoSplicesAndANewOrderIsAPermutation() {
        var numbers = ListVar.of(IntStream.range(0, 2000).boxed().toList());
        var replay = new Replay<>(Fx.observableList(numbers));
        numbers.move(1500, 3);
        List<Integer> shuffled = new ArrayList<>(numbers.get());
        Collections.shuffle(shuffled, new Random(1));
        numbers.setAll(shuffled);
        Collections.rotate(shuffled, 500);
        numbers.setAll(shuffled);
        assertThat(replay.events)
                .containsExactly("3 -[] +[1500], 1501 -[1500] +[]", "permute 0..2000", "permute 0..2000");
    }

    @Test
    void aFilteredListSurvivesInsertionsInFrontOfAsManyRemovals() {
        var filtered = new FilteredList<>(list);
        letters.setAll(List.of("u", "v", "w", "x", "a"));
        letters.setAll(List.of("1", "2", "3", "4", "u"));
        assertThat(filtered).containsExactly("1", "2", "3", "4", "u");
    }

    @Test
    void editingASortKeyBehindMapFilterAndSortRecomputesOnlyThatKey() {
        List<Var<Integer>> ranks = IntStream.range(0, 500).mapToObj(Var::of).toList();
        List<Integer> asked = new ArrayList<>();
        var replay = new Replay<>(Fx.observableList(
                ListVar.of(IntStream.range(0, 500).boxed().toList())
                        .mapEach(String::valueOf)
                        .filter(id -> !id.endsWith("9"))
                        .sortedBy(id -> {
                            asked.add(Integer.valueOf(id));
                            return ranks.get(Integer.parseInt(id)).get();
                        })));
        asked.clear();
        ranks.get(2).set(1000);
        assertThat(asked).containsExactly(2);
        assertThat(replay.events).containsExactly("2 -[2] +[], 449 -[] +[2]");
    }

    @Test
    void aTargetFollowsAMappedListWhoseHandlesWereAllDropped() {
        ObservableList<String> target = FXCollections.observableArrayList();
        Bindings.bindContent(target, Fx.observableList(letters.mapEach(letter -> letter + "!")));
        Gc.force();
        letters.remove(0);
        assertThat(target).containsExactly("b!", "c!", "d!");
    }

    @Test
    void observesOnlyWhileItHasListeners() {
        List<String> closed = new ArrayList<>();
        ObservableList<String> mapped = Fx.observableList(letters.mapEach(letter -> {
            Effect.onCleanup(() -> closed.add(letter));
            return letter;
        }));
        InvalidationListener listener = changed -> {};
        mapped.addListener(listener);
        mapped.removeListener(new Replay<>(mapped));
        assertThat(closed).isEmpty();
        mapped.removeListener(listener);
        assertThat(closed).hasSize(4);
    }

    @Test
    void listenersKeepTheLastItemsOnceItsScopeCloses() {
        List<ObservableList<String>> made = new ArrayList<>();
        Scope scope = Scope.of(() -> made.add(Fx.observableList(letters)));
        var replay = new Replay<>(made.get(0));
        scope.close();
        letters.clear();
        assertThat(replay.events).isEmpty();
        assertThat(made.get(0)).hasSize(4);
    }

    @Test
    void theScopeThatAddsAListenerDoesNotOwnTheList() {
        List<Replay<String>> replays = new ArrayList<>();
        Scope.of(() -> replays.add(new Replay<>(list))).close();
        letters.clear();
        assertThat(replays.get(0).copy).isEmpty();
    }

    @Test
    void aListMadeOnAnotherThreadWorksOnTheOneThatListens() {
        var replay = new Replay<>(
                CompletableFuture.supplyAsync(() -> Fx.observableList(letters)).join());
        letters.clear();
        assertThat(replay.copy).isEmpty();
    }

    @Test
    void aListMadeInAMapperFollowsUntilItsItemLeaves() {
        var owners = ListVar.of(List.of(1));
        var replays = Fx.observableList(owners.mapEach(owner -> new Replay<>(Fx.observableList(letters))));
        replays.addListener((InvalidationListener) changed -> {});
        Replay<String> replay = replays.get(0);
        owners.add(2);
        letters.remove(0);
        owners.remove(0);
        letters.remove(0);
        assertThat(replay.copy).containsExactly("b", "c", "d");
        assertThat(replays.get(0).copy).containsExactly("c", "d");
    }

    @Test
    void aFailingViewKeepsItsItemsTellsItsScopeAndHeals() {
        List<Throwable> failures = new ArrayList<>();
        List<ObservableList<Character>> made = new ArrayList<>();
        Scope.of(() -> made.add(Fx.observableList(letters.mapEach(letter -> letter.charAt(0)))), failures::add);
        var replay = new Replay<>(made.get(0));
        letters.add("");
        assertThat(failures).singleElement().isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(made.get(0)).hasSize(4);
        letters.set(4, "e");
        assertThat(replay.copy).containsExactly('a', 'b', 'c', 'd', 'e');
    }

    @Test
    void aListenerThatWritesOrThrowsDisturbsNoOther() {
        list.addListener((ListChangeListener<String>) change -> {
            if (letters.removeItem("x")) {
                throw new IllegalArgumentException("no x");
            }
        });
        var replay = new Replay<>(list);
        letters.add("x");
        assertThat(replay.events).containsExactly("4 -[] +[x]", "4 -[x] +[]");
        assertThat(Uncaughts.take()).singleElement().isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aListenerAddedDuringAChangeHearsOnlyOfLaterOnes() {
        List<Replay<String>> late = new ArrayList<>();
        list.addListener((InvalidationListener) changed -> late.add(new Replay<>(list)));
        letters.remove(0);
        letters.remove(0);
        assertThat(late.get(0).events).containsExactly("0 -[b] +[]");
    }

    @Test
    void aChangeMustBeEnteredAndCanBeWalkedAgain() {
        List<Integer> starts = new ArrayList<>();
        list.addListener((ListChangeListener<String>) change -> {
            for (int walk = 0; walk < 2; walk++) {
                assertThatIllegalStateException().isThrownBy(change::getFrom);
                while (change.next()) {
                    starts.add(change.getFrom());
                }
                change.reset();
            }
        });
        letters.remove(2);
        assertThat(starts).containsExactly(2, 2);
    }

    @Test
    void refusesEditsAndSaysWhereToMakeThem() {
        for (Runnable edit : List.<Runnable>of(
                () -> list.add("x"),
                () -> list.remove("a"),
                () -> list.setAll("x"),
                () -> list.sort(Comparator.reverseOrder()),
                list::clear)) {
            assertThatThrownBy(edit::run)
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("ListVar");
        }
    }
}
