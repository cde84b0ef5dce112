package dev.ripple.demo.ui;

import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F4;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.ui.state.ViewState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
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
    void theSampleFollowsAnEditTheMouseAndTheClock() throws Exception {
        robot.show(null);
        assertThat(robot.stage().getTitle()).isEqualTo("Untitled - Ripple");
        robot.clickOn("Hide graph").write("6%").type(ENTER);
        assertThat(robot.shown("B5")).isEqualTo("$18,162");
        assertThat(robot.all(".sheet-cell", "recomputed"))
                .map(view -> view.getUserData().toString())
                .contains("B5", "C9")
                .doesNotContain("F6");
        robot.await(() -> robot.lookup(".chart-series-line").queryAll().size() == 2);

        robot.moveTo(robot.at("B6"));
        assertThat(robot.label("detail")).contains("=SUM(C9:C38)");
        assertThat(robot.shown("F3")).matches("\\d+, 132");
        String time = robot.shown("F2");
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> !robot.shown("F2").equals(time));
    }

    @Test
    void aCycleMadeByPointingShowsItsPathAndUndoHealsIt() throws Exception {
        robot.show(null);
        robot.click("F5").write("=");
        robot.click("F6").type(ENTER);
        assertThat(robot.shown("F6")).startsWith("#CYCLE!").contains("F5 →", "F6 →");
        robot.push(SHORTCUT, Z);
        assertThat(List.of(robot.shown("F6"), robot.field("address"))).containsExactly("2", "F5");
    }

    @Test
    void draggingOnAnotherSheetWritesAColouredReference() throws Exception {
        robot.show(null);
        robot.clickOn("Tips");
        robot.click("B2")
                .write("=SUM(")
                .clickOn(".sheet-tab")
                .drag(robot.at("A9"))
                .dropTo(robot.at("A11"))
                .type(F4);
        assertThat(robot.lookup("#formula .colour-0").queryText().getText()).isEqualTo("Loan!$A$9:$A$11");
        assertThat(robot.find(".reference.colour-0").getLayoutBounds().getHeight())
                .isEqualTo(3 * ViewState.ROW_HEIGHT + 1);
        robot.write(")").type(ENTER);
        assertThat(robot.shown("B2")).isEqualTo("6");
    }

    @Test
    void aRefusedFormulaKeepsItsTextForEditingAndIsNeverSaved() throws Exception {
        Path file = show("1,=A1*2\n");
        robot.write("=OR()").type(ENTER).push(SHORTCUT, S);
        assertThat(robot.field("cell-editor")).isEqualTo("=OR()");
        assertThat(robot.label("notice")).contains("OR");
        assertThat(file).hasContent("1,=A1*2");
        robot.type(END, KeyCode.LEFT).write("1").type(TAB);
        assertThat(robot.shown("B1")).isEqualTo("2");
        assertThat(robot.shown("A1")).isEqualTo("TRUE");
    }

    @Test
    void theFormulaBarEditsEscapeCancelsAndDeleteClears() throws Exception {
        show("=2\n=A1+1\n");
        robot.clickOn("#formula").write("0").type(ENTER);
        assertThat(robot.shown("A2")).isEqualTo("21");
        robot.type(F2).write("0").type(ESCAPE);
        assertThat(robot.field("formula")).isEqualTo("=A1+1");
        robot.type(UP, DELETE);
        assertThat(robot.shown("A2")).isEqualTo("1");
    }

    @Test
    void theMouseSelectsFillsAndResizesAndTheKeysCopy() throws Exception {
        show("1,123456789.123456\n2\n");
        robot.type(DOWN).push(SHIFT, UP).drag("#fill-handle").dropTo(robot.at("A4"));
        assertThat(robot.label("totals")).startsWith("Sum 10 ");
        robot.push(SHORTCUT, C);
        robot.click("C2").push(SHORTCUT, V);
        assertThat(robot.shown("C5")).isEqualTo("4");

        Point2D edge = robot.at("B1").midpoint(robot.at("C1")).subtract(0, ViewState.ROW_HEIGHT);
        robot.pressTwice("#column-headers", edge);
        assertThat(robot.shown("B1")).isEqualTo("123456789.123456");
        robot.push(SHORTCUT, Z).drag(edge).dropBy(-80, 0);
        assertThat(robot.shown("B1")).matches("#+");
        robot.drag(robot.at("A1").subtract(0, ViewState.ROW_HEIGHT)).dropTo(robot.at("C1"));
        assertThat(robot.field("address")).isEqualTo("A:C");
    }

    @Test
    void tabsAreRenamedInPlaceAndDragged() throws Exception {
        robot.show(null);
        robot.pressTwice(".sheet-tab", robot.point(".sheet-tab").query())
                .write("a/b")
                .type(ENTER);
        assertThat(robot.label("notice")).contains("cannot name a sheet");
        robot.eraseText(2).type(ENTER);
        robot.await(() -> robot.find("#sheet-name") == null);
        robot.drag("a").dropTo("Tips");
        assertThat(robot.texts(".sheet-tab > .label")).containsExactly("Tips", "a");
    }

    @Test
    void theNameBoxGoesFarAndACustomFormatIsTriedBeforeItIsGiven() throws Exception {
        show("1\n");
        robot.clickOn("#address").write("xfd1048576").type(ENTER).write("0.5").push(SHORTCUT, KeyCode.DIGIT1);
        robot.await(() ->
                robot.lookup("#format-code").tryQuery().filter(Node::isFocused).isPresent());
        robot.interact(() -> robot.lookup("#format-code").<TextField>query().setText("0%"));
        assertThat(robot.lookup("#format-preview").queryLabeled().getText()).endsWith("50%");
        robot.clickOn("OK");
        assertThat(robot.shown("XFD1048576")).isEqualTo("50%");
    }

    @Test
    void aLargeFileShowsOneScreenfulAndComputesNoMore() throws Exception {
        show("1\n"
                + IntStream.range(1, 20_000)
                        .mapToObj(row -> "=A" + row + "+1\n")
                        .collect(Collectors.joining()));
        robot.write("2").type(ENTER);
        assertThat(robot.label("news")).matches("Typing in A1: \\d\\d formulas recomputed");
        robot.push(SHORTCUT, END);
        robot.await(() -> !robot.is(".sheet-cell:waiting", "waiting"));
        assertThat(robot.shown("A20000")).isEqualTo("20001");
        assertThat(robot.lookup(".sheet-cell").queryAll()).hasSizeLessThan(40);
    }

    @Test
    void savingByShortcutSavesWhatIsBeingTyped() throws Exception {
        Path file = show("1,=A1*2\n\"two\nlines\",\n");
        robot.type(DOWN, F2).write("!").type(ENTER, UP, UP).write("7").push(SHORTCUT, S);
        robot.await(() -> robot.stage().getTitle().equals("book.csv - Ripple"));
        assertThat(file).hasContent("7,=A1*2\n\"two\nlines!\",");
    }

    @Test
    void closingAsksAboutUnsavedWork() throws Exception {
        Path file = show("1\n");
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

    @Test
    void aSmallEditShowsWholeInTheFirstFrameThatShowsItAtAll() throws Exception {
        show("1,=A1*2\n");
        robot.await(() -> !robot.is(".sheet-cell:waiting", "waiting"));
        var frames = new LinkedHashSet<List<String>>();
        robot.interact(() -> robot.stage()
                .getScene()
                .addPostLayoutPulseListener(
                        () -> frames.add(robot.find("#cells").lookupAll(".sheet-cell > .text").stream()
                                .map(text -> ((Text) text).getText())
                                .sorted()
                                .toList())));
        robot.write("3").type(ENTER);
        robot.await(() -> frames.contains(List.of("3", "6")));
        robot.interact(() -> assertThat(frames).isSubsetOf(Set.of(List.of("1", "2"), List.of("3", "6"))));
    }

    @Test
    void aFunctionIsCompletedWithAHintAndItsSpillIsOutlined() throws Exception {
        show("\n");
        robot.write("=sequ");
        assertThat(robot.texts("#suggestions > .label")).containsExactly("SEQUENCE");
        robot.type(TAB).write("2,");
        assertThat(robot.lookup("#argument-hint > .current").queryText().getText())
                .contains("columns");
        robot.write("3").type(ENTER);
        robot.await(() -> robot.find(".spill").isVisible());
        assertThat(robot.shown("C2")).isEqualTo("6");
        assertThat(((TextField) robot.find("#formula")).getPromptText()).isEqualTo("=SEQUENCE(2,3)");
    }

    @Test
    void textIsReplacedMadeBoldAndSortedFromTheKeysAndMenus() throws Exception {
        show("name,count\nb x,1\na x,2\n");
        robot.push(SHORTCUT, KeyCode.H).write(" x").clickOn("Replace all");
        assertThat(robot.label("find-outcome")).isEqualTo("Replaced in 2 cells");
        robot.type(ESCAPE).push(SHORTCUT, KeyCode.B).clickOn("Edit").clickOn("Sort…");
        robot.await(() -> robot.lookup("#sort-column").tryQuery().isPresent());
        robot.clickOn("OK");
        assertThat(List.of(robot.shown("A1"), robot.shown("A2"), robot.shown("B2")))
                .containsExactly("name", "a", "2");
        assertThat(robot.lookup(".sheet-cell > .text").queryAllAs(Text.class))
                .filteredOn(text -> text.getFont().getStyle().contains("Bold"))
                .map(Text::getText)
                .containsExactly("name");
    }

    private Path show(String csv) throws Exception {
        Path file = Files.writeString(folder.resolve("book.csv"), csv);
        robot.show(file);
        return file;
    }

    private void askToClose() {
        Platform.runLater(
                () -> robot.stage().fireEvent(new WindowEvent(robot.stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        WaitForAsyncUtils.waitForFxEvents();
    }
}
