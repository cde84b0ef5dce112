package dev.ripple.demo.gallery.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.gallery.tracker.Issue.Status;
import dev.ripple.demo.gallery.tracker.IssueServer.Filed;
import dev.ripple.demo.gallery.tracker.IssueServer.Moved;
import dev.ripple.demo.gallery.tracker.IssueServer.Voted;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.chart.BarChart;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Uses the tracker with the mouse and the keyboard. */
class TrackerViewTest {
    private final FxRobot robot = new FxRobot();
    private final FakeServer server = new FakeServer();

    @BeforeEach
    void show() throws Exception {
        FxToolkit.registerPrimaryStage();
        robot.interact(() -> {
            var stage = new Stage();
            stage.setScene(new Scene((Parent) TrackerView.load(new Tracker(server)), 1000, 600));
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
    }

    @AfterEach
    void close() throws Throwable {
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    /** Only for the JavaFX thread, as reading a bound text may evaluate its binding. */
    private Optional<Node> lookUp(String text) {
        return robot.lookup(text).match(Node::isVisible).tryQuery();
    }

    private boolean shows(String text) {
        return CompletableFuture.supplyAsync(() -> lookUp(text), Platform::runLater)
                .join()
                .isPresent();
    }

    private Node find(String text) {
        return CompletableFuture.supplyAsync(() -> lookUp(text), Platform::runLater)
                .join()
                .orElseThrow();
    }

    private void fromOthers(IssueServer.Change change) {
        robot.interact(() -> server.feed.emit(change));
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }

    @Test
    void theTreeAndTheSearchNarrowTheTableAndTheChart() {
        TableView<Issue> table = robot.lookup("#issues").query();
        BarChart<Number, String> chart = robot.lookup("#chart").query();

        robot.clickOn(find("Web (2)")).clickOn("#query").write("fix");
        fromOthers(new Moved(2, Status.DONE));

        assertThat(table.getItems()).extracting(Issue::id).containsExactly(1, 2);
        assertThat(chart.getData().get(0).getData())
                .extracting(bar -> bar.getXValue().intValue())
                .containsExactly(1, 0, 0, 1);
        assertThat(List.of("Web (1)", "App (2)", "2 of 3 issues")).allMatch(this::shows);
    }

    @Test
    void textThatIsTypedInACellOutlivesTheFeedAndIsSavedByShortcut() throws Exception {
        ProgressBar progress = robot.lookup("#progress").query();
        robot.clickOn(find("Fix total"))
                .type(KeyCode.ENTER)
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("Fix ");
        fromOthers(new Voted(2));
        fromOthers(new Filed(FakeServer.issue(4, "App", "Theirs")));
        robot.write("tax").push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> progress.getProgress() == 0.5);

        robot.clickOn(find("Cancel"));
        await(() -> lookUp("Unsaved changes").isPresent());
        server.savesAllowed.release();
        robot.clickOn(find("Save"));
        await(() -> lookUp("All changes saved").isPresent());

        assertThat(server.stored)
                .singleElement()
                .satisfies(saved -> assertThat(saved.get(2).title()).isEqualTo("Fix tax"));
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(List.of("Fix total", "Theirs", "Unsaved changes")).allMatch(this::shows);
    }

    @Test
    void aConflictShowsInTheChosenLanguageAndCanBeOverruled() {
        robot.clickOn(find("Sign calls")).clickOn("#title").push(KeyCode.TAB).type(KeyCode.DOWN);
        fromOthers(new Moved(3, Status.DONE));
        assertThat(shows("Changed meanwhile to: Done")).isTrue();

        robot.clickOn("#language");
        robot.clickOn(find("Deutsch"));
        assertThat(List.of("Inzwischen geändert: Erledigt", "Stimmen", "Speichern", "In Arbeit"))
                .allMatch(this::shows);

        robot.clickOn(find("Meine behalten")).clickOn(find("Übernehmen"));
        TableView<Issue> table = robot.lookup("#issues").query();
        robot.interact(() -> assertThat(table.getItems().get(2).status()).isEqualTo(Status.STARTED));
    }
}
