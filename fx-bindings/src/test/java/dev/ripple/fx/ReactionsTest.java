package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.forms.Field;
import dev.ripple.fx.forms.Form;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.util.StringConverter;
import org.junit.jupiter.api.Test;

/** What a control does by itself is no edit, and what the program or the user does is one. */
class ReactionsTest extends WindowTest {
    private record Issue(List<String> team, Var<String> assignee) {}

    /** Compares ids, as an entity does. */
    private static final class Person {
        final int id;

        Person(int id) {
            this.id = id;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Person person && person.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    @Test
    void browsingRowsLeavesTheirValuesAlone() {
        var first = new Issue(List.of("Ann", "Al"), Var.of("Al"));
        var second = new Issue(List.of("Bo", "Bea"), Var.of("Bea"));
        var current = Var.of(first);
        var box = new ComboBox<String>();
        onFx(() -> {
            Effect.of(() ->
                    Fx.bindBidirectional(box.valueProperty(), current.get().assignee()));
            box.setItems(
                    Fx.observableList(ListSignal.computed(() -> current.get().team())));
        });
        show(box);
        onFx(() -> {
            current.set(second);
            assertThat(box.getValue()).isEqualTo("Bea");
            current.set(first);
            assertThat(List.of(first.assignee().get(), second.assignee().get(), box.getValue()))
                    .containsExactly("Al", "Bea", "Al");
        });
    }

    @Test
    void aWriteFromAListenerOfAnotherBindingIsAnEdit() {
        onFx(() -> {
            var title = Var.of("a");
            var volume = DoubleVar.of(50);
            var label = new Label();
            var slider = new Slider();
            Fx.bind(label.textProperty(), title);
            Fx.bindBidirectional(slider.valueProperty(), volume);
            label.textProperty().addListener((text, old, now) -> slider.setValue(0));
            title.set("b");
            assertThat(volume.get()).isZero();
        });
    }

    @Test
    void aControlOfAnotherLibraryThatClampsLeavesTheModelAlone() {
        class Dial extends Control {
            final IntegerProperty max = new SimpleIntegerProperty(this, "max", 100);
            final IntegerProperty value = new SimpleIntegerProperty(this, "value");
        }
        onFx(() -> {
            var dial = new Dial();
            ChangeListener<Number> clamp =
                    (changed, old, now) -> dial.value.set(Math.min(dial.value.get(), dial.max.get()));
            dial.max.addListener(clamp);
            dial.value.addListener(clamp);
            var max = IntVar.of(100);
            var value = IntVar.of(80);
            Fx.bindBidirectional(dial.value, value);
            Fx.bindInt(dial.max, max);

            max.set(50);
            assertThat(List.of(dial.value.get(), value.get())).containsExactly(50, 80);
            max.set(90);
            assertThat(dial.value.get()).isEqualTo(80);
            dial.value.set(10);
            assertThat(value.get()).isEqualTo(10);
        });
    }

    @Test
    void textTypedIntoAComboBoxSurvivesNewItems() {
        var cities = ListVar.of(List.of("Bern", "Cork", "Oslo"));
        var city = Var.of("Cork");
        var box = new ComboBox<String>();
        onFx(() -> {
            box.setEditable(true);
            box.setItems(Fx.observableList(cities));
            Fx.bindBidirectional(box.valueProperty(), city);
        });
        show(box);
        onFx(() -> {
            box.getEditor().selectAll();
            Gestures.type(box.getEditor(), "Os");
            cities.setAll(List.of("Oslo", "Ostrava", "Cork"));
            cities.removeItem("Cork");
        });
        passFrames(2);
        onFx(() -> assertThat(List.of(box.getEditor().getText(), box.getEditor().getCaretPosition(), city.get()))
                .isEqualTo(List.of("Os", 2, "Cork")));
    }

    @Test
    void aPickMayEditTheItemsThatItCameFrom() {
        var free = ListVar.of(List.of("Ann", "Bo", "Cy"));
        Var<String> taken = Var.of(null);
        ComboBox<String> box = fromFx(() -> new ComboBox<>(Fx.observableList(free)));
        onFx(() -> {
            Fx.bindBidirectional(box.valueProperty(), taken);
            Effect.of(() -> free.removeItem(taken.get()));
        });
        show(box);
        robot.clickOn(box).clickOn("Cy");
        await(() -> box.getItems().size() == 2);
        onFx(() -> assertThat(List.of(taken.get(), box.getValue())).containsOnly("Cy"));
    }

    @Test
    void aComboBoxWithNoLinkKeepsAnEntityThatIsReloaded() {
        var people = ListVar.of(List.of(new Person(1), new Person(2)));
        ComboBox<Person> box = fromFx(() -> new ComboBox<>(Fx.observableList(people)));
        show(box);
        onFx(() -> {
            box.getSelectionModel().select(1);
            people.setAll(List.of(new Person(1), new Person(3), new Person(2)));
            assertThat(box.getValue().id).isEqualTo(2);
            assertThat(box.getSelectionModel().getSelectedIndex()).isEqualTo(2);
        });
    }

    @Test
    void aReloadedEntityPassesThroughALinkBothWays() {
        var model = Var.of(new Person(1));
        var property = new SimpleObjectProperty<Person>();
        var follower = new SimpleObjectProperty<Person>();
        Fx.bindBidirectional(property, model);
        Fx.bind(follower, model);
        var reloaded = new Person(1);
        model.set(reloaded);
        assertThat(property.get()).isSameAs(reloaded).isSameAs(follower.get());
        property.set(new Person(1));
        assertThat(model.get()).isSameAs(property.get()).isNotSameAs(reloaded);
    }

    @Test
    void committingUntouchedTextWritesNoNewObject() {
        onFx(() -> {
            var original = new Person(1);
            var model = Var.of(original);
            var formatter = new TextFormatter<>(new StringConverter<Person>() {
                @Override
                public String toString(Person person) {
                    return person == null ? "" : String.valueOf(person.id);
                }

                @Override
                public Person fromString(String text) {
                    return new Person(Integer.parseInt(text));
                }
            });
            var field = new TextField();
            field.setTextFormatter(formatter);
            Fx.bindBidirectional(formatter.valueProperty(), model);
            field.commitValue();
            assertThat(model.get()).isSameAs(original);
        });
    }

    @Test
    void aFormDoesNotTurnDirtyOnAnEqualObjectAndStillSavesIt() {
        var model = Var.of(new Person(1));
        var form = new Form();
        Field<Person> text = form.field(
                model,
                Format.of(person -> String.valueOf(person.id), typed -> new Person(Integer.parseInt(typed)), "No id."));
        Var<Person> picked = form.draft(model);
        text.text().set("01");
        var copy = new Person(1);
        picked.set(copy);
        assertThat(form.dirty().get()).isFalse();
        assertThat(form.commit()).isTrue();
        assertThat(model.get()).isSameAs(copy);

        picked.set(new Person(1));
        model.set(new Person(1));
        assertThat(picked.get()).isSameAs(model.get());
    }
}
