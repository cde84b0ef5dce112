package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.RandomWindowTest;
import dev.ripple.fx.support.Script;
import dev.ripple.fx.support.Script.Value;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Toggle;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** Each choice by key, while its items are added, removed, moved and replaced, and its key is written. */
class RandomChoicesTest extends RandomWindowTest {
    private static final List<Integer> IDS = List.of(0, 1, 2, 3, 4, 5);

    private record City(int id, int version) {
        @Override
        public String toString() {
            return id + "v" + version;
        }
    }

    private static final class Model {
        final Script script;
        final Value<List<Integer>> ids;
        final Value<Integer> version;
        final Value<Integer> key;
        final ListSignal<City> cities;

        Model(Script script) {
            this.script = script;
            Var<List<Integer>> listed = Var.of(List.of(0, 1, 2));
            ids = script.track("ids", listed, () -> script.edited(listed.peek(), IDS));
            version = script.track("version", Var.of(0), () -> script.random.nextInt(3));
            key = script.track(
                    "key", Var.of(script.any(IDS)), () -> script.random.nextInt(7) == 0 ? null : script.any(IDS));
            cities = ListSignal.computed(() -> listed.get().stream()
                    .map(id -> new City(id, version.var.get()))
                    .toList());
        }

        List<String> names() {
            return ids.plain.stream()
                    .map(id -> new City(id, version.plain).toString())
                    .toList();
        }

        int chosenIndex() {
            return key.plain == null ? -1 : ids.plain.indexOf(key.plain);
        }

        String chosenName() {
            return chosenIndex() < 0 ? null : names().get(chosenIndex());
        }

        void userPicks(IntConsumer pick) {
            script.gesture("pick", () -> {
                if (!ids.plain.isEmpty()) {
                    int index = script.random.nextInt(ids.plain.size());
                    key.plain = ids.plain.get(index);
                    pick.accept(index);
                }
            });
        }

        void userPressesDown(Node box) {
            script.gesture("down", () -> {
                if (chosenIndex() + 1 < ids.plain.size()) {
                    key.plain = ids.plain.get(chosenIndex() + 1);
                    Gestures.key(box, KeyCode.DOWN);
                }
            });
        }

        void checkToggles(List<?> toggles) {
            script.check(() -> assertThat(toggles.stream()
                            .map(toggle -> ((Toggle) toggle).isSelected())
                            .toList())
                    .isEqualTo(IntStream.range(0, ids.plain.size())
                            .mapToObj(index -> index == chosenIndex())
                            .toList()));
        }
    }

    private static <T> T titled(T control, StringProperty text, Signal<City> city) {
        Fx.bind(text, () -> city.get().toString());
        return control;
    }

    @Test
    void comboBox() {
        play(script -> {
            var model = new Model(script);
            var box = new ComboBox<City>();
            if (script.random.nextBoolean()) {
                Cells.bindText(box, City::toString);
            }
            script.inAnyOrder(
                    () -> box.setItems(Fx.observableList(model.cities)),
                    () -> Selection.bindOne(box, City::id, model.key.var));
            model.userPicks(index -> box.getSelectionModel().select(index));
            model.userPressesDown(box);
            script.check(() -> {
                assertThat(Objects.toString(box.getValue(), null)).isEqualTo(model.chosenName());
                assertThat(box.getSelectionModel().getSelectedIndex()).isEqualTo(model.chosenIndex());
                assertThat(Objects.toString(
                                ((Labeled) ((ComboBoxListViewSkin<?>) box.getSkin()).getDisplayNode()).getText(), ""))
                        .isEqualTo(Objects.toString(model.chosenName(), ""));
            });
            return box;
        });
    }

    @Test
    void choiceBox() {
        play(script -> {
            var model = new Model(script);
            var box = new ChoiceBox<City>();
            script.inAnyOrder(
                    () -> box.setItems(Fx.observableList(model.cities)),
                    () -> Selection.bindOne(box, City::id, model.key.var));
            model.userPicks(index -> box.getSelectionModel().select(index));
            script.check(() -> assertThat(Objects.toString(((Label) box.lookup(".label")).getText(), ""))
                    .isEqualTo(Objects.toString(model.chosenName(), "")));
            return box;
        });
    }

    @Test
    void radioButtons() {
        play(script -> {
            var model = new Model(script);
            var box = new VBox();
            Choices.bindToggles(
                    box.getChildren(),
                    model.cities,
                    City::id,
                    city -> {
                        var button = new RadioButton();
                        return titled(button, button.textProperty(), city);
                    },
                    model.key.var);
            model.userPicks(index -> Gestures.click(box.getChildren().get(index)));
            model.checkToggles(box.getChildren());
            script.check(() -> assertThat(box.getChildren())
                    .extracting(node -> ((Labeled) node).getText())
                    .isEqualTo(model.names()));
            return box;
        });
    }

    @Test
    void radioMenuItems() {
        play(script -> {
            var model = new Model(script);
            var menu = new MenuButton();
            Choices.bindToggles(
                    menu.getItems(),
                    model.cities,
                    City::id,
                    city -> {
                        var item = new RadioMenuItem();
                        return titled(item, item.textProperty(), city);
                    },
                    model.key.var);
            model.userPicks(index -> ((Toggle) menu.getItems().get(index)).setSelected(true));
            model.checkToggles(menu.getItems());
            script.check(() -> menu.getItems().stream()
                    .limit(1)
                    .forEach(first -> assertThat(first.getParentPopup().getItems())
                            .extracting(MenuItem::getText)
                            .isEqualTo(model.names())));
            return menu;
        });
    }

    private static List<Node> headersOf(TabPane pane) {
        return pane.lookupAll(".tab").stream()
                .sorted(Comparator.comparingDouble(Node::getLayoutX))
                .toList();
    }

    @Test
    void tabs() {
        play(script -> {
            var model = new Model(script);
            var pane = new TabPane();
            pane.setPrefHeight(200);
            pane.setStyle("-fx-open-tab-animation: none; -fx-close-tab-animation: none;");
            Choices.bindTabs(
                    pane,
                    model.cities,
                    City::id,
                    city -> {
                        var tab = new Tab("", new Label());
                        tab.setClosable(false);
                        return titled(tab, tab.textProperty(), city);
                    },
                    model.key.var);
            model.userPicks(index -> Gestures.click(headersOf(pane).get(index)));
            script.check(() -> {
                assertThat(pane.getTabs()).extracting(Tab::getText).isEqualTo(model.names());
                assertThat(headersOf(pane).stream()
                                .map(header -> ((Label) header.lookup(".tab-label")).getText())
                                .toList())
                        .isEqualTo(model.names());
                Tab shown = pane.getSelectionModel().getSelectedItem();
                if (model.chosenIndex() >= 0) {
                    assertThat(shown.getText()).isEqualTo(model.chosenName());
                }
                pane.getTabs().forEach(tab -> {
                    assertThat(tab.isSelected()).isEqualTo(tab.equals(shown));
                    assertThat(tab.getContent().getParent().isVisible()).isEqualTo(tab.equals(shown));
                });
            });
            return pane;
        });
    }

    @Test
    void childrenThatAreBroughtToTheFront() {
        play(script -> {
            var model = new Model(script);
            var pane = new Pane();
            Children.bindByKey(pane, model.cities, City::id, city -> {
                var card = new Label();
                return titled(card, card.textProperty(), city);
            });
            script.gesture("to front", () -> {
                if (!pane.getChildren().isEmpty()) {
                    script.any(pane.getChildren()).toFront();
                }
            });
            script.check(() -> assertThat(pane.getChildren())
                    .extracting(node -> ((Label) node).getText())
                    .containsExactlyInAnyOrderElementsOf(model.names()));
            return pane;
        });
    }
}
