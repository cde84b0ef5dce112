package dev.ripple.demo.ui;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

class SheetWindowTest {
    @RegisterExtension
    final WindowDriver robot = new WindowDriver();

    @TempDir
    Path folder;

    @Test
    void anEditRecomputesItsDependentsWhichLightUp() throws Exception {
        robot.show(null);
        assertThat(robot.stage().getTitle()).contains("Ripple");
        assertThat(lit()).isEmpty();
        robot.clickOn("#C4").write("10").type(ENTER);
        assertThat(Stream.of("D4", "D8", "D10").map(this::shown)).containsExactly("35", "56.5", "64.975");
        assertThat(lit()).containsExactlyInAnyOrder("D4", "D8", "D9", "D10", "D11");
        assertThat(robot.label("news")).isEqualTo("C4 changed: 5 formulas recomputed");
        assertThat(field("address").getText()).isEqualTo("C5");
        robot.moveTo("#D8");
        assertThat(robot.label("hover")).contains("D8", "=SUM(D4:D7)");
    }

    @Test
    void aCycleMadeByPointingShowsItsPathAndHeals() throws Exception {
        robot.show(null);
        robot.clickOn("#B14").write("=").clickOn("#B16").type(ENTER);
        assertThat(shown("B15")).startsWith("#CYCLE!").contains("B14 →", "B15 →", "B16 →");
        robot.write("=").type(UP, UP, UP, UP, RIGHT, RIGHT).write("*0").type(ENTER);
        assertThat(Stream.of("B14", "B15", "B16").map(this::shown)).containsExactly("1", "0", "1");
    }

    @Test
    void draggingOverCellsWritesTheirRange() throws Exception {
        robot.show(null);
        robot.clickOn("#D7").write("=SUM(").drag("#C4").dropTo("#C6").write(")").type(ENTER);
        assertThat(shown("D7")).isEqualTo("12");
    }

    @Test
    void aRefusedFormulaKeepsItsTextForEditing() throws Exception {
        robot.show(null);
        robot.clickOn("#B14").write("=2+").type(ENTER);
        assertThat(field("cell-editor").getText()).isEqualTo("=2+");
        assertThat(robot.label("detail")).contains("Expected a value");
        assertThat(shown("B15")).isEqualTo("2");
        robot.write("3").type(TAB);
        assertThat(shown("B15")).isEqualTo("10");
    }

    @Test
    void theFormulaBarEditsEscapeCancelsAndDeleteClears() throws Exception {
        robot.show(null);
        robot.clickOn("#B15").clickOn("#formula").type(END).write("0").type(ENTER);
        assertThat(shown("B16")).isEqualTo("21");
        robot.type(F2).write("0").type(ESCAPE);
        assertThat(field("formula").getText()).isEqualTo("=B15+1");
        robot.type(UP, DELETE);
        assertThat(shown("B16")).isEqualTo("1");
    }

    @Test
    void aLargeFileShowsOneScreenfulAndComputesNoMore() throws Exception {
        String rows =
                IntStream.range(1, 20_000).mapToObj(row -> "=A" + row + "+1\n").collect(Collectors.joining());
        robot.show(Files.writeString(folder.resolve("large.csv"), "1\n" + rows));
        robot.write("2").type(ENTER);
        assertThat(robot.label("news")).matches("A1 changed: \\d\\d formulas recomputed");
        robot.push(SHORTCUT, END);
        assertThat(shown("A20000")).isEqualTo("20001");
        assertThat(robot.lookup(".sheet-cell").queryAll()).hasSizeLessThan(500);
    }

    @Test
    void savingByShortcutSavesWhatIsBeingTyped() throws Exception {
        Path file = Files.writeString(folder.resolve("book.csv"), "1,=A1*2\n\"two\nlines\",\n");
        robot.show(file);
        robot.type(DOWN, F2).write("!").type(ENTER, UP, UP).write("7").push(SHORTCUT, S);
        robot.await(() -> robot.stage().getTitle().equals("book.csv - Ripple"));
        assertThat(file).hasContent("7,=A1*2\n\"two\nlines!\",");
    }

    @Test
    void closingAsksAboutUnsavedWork() throws Exception {
        Path file = Files.writeString(folder.resolve("book.csv"), "1\n");
        robot.show(file);
        robot.write("2");
        askToClose();
        robot.clickOn("Cancel");
        assertThat(robot.stage().isShowing()).isTrue();
        assertThat(file).hasContent("1");
        askToClose();
        robot.clickOn("Save changes");
        robot.await(() -> !robot.stage().isShowing());
        assertThat(file).hasContent("2");
    }

    private void askToClose() {
        Platform.runLater(
                () -> robot.stage().fireEvent(new WindowEvent(robot.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        WaitForAsyncUtils.waitForFxEvents();
    }

    private String shown(String address) {
        return robot.lookup("#" + address + " > .label").queryLabeled().getText();
    }

    private TextField field(String id) {
        return robot.lookup("#" + id).query();
    }

    private List<String> lit() {
        return robot.lookup(".sheet-cell > .glow").queryAll().stream()
                .filter(Node::isVisible)
                .map(glow -> glow.getParent().getId())
                .toList();
    }
}
