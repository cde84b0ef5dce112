package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.scenes.GuidedScene;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GuidedScenesTest {
    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    private void play(GuidedScene scene) throws Exception {
        window.show(null);
        window.playScene(scene);
        window.skipToEnd();
    }

    @Test
    void inTheDiamondOnlyJavaFxGlitches() throws Exception {
        play(GuidedScene.DIAMOND);
        assertThat(window.texts("#ripple-log .entry")).containsExactly("sum = 5", "sum = 10");
        assertThat(window.texts("#javafx-log .entry")).containsExactly("sum = 5", "sum = 7  ✕ glitch", "sum = 10");
        window.clickOn("← Back to the sheet");
        window.await(
                () -> window.find("#node-B5") != null && window.find("#grid").isFocused());
    }

    @Test
    void aSwitchOfBranchMovesAnEdgeAndNoNode() throws Exception {
        play(GuidedScene.BRANCH);
        assertThat(window.all(".link", "gained")).hasSize(1);
        List<Node> lost = window.all(".link", "lost");
        assertThat(lost).hasSize(1);
        List<Point2D> places = places();
        window.clickOn("Switch the branch");
        window.await(() -> window.label("place").contains("of 2,"));
        window.skipToEnd();
        assertThat(window.all(".link", "gained")).isEqualTo(lost);
        assertThat(places()).isEqualTo(places);
        window.rewind();
        assertThat(window.all(".link", "present")).hasSize(3).containsAll(lost);
    }

    @Test
    void aCutOffSparesWhatLiesBeyondIt() throws Exception {
        play(GuidedScene.CUT_OFF);
        assertThat(window.is("#node-freezing", "cut-off")).isTrue();
        assertThat(window.is("#node-advice", "unchanged")).isTrue();
    }

    @Test
    void aBatchIsOneWave() throws Exception {
        play(GuidedScene.BATCH);
        assertThat(window.all(".box", "written")).hasSize(2);
        window.clickOn("Grow them one by one");
        window.await(() -> window.label("place").contains("of 3,"));
        assertThat(window.texts("#ripple-log .entry"))
                .containsExactly("area = 6", "area = 12", "area = 16", "area = 20");
    }

    @Test
    void aCycleIsALoopWithItsPathUntilItHeals() throws Exception {
        play(GuidedScene.CYCLE);
        window.await(() -> window.all(".link", "loop").size() == 3);
        assertThat(window.all(".box", "failed")).hasSize(3);
        assertThat(window.label("cycle")).isEqualTo("Cycle: a → b → c → a");
        window.clickOn("Break it");
        window.await(() -> window.label("place").contains("of 2,"));
        window.skipToEnd();
        assertThat(window.all(".box", "failed")).isEmpty();
        assertThat(window.find("#cycle").isVisible()).isFalse();
    }

    @Test
    void theCallerStackGrowsAndShrinks() throws Exception {
        play(GuidedScene.STACK);
        window.rewind();
        window.stepUntil("year 1 started");
        assertThat(window.texts("#stack .look")).containsExactly("year 1", "year 2", "year 3", "year 4");
        window.stepUntil("year 2 was recomputed");
        assertThat(window.texts("#stack .look")).containsExactly("year 3", "year 4");
    }

    private List<Point2D> places() {
        return window.lookup(".box").queryAll().stream()
                .map(box -> new Point2D(box.getLayoutX(), box.getLayoutY()))
                .toList();
    }
}
