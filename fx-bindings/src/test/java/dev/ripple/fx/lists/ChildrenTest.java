package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.RandomEdits;
import dev.ripple.fx.support.Replay;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.collections.ListVar;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

class ChildrenTest extends WindowTest {
    private final ListVar<String> items = ListVar.of(List.of("a", "b", "c", "d"));
    private final Pane pane = new VBox();
    private final List<String> disposed = new ArrayList<>();

    private Node build(String item) {
        Effect.onCleanup(() -> disposed.add(item));
        var node = new Group();
        node.setId(item);
        return node;
    }

    private static List<String> ids(Pane parent) {
        return parent.getChildren().stream().map(Node::getId).toList();
    }

    @Test
    void removingOneAndReversingTheRestKeepsTheNodesAndDisposesOne() {
        Children.bind(pane, items, this::build);
        List<Node> old = List.copyOf(pane.getChildren());
        items.setAll(List.of("d", "c", "a"));
        assertThat(pane.getChildren()).containsExactly(old.get(3), old.get(2), old.get(0));
        assertThat(disposed).containsExactly("b");
    }

    @Test
    void onlyTheChildrenThatChangeAreTouchedAndARemovedOneIsLetGo() {
        Children.bind(pane, items, this::build);
        var first = new WeakReference<>(pane.getChildren().get(0));
        items.remove(0);
        Gc.assertCollected(first);
        var replay = new Replay<>(pane.getChildren());
        items.add(1, "x");
        assertThat(replay.events).containsExactly("1 -[] +[" + pane.lookup("#x") + "]");
    }

    @Test
    void aChildThatMovesKeepsTheFocus() {
        onFx(() -> Children.bind(pane, items, TextField::new));
        show(pane);
        Node last = pane.getChildren().get(3);
        robot.clickOn(last);
        onFx(() -> items.move(3, 1));
        passFrames(2);
        assertThat(fromFx(last::isFocused)).isTrue();
    }

    @Test
    void aKeyedChildStaysWhenItsItemIsReplaced() {
        Children.bindByKey(pane, items, item -> item.charAt(0), item -> {
            var node = new Group();
            Fx.bind(node.idProperty(), item::get);
            return node;
        });
        Node second = pane.getChildren().get(1);
        items.setAll(List.of("b2", "a"));
        assertThat(ids(pane)).containsExactly("b2", "a");
        assertThat(pane.getChildren().get(0)).isSameAs(second);
    }

    @Test
    void aChildStaysInFrontUntilTheListIsReordered() {
        Children.bind(pane, items, this::build);
        pane.getChildren().get(0).toFront();
        items.removeItem("b");
        items.add("e");
        assertThat(ids(pane)).containsExactly("c", "d", "e", "a");
        items.move(3, 1);
        assertThat(ids(pane)).containsExactly("a", "e", "c", "d");
    }

    @Test
    void bindingsNest() {
        var groups = ListVar.of(List.of("x"));
        Children.bind(pane, groups, group -> {
            var inner = new VBox();
            Children.bind(inner, items, item -> build(group + item));
            return inner;
        });
        groups.add("y");
        items.removeRange(1, 4);
        disposed.clear();
        groups.remove(0);
        assertThat(ids((Pane) pane.getChildren().get(0))).containsExactly("ya");
        assertThat(disposed).containsExactly("xa");
    }

    @Test
    void aBindingTakesOverThePaneReplacesAnEarlierOneAndClearsUp() {
        pane.getChildren().add(new Group());
        Scope first = Children.bind(pane, items, this::build);
        assertThat(ids(pane)).containsExactly("a", "b", "c", "d");
        Scope second = Children.bind(pane, items.filter("a"::equals), item -> build(item + 2));
        assertThat(first.isClosed()).isTrue();
        assertThat(ids(pane)).containsExactly("a2");
        second.close();
        assertThat(pane.getChildren()).isEmpty();
        assertThat(disposed).containsExactlyInAnyOrder("a", "b", "c", "d", "a2");
    }

    @Test
    void aRollbackLeavesThePaneAlone() {
        Children.bind(pane, items, this::build);
        List<Node> old = List.copyOf(pane.getChildren());
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    items.clear();
                    items.remove(0);
                }))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(pane.getChildren()).isEqualTo(old);
    }

    @Test
    void itLivesAsLongAsThePaneAndNoLonger() {
        Children.bind(pane, items, this::build);
        Gc.assertCollected(bindAPaneAndDropIt());
        items.add("e");
        assertThat(ids(pane)).containsExactly("a", "b", "c", "d", "e");
    }

    private WeakReference<Pane> bindAPaneAndDropIt() {
        var dropped = new VBox();
        Children.bind(dropped, items, item -> {
            var node = new Group();
            Fx.bind(node.idProperty(), () -> dropped.getId() + items.get().size());
            return node;
        });
        return new WeakReference<>(dropped);
    }

    @Test
    void randomEditsKeepTheChildrenInStep() {
        for (int seed = 0; seed < 20; seed++) {
            var edits = new RandomEdits(seed, seed * 10);
            Children.bind(pane, edits.view(), row -> build("n" + row.id()));
            for (int step = 0; step < 30; step++) {
                edits.editInABatch();
                assertThat(ids(pane))
                        .isEqualTo(edits.expected().stream()
                                .map(row -> "n" + row.id())
                                .toList());
            }
        }
    }
}
