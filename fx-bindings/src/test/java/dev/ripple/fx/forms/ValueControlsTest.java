package dev.ripple.fx.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Spinners, date pickers and combo boxes in a form. */
class ValueControlsTest extends WindowTest {
    private final Form form = new Form();
    private final Button elsewhere = new Button("Elsewhere");

    private static boolean isInvalid(Node control) {
        return control.getPseudoClassStates().contains(PseudoClass.getPseudoClass("invalid"));
    }

    @Test
    void aSpinnersTextIsCheckedAsItIsTypedAndItsArrowsEdit() {
        var nights = Var.of(12);
        Spinner<Integer> spinner = fromFx(() -> new Spinner<>(10, 99, 10));
        Field<Integer> field = form.field(nights, Format.integer(Locale.US));
        onFx(() -> {
            spinner.setEditable(true);
            FormControls.bind(spinner, field);
        });
        show(spinner, elsewhere);
        onFx(spinner.getEditor()::selectAll);
        robot.write("1x").type(KeyCode.ENTER).clickOn(elsewhere);
        onFx(() -> {
            assertThat(spinner.getEditor().getText()).isEqualTo("1x");
            assertThat(isInvalid(spinner)).isTrue();
            assertThat(form.commit()).isFalse();
            spinner.requestFocus();
            spinner.getEditor().selectAll();
        });
        robot.write("25").type(KeyCode.UP);
        onFx(() -> {
            assertThat(form.commit()).isTrue();
            assertThat(nights.get()).isEqualTo(26);
            nights.set(40);
            elsewhere.requestFocus();
            assertThat(spinner.getEditor().getText()).isEqualTo("40");
            nights.set(500);
            spinner.requestFocus();
            elsewhere.requestFocus();
            assertThat(form.dirty().get())
                    .as("after only visiting a value out of range")
                    .isFalse();
        });
    }

    @Test
    void aDatePickerKeepsBadTextAndTakesAPick() {
        Var<LocalDate> due = Var.of(null);
        DatePicker picker = fromFx(DatePicker::new);
        Field<LocalDate> field = form.field(due, Format.date(Locale.US).optional());
        onFx(() -> FormControls.bind(picker, field));
        show(picker, elsewhere);
        robot.write("2/30/2030").type(KeyCode.ENTER).clickOn(elsewhere);
        onFx(() -> {
            assertThat(picker.getEditor().getText()).isEqualTo("2/30/2030");
            assertThat(isInvalid(picker)).isTrue();
            picker.setValue(LocalDate.of(2030, 3, 1));
            assertThat(picker.getEditor().getText()).isEqualTo("3/1/2030");
            assertThat(form.commit()).isTrue();
            assertThat(due.get()).isEqualTo("2030-03-01");
            due.set(null);
            assertThat(picker.getValue()).isNull();
            assertThat(form.dirty().get()).isFalse();
        });
    }

    @Test
    void aComboBoxCanBeRequiredAndNewItemsDoNotMakeItDirty() {
        Var<String> city = Var.of(null);
        var cities = ListVar.of(List.of("Bern", "Cork"));
        ComboBox<String> box = fromFx(() -> new ComboBox<>(Fx.observableList(cities)));
        var error = new Label();
        onFx(() -> {
            Field<String> field = form.field(city).required("Pick a city.");
            FormControls.bind(box, field, error);
        });
        show(box, error, elsewhere);
        robot.clickOn(elsewhere);
        onFx(() -> {
            assertThat(error.getText()).isEqualTo("Pick a city.");
            Gestures.key(box, KeyCode.DOWN);
            assertThat(form.commit()).isTrue();
            cities.remove(0);
            assertThat(city.get()).isEqualTo("Bern");
            assertThat(form.dirty().get()).isFalse();
        });
    }

    @Test
    void anEditableComboBoxTakesTypedAndPickedValues() {
        var size = Var.of(12);
        var sizes = ListVar.of(List.of(10, 12, 14));
        Field<Integer> field = form.field(size, Format.integer(Locale.US));
        ComboBox<Integer> box = editableBox(sizes, field);
        show(box);
        onFx(() -> {
            sizes.remove(1);
            assertThat(form.dirty().get()).isFalse();
            box.getEditor().selectAll();
        });
        robot.write("11");
        onFx(() -> {
            assertThat(field.get()).isEqualTo(11);
            box.getSelectionModel().select(1);
            assertThat(field.text().get()).isEqualTo("14");
        });
    }

    @Test
    void anEmptyComboBoxKeepsBadTextThroughEnterBlurAndNewItems() {
        Var<Integer> size = Var.of(null);
        var sizes = ListVar.of(List.of(10, 12, 14));
        Field<Integer> field = form.field(size, Format.integer(Locale.US));
        ComboBox<Integer> box = editableBox(sizes, field);
        show(box, elsewhere);
        robot.clickOn(box.getEditor()).write("1x").type(KeyCode.ENTER);
        assertThat(fromFx(() -> box.getEditor().getText())).as("after Enter").isEqualTo("1x");
        robot.clickOn(elsewhere);
        assertThat(fromFx(() -> box.getEditor().getText())).as("after leaving").isEqualTo("1x");
        onFx(() -> sizes.add(0, 8));
        passFrames(2);
        onFx(() -> {
            assertThat(List.of(box.getEditor().getText(), field.text().get())).containsOnly("1x");
            assertThat(form.commit()).isFalse();
        });
    }

    private static ComboBox<Integer> editableBox(ListVar<Integer> items, Field<Integer> field) {
        return fromFx(() -> {
            var box = new ComboBox<>(Fx.observableList(items));
            box.setEditable(true);
            FormControls.bind(box, field);
            return box;
        });
    }
}
