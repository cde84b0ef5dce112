package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.input.Keys;
import dev.ripple.fx.input.Mouse;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Uncaughts.class)
class GarbageTest {
    private final Var<String> model = Var.of("a");

    @Test
    void everyKindOfBindingSurvivesACollection() {
        StringProperty source = new SimpleStringProperty("a");
        StringProperty oneWay = new SimpleStringProperty();
        StringProperty twoWay = new SimpleStringProperty();
        StringProperty viaImport = new SimpleStringProperty();
        StringProperty viaExport = new SimpleStringProperty();
        var heard = new ArrayList<String>();
        var pane = new Pane();
        Fx.bind(oneWay, model.map(text -> text));
        Fx.bindBidirectional(twoWay, model);
        Fx.bind(viaImport, Fx.signal(source.concat("")));
        viaExport.bind(Fx.observable(model.map(text -> text)));
        Fx.observable(model).addListener((property, old, now) -> heard.add(now));
        Fx.bindStyleClass(pane, "b", () -> model.get().equals("b"));
        Fx.bindChild(pane, () -> model.get().equals("b"), Pane::new);

        Gc.force();
        model.set("b");
        source.set("b");
        assertThat(List.of(oneWay, twoWay, viaImport, viaExport))
                .map(StringProperty::get)
                .containsOnly("b");
        assertThat(heard).containsExactly("b");
        assertThat(pane.getStyleClass()).containsExactly("b");
        assertThat(pane.getChildren()).singleElement().isInstanceOf(Pane.class);

        Gc.force();
        twoWay.set("c");
        assertThat(oneWay.get()).isEqualTo("c");
    }

    @Test
    void aVarBetweenTwoPropertiesNeedsNoOtherHolder() {
        StringProperty one = new SimpleStringProperty();
        StringProperty other = new SimpleStringProperty();
        linkThroughAVar(one, other);
        Gc.force();
        one.set("x");
        assertThat(other.get()).isEqualTo("x");
    }

    private static void linkThroughAVar(StringProperty one, StringProperty other) {
        var shared = Var.of("");
        Fx.bindBidirectional(one, shared);
        Fx.bindBidirectional(other, shared);
    }

    @Test
    void aFormulaThatCapturesItsViewDoesNotLeakIt() {
        assertViewIsCollected(view -> Fx.bind(view.idProperty(), () -> model.get() + view.getWidth()));
    }

    @Test
    void aComputedThatCapturesItsViewDoesNotLeakIt() {
        Signal<String> shared = model.map(String::strip);
        Effect.of(shared::get);
        try (var time = VirtualTime.install()) {
            assertViewIsCollected(view -> {
                Signal<String> text = shared.map(value -> value + view.getWidth());
                Fx.bind(view.idProperty(), text.map(String::strip));
                Fx.bind(view.accessibleTextProperty(), Time.debounce(text, Duration.ofSeconds(1)));
                Fx.bindStyleClass(view, "on", () -> text.get().isEmpty());
            });
        }
    }

    @Test
    void aFormulaThatReadsItsViewsSignalsDoesNotLeakIt() {
        assertViewIsCollected(view -> {
            Signal<String> width = Fx.signal(view.widthProperty()).map(String::valueOf);
            var pointer = Mouse.position(view);
            var drag = Mouse.drag(view);
            var showing = Fx.showing(view);
            Fx.bind(view.idProperty(), () -> model.get() + width.get() + pointer.get() + drag.get() + showing.get());
        });
    }

    @Test
    void linksTogglesAndExportsDoNotLeakTheView() {
        assertViewIsCollected(view -> {
            Fx.bindBidirectional(view.idProperty(), model);
            Fx.bindStyleClass(view, "on", () -> model.get().equals(view.getId()));
            Fx.bindPseudoClass(view, "on", () -> model.get().equals(view.getId()));
            Fx.bindChild(view, () -> !model.get().isEmpty(), () -> {
                var child = new Pane();
                Fx.bind(child.idProperty(), () -> model.get() + view.getWidth());
                Keys.shortcut(child, "F5", view::requestLayout);
                return child;
            });
            view.accessibleTextProperty().bind(Fx.observable(model));
        });
    }

    private void assertViewIsCollected(Consumer<Pane> build) {
        var view = new Pane();
        build.accept(view);
        assertThat(view.getId()).startsWith("a");
        var reference = new WeakReference<>(view);
        view = null;
        Gc.assertCollected(reference);
        model.set("b");
    }

    @Test
    void aCollectedTargetsBindingEndsOnTheNextWrite() {
        Effect binding = Fx.bind(new SimpleStringProperty(), model);
        Gc.force();
        model.set("b");
        assertThat(binding.isClosed()).isTrue();
    }

    @Test
    void aModelThatIsNeverWrittenShedsItsDeadBindingsToo() {
        Effect binding = Fx.bind(new SimpleStringProperty(), model);
        for (int attempt = 0; attempt < 20 && !binding.isClosed(); attempt++) {
            Gc.force();
            Fx.bind(new SimpleStringProperty(), model);
        }
        assertThat(binding.isClosed()).isTrue();
    }

    @Test
    void importingAPropertyDoesNotLeakIt() {
        StringProperty property = new SimpleStringProperty("a");
        Effect.of(Fx.signal(property)::get);
        var reference = new WeakReference<>(property);
        property = null;
        Gc.assertCollected(reference);
    }

    @Test
    void aThousandClosedViewsLeaveNoSubscriber() {
        var kept = new ArrayList<Pane>();
        Leaks.assertNone(() -> {
            for (int index = 0; index < 1000; index++) {
                var view = new Pane();
                kept.add(view);
                Scope.of(() -> {
                            Fx.bind(
                                    view.idProperty(),
                                    () -> model.get()
                                            + Fx.signal(view.widthProperty()).get());
                            Fx.bindBidirectional(view.accessibleHelpProperty(), model);
                            view.accessibleTextProperty().bind(Fx.observable(model));
                        })
                        .close();
            }
        });
        model.set("b");
        assertThat(kept).map(Pane::getAccessibleHelp).containsOnly("a");
    }
}
