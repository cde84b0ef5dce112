package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Group;
import javafx.scene.SubScene;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** The parts that tie Ripple into an existing application. */
class AdoptionTest extends WindowTest {
    @Test
    void aPropertyIsAVarThatOutlivesScopesAndCanBeUndone() {
        var name = new SimpleStringProperty("Ann");
        var age = new SimpleIntegerProperty(30);
        List<Var<String>> made = new ArrayList<>();
        Scope.of(() -> made.add(Fx.varOf(name))).close();
        var history = History.of(made.get(0), Fx.varOf(age));
        assertThat(Fx.varOf(name)).isSameAs(made.get(0));

        name.set("Bo");
        Fx.varOf(age).set(31);
        assertThat(List.of(made.get(0).get(), age.get())).isEqualTo(List.of("Bo", 31));
        history.undo();
        history.undo();
        assertThat(List.of(name.get(), age.get())).isEqualTo(List.of("Ann", 30));
    }

    @Test
    void aPropertysVarCanBeAskedForInsideAComputed() {
        var name = new SimpleStringProperty("Ann");
        List<String> seen = Recorded.of(Signal.computed(() -> Fx.varOf(name).get()));
        Gc.force();
        name.set("Bo");
        assertThat(seen).containsExactly("Ann", "Bo");
    }

    @Test
    void aViewsScopeStartsAtOnceSurvivesHidingAndEndsWithItsWindow() {
        var root = new Pane();
        List<String> log = new ArrayList<>();
        onFx(() -> Fx.whileOpen(root, () -> {
            log.add("open");
            Effect.onCleanup(() -> log.add("close"));
        }));
        assertThat(log).containsExactly("open");
        Stage stage = show(root);
        onFx(() -> {
            root.setVisible(false);
            assertThat(log).containsExactly("open");
            stage.hide();
            assertThat(log).containsExactly("open", "close");
            stage.show();
            ((Pane) root.getParent()).getChildren().clear();
            assertThat(log).containsExactly("open", "close", "open", "close");
        });
    }

    @Test
    void aNodeInAHiddenSubSceneIsNotShowing() {
        var inner = new Pane();
        VBox holder = fromFx(() -> new VBox(new SubScene(new Group(inner), 100, 100)));
        show(holder);
        onFx(() -> {
            List<Boolean> seen = Recorded.of(Fx.showing(inner));
            holder.setVisible(false);
            holder.setVisible(true);
            assertThat(seen).containsExactly(true, false, true);
        });
    }
}
