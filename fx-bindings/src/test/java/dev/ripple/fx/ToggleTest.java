package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;

class ToggleTest {
    private final BooleanVar on = BooleanVar.of(false);
    private final Pane pane = new Pane();

    @Test
    void aStyleClassIsThereExactlyWhileItsConditionHolds() {
        pane.getStyleClass().addAll("card", "urgent");
        Effect binding = Fx.bindStyleClass(pane, "urgent", on);
        assertThat(pane.getStyleClass()).containsExactly("card");
        on.set(true);
        assertThat(pane.getStyleClass()).containsExactly("card", "urgent");
        binding.close();
        assertThat(pane.getStyleClass()).containsExactly("card");
    }

    @Test
    void aPseudoClassFollowsItsCondition() {
        PseudoClass urgent = PseudoClass.getPseudoClass("urgent");
        Fx.bindPseudoClass(pane, "urgent", on);
        on.set(true);
        assertThat(pane.getPseudoClassStates()).contains(urgent);
        on.set(false);
        assertThat(pane.getPseudoClassStates()).doesNotContain(urgent);
    }

    @Test
    void conditionalChildrenKeepTheirPlaces() {
        var other = BooleanVar.of(true);
        pane.getChildren().add(named("head"));
        Effect first = Fx.bindChild(pane, on, () -> named("first"));
        Effect second = Fx.bindChild(pane, other, () -> named("second"));
        pane.getChildren().add(named("foot"));
        assertThat(shown()).containsExactly("head", "second", "foot");
        on.set(true);
        assertThat(shown()).containsExactly("head", "first", "second", "foot");

        second.close();
        on.set(false);
        first.close();
        assertThat(pane.getChildren()).map(Node::getId).containsExactly("head", "foot");
    }

    @Test
    void aChildIsBuiltOncePerShowingAndItsBindingsEndWithIt() {
        var name = Var.of("a");
        var built = new ArrayList<Node>();
        Fx.bindChild(pane, on, () -> {
            Node child = named(name.get());
            Fx.bind(child.idProperty(), name);
            built.add(child);
            return child;
        });
        on.set(true);
        name.set("b");
        on.set(false);
        name.set("c");
        assertThat(built).map(Node::getId).containsExactly("b");
    }

    @Test
    void aChildsBindingNeverSeesItsConditionFalse() {
        var hidden = BooleanVar.of(false);
        var name = Var.of("a");
        Fx.bindChild(pane, () -> !hidden.get(), () -> {
            var child = new Pane();
            Fx.bind(child.idProperty(), () -> name.get().trim());
            return child;
        });
        Signals.batch(() -> {
            name.set(null);
            hidden.set(true);
        });
        assertThat(shown()).isEmpty();
    }

    private List<String> shown() {
        return pane.getChildren().stream()
                .filter(Node::isManaged)
                .map(Node::getId)
                .toList();
    }

    private static Node named(String id) {
        var node = new Pane();
        node.setId(id);
        return node;
    }
}
