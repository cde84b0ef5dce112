package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.scenes.GuidedScene;
import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.ui.state.Axis;
import dev.ripple.demo.ui.state.ViewState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A robot that works the demo's window, and closes it after each test. */
public final class WindowDriver extends FxRobot implements BeforeEachCallback, AfterEachCallback {
    private Path recoveryStore;
    private Stage stage;
    private SheetWindow sheetWindow;

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        FxToolkit.registerPrimaryStage();
        recoveryStore = Files.createTempDirectory("recovery");
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        FxToolkit.cleanupStages();
        FileUtils.deleteQuietly(recoveryStore.toFile());
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable failure) {
            throw new AssertionError("The JavaFX thread failed.", failure);
        }
    }

    public Stage stage() {
        return stage;
    }

    /** Opens a window that {@code fill} gives a scene and shows. */
    public void open(Consumer<Stage> fill) {
        interact(() -> {
            stage = new Stage();
            stage.setX(0);
            stage.setY(0);
            fill.accept(stage);
        });
    }

    /** Opens the spreadsheet on a file, or on the sample for null. */
    void show(Path file) throws Exception {
        open(window -> {
            sheetWindow = new SheetWindow(window, recoveryStore);
            sheetWindow.show(file, CsvOptions.NONE);
        });
        await(() ->
                (file == null || stage.getTitle().startsWith(file.getFileName().toString()))
                        && find("#job") == null
                        && find("#grid").isFocused()
                        && viewState().rows().room() > 0);
    }

    private ViewState viewState() {
        return sheetWindow.openDocument().session().viewState();
    }

    /** Returns the middle of a cell on the screen. */
    Point2D at(String cell) {
        Address address = Address.of(cell);
        return onFxThread(() -> find("#cells")
                .localToScreen(
                        middle(viewState().columns(), address.column()),
                        middle(viewState().rows(), address.row())));
    }

    private static double middle(Axis axis, int line) {
        return (axis.edgeOf(line) + axis.edgeOf(line + 1)) / 2;
    }

    WindowDriver click(String cell) {
        clickOn(at(cell));
        return this;
    }

    /** Sends a node the second press of a double click. Two real clicks may be too far apart on a busy machine. */
    WindowDriver pressTwice(String selector, Point2D onScreen) {
        interact(() -> {
            Node node = find(selector);
            Point2D at = node.localToScene(node.screenToLocal(onScreen));
            node.fireEvent(new MouseEvent(
                    MouseEvent.MOUSE_PRESSED,
                    at.getX(),
                    at.getY(),
                    onScreen.getX(),
                    onScreen.getY(),
                    MouseButton.PRIMARY,
                    2,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null));
        });
        return this;
    }

    /** Returns the text that the grid draws for a cell. */
    String shown(String cell) {
        return onFxThread(() -> find("#cells").lookupAll(".sheet-cell").stream()
                .filter(view -> Address.of(cell).equals(view.getUserData()))
                .map(view -> ((Text) view.lookup(".text")).getText())
                .collect(Collectors.joining()));
    }

    String field(String id) {
        return ((TextField) find("#" + id)).getText();
    }

    private static <T> T onFxThread(Callable<T> look) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, look);
    }

    void playScene(GuidedScene scene) throws Exception {
        clickOn("Guided scenes").clickOn(scene.title());
        await(() -> find(".visualizer #node-effect") != null && label("place").startsWith("Change 1 of 1"));
    }

    /** Scrubs to the end of the timeline. */
    public void skipToEnd() {
        interact(() -> {
            var timeline = (Slider) find("#timeline");
            timeline.setValue(0);
            timeline.setValue(timeline.getMax());
        });
    }

    /** Steps forward until the caption starts with a text, and returns the captions on the way. */
    public List<String> stepUntil(String start) {
        List<String> captions = new ArrayList<>();
        do {
            interact(((Button) find("#forward"))::fire);
            captions.add(label("caption"));
            assertThat(captions).hasSizeLessThan(60);
        } while (!label("caption").startsWith(start));
        return captions;
    }

    /** Scrubs to before the first change. */
    public void rewind() {
        skipToEnd();
        interact(() -> ((Slider) find("#timeline")).setValue(0));
    }

    public void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }

    public Node find(String selector) {
        return stage.getScene().lookup(selector);
    }

    public String label(String id) {
        return ((Labeled) find("#" + id)).getText();
    }

    /** Returns the texts of the labels that a selector finds, in the order of the scene graph. */
    public List<String> texts(String selector) {
        return lookup(selector).queryAll().stream()
                .map(node -> ((Labeled) node).getText())
                .toList();
    }

    /** Tells whether a node is there and has a pseudo-class. */
    public boolean is(String selector, String state) {
        Node node = find(selector);
        return node != null && node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state));
    }

    /** Returns the visible nodes of a style class that have a pseudo-class. */
    public List<Node> all(String selector, String state) {
        return lookup(selector).queryAll().stream()
                .filter(node ->
                        node.isVisible() && node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state)))
                .toList();
    }
}
