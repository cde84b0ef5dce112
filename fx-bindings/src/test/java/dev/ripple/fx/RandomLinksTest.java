package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.RandomWindowTest;
import dev.ripple.fx.support.Script;
import dev.ripple.fx.support.Script.Value;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Accordion;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Pagination;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory.IntegerSpinnerValueFactory;
import javafx.scene.control.SpinnerValueFactory.ListSpinnerValueFactory;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each two-way control, while its value and its limits change in any order. */
class RandomLinksTest extends RandomWindowTest {
    private static final List<String> CITIES = List.of("Bern", "Cork", "Graz", "Kyiv", "Oslo", "Riga", "Rome");

    private record Range(int min, int max) {
        int clamp(int value) {
            return Math.max(min, Math.min(max, value));
        }
    }

    private static Value<Range> range(Script script) {
        return script.track("range", Var.of(new Range(20, 30)), () -> {
            int min = script.random.nextInt(40);
            return new Range(min, min + 1 + script.random.nextInt(15));
        });
    }

    private static Value<Integer> number(Script script, int bound) {
        return script.track("value", Var.of(bound / 2), () -> script.random.nextInt(bound));
    }

    /** Moving a control to where it already stands is no edit. */
    private static <T> void edit(Value<T> value, T shown, T picked) {
        value.plain = Objects.equals(shown, picked) ? value.plain : picked;
    }

    @ParameterizedTest
    @ValueSource(strings = {"binding", "export", "effect"})
    void slider(String rangeBy) {
        play(script -> {
            Value<Range> range = range(script);
            Value<Integer> value = number(script, 50);
            var min = DoubleSignal.computed(() -> range.var.get().min());
            var max = DoubleSignal.computed(() -> range.var.get().max());
            var slider = new Slider();
            slider.setBlockIncrement(1);
            Runnable limit = () -> {
                switch (rangeBy) {
                    case "binding" ->
                        script.inAnyOrder(
                                () -> Fx.bindDouble(slider.minProperty(), min),
                                () -> Fx.bindDouble(slider.maxProperty(), max));
                    case "export" -> {
                        slider.minProperty().bind(Fx.observableDouble(min));
                        slider.maxProperty().bind(Fx.observableDouble(max));
                    }
                    default ->
                        Effect.of(() -> {
                            slider.setMin(min.get());
                            slider.setMax(max.get());
                        });
                }
            };
            script.inAnyOrder(
                    limit,
                    () -> Fx.bindBidirectional(
                            slider.valueProperty(), value.var.<Double>convert(Integer::doubleValue, Double::intValue)));
            script.gesture("right", () -> {
                int shown = range.plain.clamp(value.plain);
                edit(value, shown, range.plain.clamp(shown + 1));
                Gestures.key(slider, KeyCode.RIGHT);
            });
            script.gesture("home", () -> {
                edit(value, range.plain.clamp(value.plain), range.plain.min());
                Gestures.key(slider, KeyCode.HOME);
            });
            script.check(() -> assertThat(slider.getValue()).isEqualTo(range.plain.clamp(value.plain)));
            return slider;
        });
    }

    @Test
    void numberSpinner() {
        play(script -> {
            Value<Range> range = range(script);
            Value<Integer> value = number(script, 50);
            var factory = new IntegerSpinnerValueFactory(0, 10);
            var spinner = new Spinner<>(factory);
            spinner.setEditable(true);
            script.inAnyOrder(
                    () -> Fx.bindInt(
                            factory.minProperty(), () -> range.var.get().min()),
                    () -> Fx.bindInt(
                            factory.maxProperty(), () -> range.var.get().max()),
                    () -> Fx.bindBidirectional(factory.valueProperty(), value.var));
            script.gesture("up", () -> {
                int shown = range.plain.clamp(value.plain);
                edit(value, shown, range.plain.clamp(shown + 1));
                Gestures.key(spinner, KeyCode.UP);
            });
            script.gesture("type", () -> {
                int typed = script.random.nextInt(60);
                value.plain = typed == range.plain.clamp(value.plain) ? value.plain : range.plain.clamp(typed);
                spinner.getEditor().selectAll();
                Gestures.type(spinner.getEditor(), String.valueOf(typed));
                Gestures.key(spinner.getEditor(), KeyCode.ENTER);
            });
            script.check(() -> assertThat(spinner.getEditor().getText())
                    .isEqualTo(String.valueOf(range.plain.clamp(value.plain))));
            return spinner;
        });
    }

    @Test
    void pagination() {
        play(script -> {
            Value<Integer> count = script.track("count", Var.of(6), () -> 1 + script.random.nextInt(8));
            Value<Integer> page = number(script, 8);
            var pages = new Pagination();
            pages.setPageFactory(index -> new Label("Page " + index));
            script.inAnyOrder(
                    () -> Fx.bindInt(pages.pageCountProperty(), count.var::get),
                    () -> Fx.bindBidirectional(pages.currentPageIndexProperty(), page.var));
            script.gesture("next", () -> {
                int shown = Math.min(page.plain, count.plain - 1);
                edit(page, shown, Math.min(shown + 1, count.plain - 1));
                Gestures.key(pages, KeyCode.RIGHT);
            });
            script.check(
                    () -> assertThat(pages.getCurrentPageIndex()).isEqualTo(Math.min(page.plain, count.plain - 1)));
            return pages;
        });
    }

    /** A value and its choices, which reach a control in one of several ways. The model refuses "Graz" from the user. */
    private static final class Choices {
        final Script script;
        final ListVar<String> list = ListVar.of(CITIES.subList(1, 5));
        final Value<List<String>> items;
        final Value<String> value;

        Choices(Script script) {
            this.script = script;
            items = script.track("items", list, this::nextItems);
            value = script.track(
                    "value", Var.of("Kyiv"), () -> script.random.nextInt(8) == 0 ? null : script.any(CITIES));
        }

        private List<String> nextItems() {
            return script.edited(items.plain, CITIES);
        }

        void connect(String itemsBy, Property<ObservableList<String>> target, Property<String> property) {
            script.inAnyOrder(
                    () -> Fx.bindBidirectional(
                            property,
                            value.var.<String>field(city -> city, (old, city) -> "Graz".equals(city) ? old : city)),
                    () -> {
                        switch (itemsBy) {
                            case "export" -> target.setValue(Fx.observableList(list));
                            case "filtered" ->
                                target.setValue(Fx.observableList(list).filtered(city -> true));
                            case "content" -> Bindings.bindContent(target.getValue(), Fx.observableList(list));
                            case "new list" -> Fx.bind(target, () -> FXCollections.observableArrayList(list.get()));
                            default -> Effect.of(() -> target.getValue().setAll(list.get()));
                        }
                    });
        }

        int index() {
            return value.plain == null ? -1 : items.plain.indexOf(value.plain);
        }

        void pick(int index) {
            String picked = items.plain.get(index);
            value.plain = picked.equals("Graz") ? value.plain : picked;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"export", "filtered", "content", "new list", "effect"})
    void comboBox(String itemsBy) {
        play(script -> {
            var choices = new Choices(script);
            var box = new ComboBox<String>();
            choices.connect(itemsBy, box.itemsProperty(), box.valueProperty());
            script.gesture("down", () -> {
                if (choices.index() + 1 < choices.items.plain.size()) {
                    choices.pick(choices.index() + 1);
                    Gestures.key(box, KeyCode.DOWN);
                }
            });
            script.gesture("pick in the list", () -> {
                if (!choices.items.plain.isEmpty()) {
                    int index = script.random.nextInt(choices.items.plain.size());
                    choices.pick(index);
                    popupOf(box).getSelectionModel().clearAndSelect(index);
                }
            });
            script.check(() -> {
                assertThat(box.getValue()).isEqualTo(choices.value.plain);
                assertThat(box.getSelectionModel().getSelectedIndex()).isEqualTo(choices.index());
                assertThat(popupOf(box).getSelectionModel().getSelectedIndex()).isEqualTo(choices.index());
                assertThat(Objects.toString(((ListCell<?>) box.lookup(".combo-box > .list-cell")).getText(), ""))
                        .isEqualTo(Objects.toString(choices.value.plain, ""));
            });
            return box;
        });
    }

    private static ListView<?> popupOf(ComboBox<?> box) {
        return (ListView<?>) ((ComboBoxListViewSkin<?>) box.getSkin()).getPopupContent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"export", "content", "new list", "effect"})
    void choiceBox(String itemsBy) {
        play(script -> {
            var choices = new Choices(script);
            var box = new ChoiceBox<String>();
            choices.connect(itemsBy, box.itemsProperty(), box.valueProperty());
            script.gesture("pick in the menu", () -> {
                if (!choices.items.plain.isEmpty()) {
                    int index = script.random.nextInt(choices.items.plain.size());
                    choices.pick(index);
                    RandomListConsumersTest.menuOf(box).get(index).fire();
                }
            });
            script.check(() -> {
                assertThat(box.getValue()).isEqualTo(choices.value.plain);
                assertThat(box.getSelectionModel().getSelectedIndex()).isEqualTo(choices.index());
                assertThat(Objects.toString(((Label) box.lookup(".label")).getText(), ""))
                        .isEqualTo(Objects.toString(choices.value.plain, ""));
            });
            return box;
        });
    }

    @Test
    void listSpinner() {
        play(script -> {
            var choices = new Choices(script);
            var factory = new ListSpinnerValueFactory<>(Fx.observableList(choices.list));
            var spinner = new Spinner<>(factory);
            Fx.bindBidirectional(factory.valueProperty(), choices.value.var);
            script.gesture("up", () -> {
                if (choices.index() >= 0 && choices.index() + 1 < choices.items.plain.size()) {
                    choices.value.plain = choices.items.plain.get(choices.index() + 1);
                    Gestures.key(spinner, KeyCode.UP);
                }
            });
            script.check(() -> assertThat(choices.index() < 0 || choices.value.plain.equals(spinner.getValue()))
                    .isTrue());
            return spinner;
        });
    }

    @Test
    void radioButtonsOverOneValue() {
        play(script -> {
            Value<Integer> mode = number(script, 4);
            var group = new ToggleGroup();
            List<RadioButton> buttons =
                    Stream.generate(RadioButton::new).limit(3).toList();
            for (RadioButton button : buttons) {
                int own = buttons.indexOf(button);
                script.inAnyOrder(
                        () -> button.setToggleGroup(group),
                        () -> Fx.bindBidirectional(
                                button.selectedProperty(),
                                mode.var.<Boolean>field(now -> now == own, (old, on) -> on ? own : old)));
                script.gesture("click " + own, () -> {
                    mode.plain = own;
                    Gestures.click(button);
                });
                script.check(() -> assertThat(button.isSelected()).isEqualTo(mode.plain == own));
            }
            return new VBox(buttons.toArray(Node[]::new));
        });
    }

    @Test
    void togglesAndTitledPanesWithAVarEach() {
        play(script -> {
            var group = new ToggleGroup();
            var accordion = new Accordion();
            var box = new VBox(accordion);
            List<Value<Boolean>> pressed = new ArrayList<>();
            List<Value<Boolean>> open = new ArrayList<>();
            for (int index = 0; index < 2; index++) {
                var toggle = new ToggleButton();
                toggle.setToggleGroup(group);
                box.getChildren().add(toggle);
                pressed.add(script.track("pressed " + index, Var.of(false), script.random::nextBoolean));
                Fx.bindBidirectional(toggle.selectedProperty(), pressed.get(index).var);
                var pane = new TitledPane("Pane", new Label());
                pane.setAnimated(false);
                accordion.getPanes().add(pane);
                open.add(script.track("open " + index, Var.of(false), script.random::nextBoolean));
                Fx.bindBidirectional(pane.expandedProperty(), open.get(index).var);
            }
            script.check(() -> {
                assertShowsOneOf(
                        pressed,
                        group.getToggles().stream().map(Toggle::isSelected).toList());
                assertShowsOneOf(
                        open,
                        accordion.getPanes().stream()
                                .map(TitledPane::isExpanded)
                                .toList());
            });
            return box;
        });
    }

    private static void assertShowsOneOf(List<Value<Boolean>> model, List<Boolean> shown) {
        List<Boolean> wanted = model.stream().map(value -> value.plain).toList();
        if (wanted.contains(false)) {
            assertThat(shown).isEqualTo(wanted);
        } else {
            assertThat(shown).containsExactlyInAnyOrder(true, false);
        }
    }

    @Test
    void controlsWithNoLimits() {
        play(script -> {
            Value<String> text =
                    script.track("text", Var.of("ab"), () -> script.any(CITIES) + script.random.nextInt(200));
            Value<Boolean> flag = script.track("flag", Var.of(true), script.random::nextBoolean);
            Value<LocalDate> day = script.track(
                    "day",
                    Var.of(LocalDate.of(2030, 1, 1)),
                    () -> LocalDate.of(2030, 1, 1 + script.random.nextInt(28)));
            var field = new TextField();
            var check = new CheckBox();
            var picker = new DatePicker();
            script.inAnyOrder(
                    () -> field.setTextFormatter(new TextFormatter<>(
                            change -> change.getControlNewText().length() <= 6 ? change : null)),
                    () -> Fx.bindBidirectional(field.textProperty(), text.var),
                    () -> Fx.bindBidirectional(check.selectedProperty(), flag.var),
                    () -> Fx.bindBidirectional(picker.valueProperty(), day.var));
            script.gesture("type", () -> {
                text.plain += text.plain.length() < 6 ? "x" : "";
                field.end();
                Gestures.type(field, "x");
            });
            script.gesture("check", () -> {
                flag.plain = !flag.plain;
                Gestures.click(check);
            });
            script.gesture("type a date", () -> {
                day.plain = day.plain.plusDays(1);
                picker.getEditor().selectAll();
                Gestures.type(picker.getEditor(), picker.getConverter().toString(day.plain));
                Gestures.key(picker, KeyCode.ENTER);
            });
            script.check(() -> assertThat(List.of(
                            field.getText(),
                            check.isSelected(),
                            picker.getEditor().getText()))
                    .isEqualTo(List.of(
                            text.plain, flag.plain, picker.getConverter().toString(day.plain))));
            return new VBox(field, check, picker);
        });
    }

    @Test
    void scrollPaneAndDivider() {
        play(script -> {
            Value<Integer> size = script.track("size", Var.of(600), () -> 300 + script.random.nextInt(600));
            Value<Double> scrolled = script.track("scrolled", Var.of(0.5), () -> script.random.nextInt(11) / 10.0);
            Value<Double> divider = script.track("divider", Var.of(0.5), () -> (1 + script.random.nextInt(8)) / 10.0);
            var content = new Region();
            var scroll = new ScrollPane(content);
            var side = new StackPane();
            var split = new SplitPane(side, scroll);
            split.setMaxHeight(200);
            script.inAnyOrder(
                    () -> Fx.bindDouble(content.prefHeightProperty(), () -> size.var.get()),
                    () -> Fx.bindDouble(side.minWidthProperty(), () -> size.var.get() / 4.0),
                    () -> Fx.bindBidirectional(scroll.vvalueProperty(), scrolled.var),
                    () -> Fx.bindBidirectional(split.getDividers().get(0).positionProperty(), divider.var));
            script.gesture("end", () -> {
                scrolled.plain = 1.0;
                scroll.requestFocus();
                Gestures.key(scroll, KeyCode.END);
            });
            script.check(() -> {
                assertThat(scroll.getVvalue()).isEqualTo(scrolled.plain);
                split.layout();
                assertThat(side.getWidth())
                        .isCloseTo(Math.max(size.plain / 4.0, divider.plain * split.getWidth()), within(6.0));
            });
            return split;
        });
    }
}
