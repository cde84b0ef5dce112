package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.shell.Theme;
import dev.ripple.inspector.VisualizerPane;
import dev.ripple.signals.inspect.LiveEffects;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Uses each example with the mouse and the keyboard. */
class GalleryWindowTest {
    private final FxRobot robot = new FxRobot();
    private final Locale locale = Locale.getDefault();
    private Stage stage;

    @BeforeEach
    void startToolkit() throws Exception {
        Locale.setDefault(Locale.UK);
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void closeWindows() throws Throwable {
        Locale.setDefault(locale);
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    @Test
    void theCounterCountsClicks() {
        show(Example.COUNTER);
        robot.clickOn("Count").clickOn("Count");
        assertThat(texts("#counter > .label")).containsExactly("2");
    }

    @Test
    void theTemperatureFollowsEachKeyAndSparesWhatIsTyped() {
        show(Example.TEMPERATURE);
        enter(0, "37.");
        assertThat(List.of(field(0).getText(), field(1).getText())).containsExactly("37.", "98.6");
        enter(1, "50x");
        assertThat(List.of(field(0).getText(), field(1).getText())).containsExactly("10", "50x");
    }

    @Test
    void aFlightCanBeBookedOnlyWithGoodDates() {
        show(Example.FLIGHT);
        assertThat(field(1).isDisabled()).isTrue();
        enter(0, "4/4/");
        assertThat(field(0).getPseudoClassStates()).contains(PseudoClass.getPseudoClass("invalid"));
        assertThat(isEnabled("Book")).isFalse();
        robot.write("2030").push(KeyCode.SHIFT, KeyCode.TAB).type(KeyCode.DOWN);
        enter(1, "3/4/2030");
        assertThat(isEnabled("Book")).isFalse();
        enter(1, "4/4/2030");
        robot.clickOn("Book");
        assertThat(texts("#flight > .label"))
                .containsExactly("You have booked a return flight on 4/4/2030, returning on 4/4/2030.");
    }

    @Test
    void theTimerFollowsItsSliderBeforeThatIsReleased() throws Exception {
        show(Example.TIMER);
        ProgressBar gauge = robot.lookup("#timer .progress-bar").query();
        await(() -> gauge.getProgress() > 0);
        robot.drag("#timer .thumb").moveBy(-200, 0);
        await(() -> gauge.getProgress() == 1);
        robot.drop().clickOn("Reset");
        assertThat(texts("#timer > .label")).containsExactly("Elapsed time", "0.0 s", "Duration", "0.0 s");
        robot.drag("#timer .thumb").dropBy(250, 0);
        await(() -> gauge.getProgress() > 0 && gauge.getProgress() < 1);
    }

    @Test
    void namesAreCreatedFilteredUpdatedAndDeleted() {
        show(Example.CRUD);
        ListView<Crud.Person> list = robot.lookup("#crud .list-view").query();
        enter(1, "Ada");
        enter(2, "Byron");
        robot.clickOn("Create");
        enter(2, "King");
        robot.clickOn("Create");
        assertThat(isEnabled("Update") || isEnabled("Delete")).isFalse();
        enter(0, "K");
        assertThat(list.getItems()).extracting(Crud.Person::surname).containsExactly("King");
        robot.clickOn("King, Ada");
        enter(1, "Augusta");
        robot.clickOn("Update");
        assertThat(list.getSelectionModel().getSelectedItem().name()).isEqualTo("Augusta");
        robot.clickOn("Delete").clickOn(field(0)).eraseText(1);
        assertThat(list.getItems())
                .extracting(Crud.Person::surname)
                .containsExactly("Hopper", "Lovelace", "Turing", "Byron");
        assertThat(isEnabled("Delete")).isFalse();
    }

    @Test
    void aCircleIsDrawnResizedInADialogAndUndone() throws Exception {
        show(Example.CIRCLES);
        robot.clickOn(".canvas");
        Circle circle = robot.lookup("#circles Circle").query();
        var selected = PseudoClass.getPseudoClass("selected");
        assertThat(circle.getPseudoClassStates()).contains(selected);
        robot.moveBy(100, 0);
        assertThat(circle.getPseudoClassStates()).doesNotContain(selected);

        // The headless toolkit makes no such event of a right click.
        Point2D at = robot.moveTo(circle).point(circle).query();
        robot.interact(() -> circle.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null)));
        robot.clickOn("Adjust diameter…");
        await(() -> robot.lookup(".dialog-pane .thumb").tryQuery().isPresent());
        robot.drag(".dialog-pane .thumb").moveBy(30, 0).moveBy(30, 0).drop();
        assertThat(circle.getRadius()).isGreaterThan(Circles.DIAMETER / 2);
        assertThat(circle.getPseudoClassStates()).contains(selected);
        robot.clickOn("Close").clickOn("Undo");
        assertThat(circle.getRadius()).isEqualTo(Circles.DIAMETER / 2);
        robot.clickOn("Undo");
        assertThat(circle.getScene()).isNull();
        assertThat(isEnabled("Undo")).isFalse();
        robot.clickOn("Redo");
        assertThat(robot.lookup("#circles Circle").queryAll()).hasSize(1);
    }

    @Test
    void theBallFollowsThePointer() throws Exception {
        show(Example.SPRING);
        Pane canvas = robot.lookup(".canvas").query();
        Circle ball = robot.lookup("#spring Circle").query();
        robot.moveTo(canvas.localToScreen(90, 70));
        await(() -> new Point2D(90, 70).distance(ball.getCenterX(), ball.getCenterY()) < 2);
    }

    @Test
    void aSearchCanBeCancelledAndRepeated() throws Exception {
        show(Example.SEARCH);
        ListView<String> hits = robot.lookup("#search .list-view").query();
        enter(0, "black snowman");
        Button cancel = robot.lookup("Cancel").query();
        // Fired in the same task that sees it enabled, as a busy machine's click could come after the result.
        await(() -> {
            boolean searching = !cancel.isDisabled();
            cancel.fire();
            return searching;
        });
        assertThat(texts("#search > HBox > .label")).containsExactly("Press Enter to search.");
        robot.type(KeyCode.ENTER);
        await(() -> hits.getItems().size() == 1);
        assertThat(hits.getItems().get(0)).startsWith("U+26C7");
    }

    @Test
    void theTableStaysFilteredAndSortedUnderItsFeed() throws Exception {
        show(Example.TABLE);
        TableView<Market.Quote> table = robot.lookup(".table-view").query();
        assertThat(onFx(() -> table.getItems().size())).isEqualTo(Market.ROWS);
        enter(0, "ab");
        List<Market.Quote> before = onFx(() -> List.copyOf(table.getItems()));
        await(() -> !table.getItems().equals(before));
        assertThat(onFx(() -> List.copyOf(table.getItems())))
                .hasSameSizeAs(before)
                .allMatch(quote -> quote.symbol().contains("AB"))
                .isSortedAccordingTo(
                        Comparator.comparingDouble(Market.Quote::change).reversed());
    }

    @Test
    void eachExampleShowsItsOwnSource() throws Exception {
        for (Example example : Example.values()) {
            TabPane tabs = onFx(() -> new SourceView(example));
            assertThat(tabs.getTabs()).allSatisfy(tab -> {
                var code = (TextFlow) ((ScrollPane) tab.getContent()).getContent();
                String shown = code.getChildren().stream()
                        .map(part -> ((Text) part).getText())
                        .collect(Collectors.joining());
                assertThat(shown).contains("class ").doesNotContain("import ");
                assertThat(Path.of("src/main/java/dev/ripple/demo/gallery", tab.getText()))
                        .content(StandardCharsets.UTF_8)
                        .endsWith(shown);
            });
        }
        show(Example.COUNTER);
        robot.clickOn("Timer").clickOn("TimerView.java").clickOn("Hide source");
        assertThat(robot.lookup("#source").tryQuery()).isEmpty();
    }

    @Test
    void theGraphShowsBesideTheExampleOnRequest() throws Exception {
        show(Example.COUNTER);
        robot.clickOn("Show graph");
        VisualizerPane graph = robot.lookup(".visualizer").query();
        await(() -> robot.from(graph).lookup("count").tryQuery().isPresent());
        robot.clickOn("Timer");
        await(() -> robot.from(graph).lookup("duration").tryQuery().isPresent());
        robot.clickOn("Hide graph");
        assertThat(onFx(graph::isTracing)).isFalse();
    }

    @Test
    void leavingAnExampleClosesItsEffectsAndFreesItsView() throws Exception {
        show(Example.COUNTER);
        ListView<Example> contents = robot.lookup("#contents").query();
        LiveEffects live = onFx(LiveEffects::start);
        try {
            var views = new ArrayList<WeakReference<Node>>();
            for (Example example : Example.values()) {
                robot.interact(() -> contents.getSelectionModel().select(example));
                views.add(new WeakReference<>(stage.getScene().lookup("#" + example)));
            }
            robot.interact(() -> contents.getSelectionModel().select(Example.COUNTER));
            robot.interact(stage::hide);
            // What a table's cells made for themselves goes with the cells.
            await(() -> {
                System.gc();
                return views.stream().allMatch(view -> view.refersTo(null))
                        && live.list().isEmpty();
            });
        } finally {
            robot.interact(live::close);
        }
    }

    private void show(Example example) {
        robot.interact(() -> {
            stage = new Stage();
            stage.setX(0);
            stage.setY(0);
            new GalleryWindow(stage, example, new Theme()).show();
        });
    }

    private TextField field(int index) {
        return robot.lookup(".example .text-field").queryAllAs(TextField.class).stream()
                .sorted(Comparator.comparingDouble(
                        field -> field.localToScene(0, 0).getY()))
                .toList()
                .get(index);
    }

    private void enter(int index, String text) {
        robot.clickOn(field(index)).push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    private boolean isEnabled(String button) {
        return !robot.lookup(button).queryButton().isDisabled();
    }

    private List<String> texts(String query) {
        return robot.lookup(query).queryAllAs(Labeled.class).stream()
                .map(Labeled::getText)
                .toList();
    }

    private static <T> T onFx(Callable<T> read) throws Exception {
        return WaitForAsyncUtils.asyncFx(read).get();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onFx(condition));
    }

    @Test
    void theTrackersGraphOpensInTheInspectorAndClosesWithTheExample() throws Exception {
        show(Example.COUNTER);
        ListView<Example> contents = robot.lookup("#contents").query();
        robot.clickOn("Show graph").clickOn("Issue tracker");
        VisualizerPane graph = onFx(() -> robot.lookup(".visualizer").query());
        assertThat(((Stage) graph.getScene().getWindow()).getTitle()).isEqualTo("Ripple inspector");
        await(() -> robot.from(graph).lookup("search").tryQuery().isPresent());
        robot.interact(() -> contents.getSelectionModel().select(Example.COUNTER));
        assertThat(onFx(graph::isTracing)).isFalse();
    }
}
