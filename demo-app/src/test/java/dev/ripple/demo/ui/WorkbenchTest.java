package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.inspector.VisualizerPane;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchTest {
    private static final String ORDER = """
            3.5,4,=A1*B1
            2.25,6,=A2*B2
            15%,5,=SUM(C1:C2)
            ,,"=IF(C3>40,C3*A3,B3)"
            ,,=C3+C4
            """;

    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    @TempDir
    Path folder;

    @Test
    void cellsLightInStepWithTheWave() throws Exception {
        show(ORDER, "C3");
        window.clickOn("#pause");
        window.click("B1").write("10").type(KeyCode.ENTER);
        window.await(() -> window.is("#light-B1", "written"));
        assertThat(window.find("#light-C1")).isNull();
        window.stepUntil("C3 was recomputed");
        assertThat(window.is("#light-C3", "recomputed")).isTrue();
        assertThat(window.is("#light-C5", "marked")).isTrue();
        assertThat(window.label("counter")).isEqualTo("4 of 5 recomputed");
    }

    @Test
    void nodeAndCellSelectEachOtherAndArrowsFollowTheBranch() throws Exception {
        show(ORDER, "C3");
        window.click("B1").write("10").type(KeyCode.ENTER);
        window.await(() -> window.is("#node-B2", "selected"));
        window.clickOn("#search").write("c4").type(KeyCode.ENTER);
        assertThat(window.field("address")).isEqualTo("C4");
        window.await(() -> arrows().equals(List.of("C3-to-C4", "A3-to-C4", "C4-to-C5")));
        window.click("B1").write("1").type(KeyCode.ENTER);
        window.click("C4");
        window.await(() -> arrows().equals(List.of("C3-to-C4", "B3-to-C4", "C4-to-C5")));
    }

    @Test
    void aLongRangeIsOneNodeAndTheWindowsOwnSignalsAreNone() throws Exception {
        show("1,=SUM(A1:A999),\"=MATCH(1,A1:A999,0)\"\n" + "2\n".repeat(998), "B1");
        window.click("B1").type(KeyCode.PAGE_DOWN, KeyCode.PAGE_UP).push(KeyCode.SHIFT, KeyCode.LEFT);
        window.await(() -> window.label("node-title").equals("B1 = 1997") && window.find("#node-C1") != null);
        assertThat(window.label("place")).isEmpty();
        assertThat(window.texts(".box .name"))
                .containsOnlyOnce("A1:A999")
                .allMatch(name -> name.matches("[A-C]\\d+|A1:A999|\\+.*"));
        window.click("A2").write("5").type(KeyCode.ENTER);
        window.click("B1");
        window.await(() -> window.label("node-title").equals("B1 = 2000"));
        assertThat(window.label("why").lines())
                .map(line -> line.replaceAll("^so | was.*", ""))
                .startsWith("A2")
                .endsWith("A1:A999", "B1")
                .hasSizeLessThan(5);
    }

    @Test
    void theHiddenPaneDoesNotTrace() throws Exception {
        show(ORDER, "C3");
        var pane = (VisualizerPane) window.find(".visualizer");
        window.clickOn("Hide graph");
        window.click("C1");
        assertThat(pane.isTracing()).isFalse();
        assertThat(arrows()).isEmpty();
        window.clickOn("Show graph");
        window.await(() -> pane.isTracing() && window.is("#node-C1", "selected"));
    }

    @Test
    void theGalleryOpensInAWindowOfItsOwn() throws Exception {
        window.show(null);
        assertThat(window.clickOn("Gallery").window(".*Ripple gallery").isShowing())
                .isTrue();
    }

    private void show(String csv, String drawn) throws Exception {
        window.show(Files.writeString(folder.resolve("order.csv"), csv));
        window.await(() -> window.find("#node-" + drawn) != null);
    }

    private List<String> arrows() {
        return window.lookup("#cells .link").queryAll().stream()
                .map(Node::getId)
                .toList();
    }
}
