package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.visualizer.VisualizerPane;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkbenchTest {
    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    @BeforeEach
    void showTheSample() throws Exception {
        window.show(null);
        window.await(() -> window.find("#node-D8") != null);
    }

    @Test
    void cellsLightInStepWithTheWave() throws Exception {
        window.clickOn("#pause").clickOn("#C4").write("10").type(KeyCode.ENTER);
        window.await(() -> window.is("#light-C4", "written"));
        assertThat(window.find("#light-D4")).isNull();
        window.stepUntil("D8 was recomputed");
        assertThat(window.is("#light-D8", "recomputed")).isTrue();
        assertThat(window.is("#light-D11", "marked")).isTrue();
        assertThat(window.label("counter")).isEqualTo("5 of 9 recomputed");
    }

    @Test
    void nodeAndCellSelectEachOtherAndArrowsFollowTheBranch() throws Exception {
        window.clickOn("#C4").write("10").type(KeyCode.ENTER);
        window.await(() -> window.is("#node-C5", "selected"));
        window.clickOn("#search").write("d9").type(KeyCode.ENTER);
        assertThat(window.lookup("#address").<TextField>query().getText()).isEqualTo("D9");
        assertThat(arrows()).containsExactly("D8-to-D9", "B9-to-D9", "D9-to-D10");
        window.clickOn("#C4").write("1").type(KeyCode.ENTER).clickOn("#node-D9");
        window.await(() -> arrows().equals(List.of("D8-to-D9", "C9-to-D9", "D9-to-D10")));
    }

    @Test
    void theWindowsOwnSignalsReachNeitherPictureNorTimeline() throws Exception {
        window.moveTo("#D4")
                .moveTo("#D8")
                .clickOn("#B15")
                .type(KeyCode.PAGE_DOWN)
                .push(KeyCode.SHORTCUT, KeyCode.HOME)
                .clickOn("#D4");
        window.await(() -> window.label("node-title").equals("D4 = 14") && window.find("#node-B15") != null);
        assertThat(window.label("place")).isEmpty();
        assertThat(window.texts(".box .name")).hasSize(19).allMatch(name -> name.matches("[B-D][0-9]+(:D7)?"));
    }

    @Test
    void theHiddenPaneDoesNotTrace() throws Exception {
        var pane = (VisualizerPane) window.find(".visualizer");
        window.clickOn("Hide graph").clickOn("#D4");
        assertThat(pane.isTracing()).isFalse();
        assertThat(arrows()).isEmpty();
        window.clickOn("Show graph");
        window.await(() -> pane.isTracing() && window.is("#node-D4", "selected"));
    }

    @Test
    void theGalleryOpensInAWindowOfItsOwn() {
        assertThat(window.clickOn("Gallery").window(".*Ripple gallery").isShowing())
                .isTrue();
    }

    private List<String> arrows() {
        return window.lookup("#cells .link").queryAll().stream()
                .map(Node::getId)
                .toList();
    }
}
